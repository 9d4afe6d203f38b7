// Objects inside the text of a reply, in JSON or as Python prints them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/base/bytes.h"

namespace nimsum {

struct QuotedObject {
  enum class Kind : std::uint8_t {
    none,
    answer,   // it stands alone, in a code fence, or at the end
    mention,  // it is in the middle of prose
    unclosed,
    list,  // of objects or strings
  };

  Kind kind = Kind::none;
  std::string_view text;
  std::vector<std::string_view> earlier;
  std::string_view after_fence;  // what the reply goes on to say
};

// The last one.
QuotedObject find_object(std::string_view reply);

// Respells Python's quotes, True, False and None.
void append_as_json(Bytes& out, std::string_view object);

}  // namespace nimsum
