// The one reader of numbers, for every format and for flags.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/types.h"
#include "io/base/ascii.h"

namespace nimsum {

// Where a number was written, which settles what a point or a comma in it can mean.
enum class NumberSyntax : std::uint8_t {
  text,  // 1.000 may be a thousand
  cell,  // so may it here, and 5,0 is five
  json,  // a point is just a point
  flag,  // as text, but no program has rounded it, so 1e19 is exact
};

// The slow part of `read_digits`, for a word that may overflow.
std::optional<Pile> read_many_digits(std::string_view word);

// Reads digits and nothing else.
inline std::optional<Pile> read_digits(std::string_view word) {
  if (word.empty()) return std::nullopt;
  if (word.size() > std::numeric_limits<Pile>::digits10) return read_many_digits(word);
  Pile value = 0;
  for (const char digit : word) {
    if (!is_digit(digit)) return std::nullopt;
    value = 10 * value + static_cast<Pile>(digit - '0');
  }
  return value;
}

// Also reads `+5`, `5.0` and `5e0`, unless the number may have been rounded on its way here.
std::optional<Pile> read_number(std::string_view word, NumberSyntax spelling);

// Why `read_number` gave nothing.
std::string why_no_number(std::string_view word, NumberSyntax spelling);

// Throws BadRecord with that reason.
Pile number_or_throw(std::string_view word, NumberSyntax spelling);

// Whether a number that was read leaves its last zeros to an exponent, as 1e+05 does.
bool is_abbreviated(std::string_view word);

inline constexpr std::string_view kAbbreviatedNote =
    "numbers like 1e+05 were read as exact; if they were rounded, save them with all their digits";

// true, yes or 1; false, no or 0.
std::optional<bool> read_truth(std::string_view word);

// NA, NaN, null and the like: what programs write into a cell that has no value.
bool is_missing_value(std::string_view word);

}  // namespace nimsum
