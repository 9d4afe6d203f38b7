// Formats numbers, lists and pile names in English.
#pragma once

#include <string>

#include "core/base/format.h"
#include "core/model/types.h"

namespace nimsum {

// Joins items as in "3, 4 and 5". Returns "none" for an empty list.
std::string english_list(std::span<const std::string> items,
                         std::string_view last_separator = " and ");

// Concatenates texts with one allocation. This is faster than `str::format` with a long format
// string, where parsing the format costs more than writing the values.
std::string joined(std::initializer_list<std::string_view> texts);
// Joins the non-empty texts with spaces.
std::string sentences(std::initializer_list<std::string_view> texts);

// Joins numbers as `english_list` joins strings. `Number` must be Pile or Uint128.
template <class Number>
std::string english_span_list(std::span<const Number> numbers, std::string_view last_separator);

template <class Numbers>
std::string english_number_list(const Numbers& numbers, std::string_view last_separator = " and ") {
  return english_span_list<typename Numbers::value_type>(numbers, last_separator);
}

// Returns "1 stone", "2 stones" and so on.
std::string stones(Uint128 count);

// Turns zero-based pile indexes into names such as "pile 1" and "piles 1 and 3".
struct PileNames {
  unsigned first = 1;  // the number shown for the first pile

  [[nodiscard]] std::string operator()(std::size_t index) const;
  [[nodiscard]] std::string operator()(std::span<const Pile> indexes) const;
};

std::string in_decimal(Uint128 number);
// Formats `number` in binary, padded with zeros to the width of the largest of `as_wide_as`.
std::string in_binary(Uint128 number, std::span<const Uint128> as_wide_as);
// Returns text such as "5 = 101, 2 = 010".
std::string each_in_binary(std::span<const Uint128> numbers);

// Returns text such as " with the limit 3 and the set 1, 4", omitting whatever the position lacks.
// It is meant for messages, so a long set is truncated.
std::string limit_and_set_in_words(const Position& position);

}  // namespace nimsum
