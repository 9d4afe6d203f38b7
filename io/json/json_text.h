// JSON's strings and brackets, as plain text.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/bytes.h"

namespace nimsum {

inline constexpr std::size_t kDeepestJson = 64;
inline constexpr std::size_t kUnfinished = std::string_view::npos;

// Writes any bytes as a JSON string. Those that are not UTF-8 are taken for Latin-1.
void put_json_string(Bytes& out, std::string_view text);

// Copies a valid JSON value onto one line.
void put_json_value(Bytes& out, std::string_view json);

template <class T>
void put_json_numbers(Bytes& out, std::span<const T> numbers) {
  put(out, '[');
  put_numbers(out, numbers, ',');
  put(out, ']');
}

// The text of a valid JSON scalar: a string's contents, or anything else as it stands. Half of a
// surrogate pair, which cut-off model replies have, becomes U+FFFD.
std::string_view json_text(std::string_view scalar, Bytes& scratch);

// The end of the string that opens at `begin`, or kUnfinished. A line break ends it too.
std::size_t json_string_end(std::string_view text, std::size_t begin);

struct JsonExtent {
  std::size_t end = kUnfinished;
  bool too_deep = false;  // then it ends where it became so
};
// Finds where a value ends by its quotes and brackets alone, without validating it.
JsonExtent json_value_end(std::string_view text, std::size_t begin);

}  // namespace nimsum
