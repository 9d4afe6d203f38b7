// What the games' own accounts of their rules and methods have in common.
#pragma once

#include <string>

#include "core/base/format.h"
#include "core/model/game.h"

namespace nimsum {

// As in "3, 4 and 5".
std::string in_a_row(std::span<const std::string> items, std::string_view last_joint = " and ");

// Joins texts with one allocation. A long pattern costs `str::format` more than its values do.
std::string joined(std::initializer_list<std::string_view> texts);

// As `in_a_row`, for numbers of the type Pile or Wide.
template <class Number>
std::string span_in_a_row(std::span<const Number> numbers, std::string_view last_joint);

template <class Numbers>
std::string numbers_in_a_row(const Numbers& numbers, std::string_view last_joint = " and ") {
  return span_in_a_row<typename Numbers::value_type>(numbers, last_joint);
}

// As in "1 stone" and "2 stones".
std::string stones(Wide count);

// As in "5 = 101, 2 = 010", with as many digits each as the largest has.
std::string in_binary(std::span<const Wide> numbers);

// The working of a game that is Nim on some numbers. `chosen` is the one that the move changes.
Working working_as_nim(Play play, std::span<const Wide> values, std::optional<std::size_t> chosen);

// The same, where `method` tells what each pile is worth, and `worth` gives that.
Working working_by_values(std::string_view method, Play play, std::span<const Pile> piles,
                          Move move, const std::function<Wide(Pile)>& worth);

// For a position that no formula decides.
Working working_by_search(bool wins);

// " with the limit 3 and the set 1, 4", or as much of that as the position has. For messages, so a
// long set is cut short.
std::string limit_and_set_in_words(const Position& position);

}  // namespace nimsum
