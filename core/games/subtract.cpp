// Subtraction games: a move takes from one pile an amount that belongs to a given set.
#include <algorithm>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/games/heap_game.h"
#include "core/model/fibonacci_numbers.h"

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

// Parses a set such as "1,3..5". Returns its members in ascending order, with consecutive amounts
// merged into ranges.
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

// Formats a set for the rule's canonical name. Short ranges are expanded, so that "1..3" and
// "1,2,3" get the same name. If `with_ranges` is false, every range is expanded.
std::string format_take_set(const std::vector<Take>& takes, bool with_ranges) {
  constexpr Pile kLongestExpandedRange = 8;
  std::string text;
  for (const Take& take : takes) {
    text += str::format("{}{}", text.empty() ? "" : ",", take.amount);
    if (with_ranges && take.more >= kLongestExpandedRange) {
      text += str::format("..{}", take.last());
    } else {
      for (Pile amount = take.amount; amount < take.last();) text += str::format(",{}", ++amount);
    }
  }
  return text;
}

}  // namespace

GamePointer make_subtract(const GameRequest& request) {
  if (!request.argument) return make_game_of_sets("subtract", request);
  const std::string_view set = *request.argument;
  const auto make = [&request](std::string_view name, HeapRule rule) {
    return make_heap_game(str::format("subtract:{}", name), std::move(rule), request);
  };
  if (set == "squares") return make(set, {.series = Series::squares});
  if (set == "primes") return make(set, {.series = Series::primes});
  if (set == "fibonacci")
    return make(set, HeapRule::subtraction(sorted_set({kFibonacci.begin(), kFibonacci.end()})));
  if (set.starts_with("powers")) return make_subtract_powers(request);
  const std::vector<Take> takes = parse_set(set);
  return make(format_take_set(takes, set.find("..") != std::string_view::npos), {takes});
}

}  // namespace nimsum
