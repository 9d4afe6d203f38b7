// Values spelled as JSON, which is how ids are carried from any format to any other.
#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/base/digits.h"

namespace nimsum {

// Writes any bytes as a JSON string. Those that are not UTF-8 are taken for Latin-1.
void append_json_string(Bytes& out, std::string_view text);

// A value that was read as JSON, with Python's NaN made null and its infinities made strings. It
// may lie in `scratch`.
std::string_view strict_json(std::string_view json, Bytes& scratch);

// Copies a value that was read as JSON onto one line, as strict JSON.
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
