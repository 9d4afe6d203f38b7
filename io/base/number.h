#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/types.h"

namespace nimsum {

// Where a number was written, which settles what a point in it can mean.
enum class Spelling : std::uint8_t {
  text,  // 1.000 may be a thousand
  cell,  // so may it here, and a program may have rounded the number
  json,  // only the rounding is in doubt
};

// Reads digits and nothing else.
std::optional<Pile> read_digits(std::string_view word);

// Reads `5`, `+5`, `007` or `5.0`. Gives nothing for anything else.
std::optional<Pile> read_number(std::string_view word, Spelling spelling);
// Why `read_number` gave nothing.
std::string why_no_number(std::string_view word, Spelling spelling);
// Throws BadRecord with that reason.
Pile number_or_throw(std::string_view word, Spelling spelling);

}  // namespace nimsum
