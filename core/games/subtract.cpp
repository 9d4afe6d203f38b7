// Subtraction games: take a member of a set from one pile.

#include <algorithm>

#include "core/base/compose.h"
#include "core/games/factories.h"
#include "core/games/heap_game.h"

namespace nimsum {
namespace {

std::vector<Pile> parse_set(std::string_view text) {
  std::vector<Pile> set;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    set.push_back(parse_rule_number(text.substr(start, end - start), "each member of the set"));
    start = end + 1;
  }
  return sorted_set(std::move(set));
}

}  // namespace

GamePointer make_subtract(const GameRequest& request) {
  if (!request.argument) return make_game_of_sets("subtract", request);
  if (*request.argument == "squares") {
    return make_heap_game("subtract:squares", {.series = Series::squares}, request);
  }
  const std::vector<Pile> set = parse_set(*request.argument);
  std::string name = "subtract";
  for (const Pile take : set) name += compose("{}{}", take == set.front() ? ':' : ',', take);
  return make_heap_game(std::move(name), HeapRule::subtraction(set), request);
}

}  // namespace nimsum
