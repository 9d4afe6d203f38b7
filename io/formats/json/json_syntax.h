// The parts of JSON that are read without simdjson.
#pragma once

#include <cassert>
#include <cstddef>
#include <string_view>

#include "io/base/ascii.h"
#include "io/base/value.h"

namespace nimsum {

// Finding where JSON values end by their quotes and brackets alone, to cut records out of a file
// for simdjson. None of this validates.

inline constexpr std::size_t kDeepestJson = 64;
inline constexpr std::size_t kUnfinished = std::string_view::npos;

// The offset of the first byte from `at` on that is no white space, or the text's size.
std::size_t skip_space(std::string_view text, std::size_t at);

// The end of the string that opens at `begin`, or kUnfinished. A line break ends it too.
std::size_t json_string_end(std::string_view text, std::size_t begin);

struct JsonExtent {
  std::size_t end = kUnfinished;
  std::size_t depth = 0;  // of the brackets that are open where the scan stopped

  [[nodiscard]] bool too_deep() const { return depth > kDeepestJson; }
};

// Where the value at `begin` ends. The scan also stops where it has become too deep.
JsonExtent json_value_end(std::string_view text, std::size_t begin);

// The same for a value that began earlier, and has `depth` brackets open at `at`.
JsonExtent json_brackets_end(std::string_view text, std::size_t at, std::size_t depth);

// simdjson checks a scalar only by converting it. That fails for good JSON that logs do hold: a
// number beyond 64 bits, or half of a surrogate pair in a reply that was cut off.
struct JsonScalar {
  std::size_t length = 0;  // 0 if there is none
  ValueKind kind = ValueKind::null;
  bool escaped = false;
};

// The number, true, false or null that a text begins with.
JsonScalar leading_json_word(std::string_view text);

// The length of the escape that a text begins with, or 0 for a bad one.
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
