// simdjson checks a scalar only by converting it. That fails for good JSON that logs do hold: a
// number beyond 64 bits, or half of a surrogate pair in a reply that was cut off.
#pragma once

#include <string_view>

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
std::size_t json_escape_length(std::string_view text);

}  // namespace nimsum
