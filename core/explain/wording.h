// Numbers, lists and piles in English.
#pragma once

#include <string>

#include "core/base/format.h"
#include "core/model/types.h"

namespace nimsum {

// As in "3, 4 and 5".
std::string in_a_row(std::span<const std::string> items, std::string_view last_joint = " and ");

// Joins texts with one allocation. A long pattern costs `str::format` more than its values do.
std::string joined(std::initializer_list<std::string_view> texts);
// Joins those that are not empty, with spaces between.
std::string sentences(std::initializer_list<std::string_view> texts);

// As `in_a_row`, for numbers of the type Pile or Uint128.
template <class Number>
std::string span_in_a_row(std::span<const Number> numbers, std::string_view last_joint);

template <class Numbers>
std::string numbers_in_a_row(const Numbers& numbers, std::string_view last_joint = " and ") {
  return span_in_a_row<typename Numbers::value_type>(numbers, last_joint);
}

// As in "1 stone" and "2 stones".
std::string stones(Uint128 count);

// Names piles, which are counted from 0, as in "pile 1" and "piles 1 and 3".
struct PileNames {
  unsigned first = 1;  // the number that the first pile is shown with

  [[nodiscard]] std::string operator()(std::size_t index) const;
  [[nodiscard]] std::string operator()(std::span<const Pile> indexes) const;
};

std::string in_decimal(Uint128 number);
// With as many digits as the largest of `as_wide_as` has.
std::string in_binary(Uint128 number, std::span<const Uint128> as_wide_as);
// As in "5 = 101, 2 = 010".
std::string each_in_binary(std::span<const Uint128> numbers);

// " with the limit 3 and the set 1, 4", or as much of that as the position has. For messages, so a
// long set is cut short.
std::string limit_and_set_in_words(const Position& position);

}  // namespace nimsum
