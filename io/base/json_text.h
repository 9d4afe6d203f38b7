// Values spelled as JSON, which is how ids are carried from any format to any other.
#pragma once

#include <string_view>

#include "core/model/types.h"
#include "io/base/bytes.h"
#include "io/base/digits.h"

namespace nimsum {

// A GameError, so that it gets the place of the game that is being written.
class NotUtf8 : public GameError {
 public:
  using GameError::GameError;
};

// Throws NotUtf8 unless the text is UTF-8.
void check_fit_for_json(std::string_view text);

// Writes a JSON string. Throws as `check_fit_for_json` does.
void append_json_string(Bytes& out, std::string_view text);

// The same without the check, for a cell that a batch carries. It may yet be written as text or
// CSV, where any bytes will do.
void append_quoted_bytes(Bytes& out, std::string_view text);

// A value that was read as JSON, with Python's NaN made null and its infinities made strings. It
// may lie in `scratch`.
std::string_view strict_json(std::string_view json, Bytes& scratch);

// Copies a value that was read as JSON onto one line, as strict JSON. Throws as
// `check_fit_for_json` does.
void append_json_value(Bytes& out, std::string_view json);

template <class T>
void append_json_numbers(Bytes& out, std::span<const T> numbers) {
  append(out, '[');
  append_numbers(out, numbers, ',');
  append(out, ']');
}

// The text of a valid JSON scalar: a string's contents, or anything else as it stands. Half of a
// surrogate pair, which cut-off model replies have, becomes U+FFFD.
std::string_view json_text(std::string_view scalar, Bytes& scratch);

// Takes the valid escape that a text begins with, writes what it stands for, and gives its end.
char* take_json_escape(std::string_view& text, char* out);

}  // namespace nimsum
