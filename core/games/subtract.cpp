// Subtraction games: take a member of a set from one pile.
#include <algorithm>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/games/heap_game.h"
#include "core/model/fibonacci_numbers.h"
#include "core/model/wording.h"

namespace nimsum {
namespace {

Take parse_member(std::string_view text) {
  constexpr std::string_view kWhat = "each member of the set";
  const std::size_t dots = text.find("..");
  const Pile least = parse_rule_number(text.substr(0, dots), kWhat);
  const Pile most =
      dots == std::string_view::npos ? least : parse_rule_number(text.substr(dots + 2), kWhat);
  if (most < least) throw GameError("a range runs upwards, as in 2..5");
  return {.amount = least, .more = most - least};
}

// In rising order, with neighbours joined into ranges.
std::vector<Take> parse_set(std::string_view text) {
  std::vector<Take> members;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    members.push_back(parse_member(text.substr(start, end - start)));
    start = end + 1;
  }
  std::ranges::sort(members, {}, &Take::amount);
  std::vector<Take> joined;
  for (const Take& next : members) {
    if (joined.empty() || next.amount - 1 > joined.back().last()) joined.push_back(next);
    joined.back().more = std::max(joined.back().last(), next.last()) - joined.back().amount;
  }
  return joined;
}

// Short ranges are spelled out, so that 1..3 and 1,2,3 are one rule. So is any set that was typed
// without a range.
std::string spelled_set(const std::vector<Take>& takes, bool with_ranges) {
  constexpr Pile kLongestSpelledOut = 8;
  std::string text;
  for (const Take& take : takes) {
    text += str::format("{}{}", text.empty() ? "" : ",", take.amount);
    if (with_ranges && take.more >= kLongestSpelledOut) {
      text += str::format("..{}", take.last());
    } else {
      for (Pile amount = take.amount; amount < take.last();) text += str::format(",{}", ++amount);
    }
  }
  return text;
}

std::string taking(std::string_view amounts) {
  return str::format(
      "On each turn, a player takes stones from a single pile. Their number must be {}.", amounts);
}

std::string taking_one_of(const std::vector<Take>& takes) {
  std::vector<std::string> amounts;
  for (const Take& take : takes) {
    amounts.push_back(take.more > 1 ? str::format("from {} to {}", take.amount, take.last())
                                    : std::to_string(take.amount));
    if (take.more == 1) amounts.push_back(std::to_string(take.last()));
  }
  return takes.empty() ? "No move is ever possible." : taking(in_a_row(amounts, " or "));
}

std::string taking_a_member(std::span<const Pile> set) {
  return taking_one_of(HeapRule::subtraction(sorted_set({set.begin(), set.end()})).takes);
}

}  // namespace

GamePointer make_subtract(const GameRequest& request) {
  if (!request.argument) return make_game_of_sets("subtract", taking_a_member, request);
  const std::string_view set = *request.argument;
  const auto make = [&request](std::string_view name, HeapRule rule, std::string in_words) {
    return make_heap_game(str::format("subtract:{}", name), std::move(rule), std::move(in_words),
                          request);
  };
  if (set == "squares")
    return make(set, {.series = Series::squares}, taking("a square: 1, 4, 9, 16 and so on"));
  if (set == "primes")
    return make(set, {.series = Series::primes}, taking("a prime: 2, 3, 5, 7 and so on"));
  if (set == "fibonacci")
    return make(set, HeapRule::subtraction(sorted_set({kFibonacci.begin(), kFibonacci.end()})),
                taking("a Fibonacci number: 1, 2, 3, 5, 8 and so on"));
  if (set.starts_with("powers")) return make_subtract_powers(request);
  const std::vector<Take> takes = parse_set(set);
  return make(spelled_set(takes, set.find("..") != std::string_view::npos), {takes},
              taking_one_of(takes));
}

}  // namespace nimsum
