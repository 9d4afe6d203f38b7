// simdjson checks a scalar only by converting it. That fails for good JSON that logs do hold: a
// number beyond 64 bits, or half of a surrogate pair in a reply that was cut off.
#pragma once

#include <string_view>

#include "io/base/ascii.h"
#include "io/base/value.h"

namespace nimsum {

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
