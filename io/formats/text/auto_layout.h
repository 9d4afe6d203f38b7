#pragma once

#include <vector>

#include "io/formats/text/text_format.h"

namespace nimsum {

// Settles the layout by the rule for `--layout auto`, which docs/input.md states. Adds a note where
// the reading is doubtful, and throws BadData where it is ambiguous.
void guess_layout(const Probe& probe, TextDialect& dialect);

// The notes on a head that `auto` has read as one game a line. It begins at `start`.
std::vector<Note> review_lines(std::string_view text, bool whole, Place start,
                               const ReadOptions& options);

}  // namespace nimsum
