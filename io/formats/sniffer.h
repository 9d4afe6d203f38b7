// The sniffer detects the format of an input. It shows the head (the first MiB) to each format,
// which only reports whether it recognizes the data.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "io/formats/common/format.h"

namespace nimsum {

// Detects the format of an input of games, and advances the input to its data. Throws BadData if
// the format is ambiguous or not supported, if a header is invalid, or for a note in strict mode.
std::unique_ptr<Dialect> sniff(Input& input, const ReadOptions& options);

// Throws BadData, with a command that converts the file, if the input is in a well-known format
// that nimsum does not read.
void refuse_foreign_formats(Head& head);

// Returns the separator that a line such as Excel's `sep=;` names, or nothing for any other line.
std::optional<std::string_view> separator_named_by(std::string_view line);

// Consumes the text above `dialect.data`, and records the location where the data begins.
void advance_to_data(Input& input, Head& head, Dialect& dialect);

}  // namespace nimsum
