// The number parser that all input formats and the command line share.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/types.h"
#include "io/base/ascii.h"

namespace nimsum {

// The context in which a number appears, which determines what a point or comma in it means.
enum class NumberSyntax : std::uint8_t {
  text,  // "1.000" is rejected, because it may mean a thousand
  cell,  // a table cell: like `text`, but a decimal comma is allowed, so "5,0" is five
  json,  // a point is always a decimal point
  flag,  // like `text`, but assumed not to be rounded, so "1e19" is accepted as exact
};

// The slow path of `read_digits`, for a word long enough to overflow.
std::optional<Pile> read_many_digits(std::string_view word);

// Parses a word of decimal digits. Returns nullopt if it is empty, has any other character or
// overflows.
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

// Like `read_digits`, but also accepts `+5`, `5.0` and `5e0`. Returns nullopt for a number that the
// program that wrote it may have rounded.
std::optional<Pile> read_number(std::string_view word, NumberSyntax syntax);

// Returns a message that explains why `read_number` rejected the word.
std::string why_no_number(std::string_view word, NumberSyntax syntax);

// Like `read_number`, but also accepts Unicode forms such as full-width digits, and throws
// BadRecord on failure.
Pile number_or_throw(std::string_view word, NumberSyntax syntax);

// Whether a valid number uses an exponent in place of its trailing zeros, as 1e+05 does.
bool is_abbreviated(std::string_view word);

inline constexpr std::string_view kAbbreviatedNote =
    "numbers like 1e+05 were read as exact; if they were rounded, save them with all their digits";

// Parses a boolean: true, yes or 1; false, no or 0. Returns nullopt for anything else.
std::optional<bool> read_boolean(std::string_view word);

// Whether the word is empty or a marker for a missing value, such as NA, NaN or null.
bool is_missing_value(std::string_view word);

}  // namespace nimsum
