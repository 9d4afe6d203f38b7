// The parts of JSON that are read without simdjson. The functions that find where a value ends look
// only at quotes and brackets, and do not validate. They serve to cut a file into records for
// simdjson.
#pragma once

#include <cassert>
#include <cstddef>
#include <string_view>

#include "io/base/ascii.h"
#include "io/base/value.h"

namespace nimsum {

inline constexpr std::size_t kDeepestJson = 64;
inline constexpr std::size_t kUnfinished = std::string_view::npos;

// Returns the offset of the first non-space byte at or after `at`, or the text's size.
std::size_t skip_space(std::string_view text, std::size_t at);

// Returns the offset after the string that opens at `begin`, or kUnfinished. A line break also ends
// the string.
std::size_t json_string_end(std::string_view text, std::size_t begin);

struct JsonExtent {
  std::size_t end = kUnfinished;
  std::size_t depth = 0;  // the number of brackets still open where the scan stopped

  [[nodiscard]] bool too_deep() const { return depth > kDeepestJson; }
};

// Finds the end of the value at `begin`. The scan stops early if the nesting is too deep.
JsonExtent json_value_end(std::string_view text, std::size_t begin);

// Continues the scan of an array or object from `at`, where `depth` brackets are open.
JsonExtent json_brackets_end(std::string_view text, std::size_t at, std::size_t depth);

// A scalar that was validated without simdjson. simdjson validates a scalar only by converting it,
// which fails for valid JSON found in real logs: a number beyond 64 bits, or half of a surrogate
// pair in a truncated reply.
struct JsonScalar {
  std::size_t length = 0;  // 0 if the text has no valid scalar
  ValueKind kind = ValueKind::null;
  bool escaped = false;
};

// Returns the number, true, false or null at the start of the text. Also accepts Python's NaN and
// Infinity.
JsonScalar leading_json_word(std::string_view text);

// Returns the length of the escape at the start of the text, or 0 if it is invalid.
inline std::size_t json_escape_length(std::string_view text) {
  assert(text.starts_with('\\'));
  if (text.size() < 2) return 0;
  if (text[1] != 'u')
    return std::string_view("\"\\/bfnrt").find(text[1]) == std::string_view::npos ? 0 : 2;
  if (text.size() < 6) return 0;
  int all = 1;
  for (const char c : text.substr(2, 4)) all &= static_cast<int>(hex_value(c) < 16);
  return all != 0 ? 6 : 0;
}

}  // namespace nimsum
