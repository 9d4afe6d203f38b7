// Enumeration, and the mixes that `gen` draws.
#include "core/generate/dataset.h"

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <numeric>

#include "core/games/registry.h"
#include "core/generate/enumeration.h"

namespace nimsum {
namespace {

using Piles = std::vector<Pile>;

Range from_to(Pile low, Pile high) { return Range({{low, high}}); }
Pile total_of(const Piles& piles) { return std::accumulate(piles.begin(), piles.end(), Pile{0}); }

Recipe recipe_for(std::string_view spec, Play play, Pile most) {
  const GamePointer game = make_game(spec, play);
  const Inputs& inputs = game->inputs();
  Recipe recipe{
      game, inputs.pile_count != 0 ? from_to(inputs.pile_count, inputs.pile_count) : from_to(4, 4),
      from_to(1, most)};
  if (inputs.limit != Need::never) recipe.limit = from_to(1, 4);
  if (inputs.set == Need::always) recipe.set = {from_to(2, 3), from_to(1, 4)};
  return recipe;
}

TEST(Enumeration, ListsEachPositionOnceAndInOrder) {
  const Recipe recipe{make_game("nim", Play::normal),
                      Range({{1, 1}, {3, 4}}),
                      Range({{0, 2}, {7, 7}, {1000, 1001}}),
                      {},
                      {},
                      true};
  for (const bool unique : {false, true}) {
    std::vector<std::pair<Pile, Piles>> wanted;
    const std::function<void(Piles)> extend = [&](Piles piles) {
      if (piles.size() != 2 && total_of(piles) > 0 && (!unique || std::ranges::is_sorted(piles)))
        wanted.emplace_back(total_of(piles), piles);
      if (piles.size() == 4) return;
      piles.emplace_back();
      for (const Pile size : {0, 1, 2, 7, 1000, 1001}) {
        piles.back() = size;
        extend(piles);
      }
    };
    extend({});
    std::ranges::sort(wanted);
    std::vector<std::pair<Pile, Piles>> listed;
    Enumeration all(recipe, unique);
    while (const OwnedPosition* drawn = all.next())
      listed.emplace_back(total_of(drawn->piles), drawn->piles);
    EXPECT_EQ(listed, wanted);
    EXPECT_EQ(count_positions(recipe, unique), wanted.size());
  }
}

using Key = std::tuple<Piles, Pile, std::set<Pile>>;

Key key_of(const Game& game, OwnedPosition drawn) {
  if (!game.rules().order_matters) std::ranges::sort(drawn.piles);
  return {drawn.piles, drawn.limit, {drawn.set.begin(), drawn.set.end()}};
}

void check_every_lost_game_is_found(const Recipe& recipe) {
  std::set<Key> lost;
  Pile positions = 0;
  Enumeration all(recipe, true);
  for (const OwnedPosition* drawn = nullptr; (drawn = all.next()) != nullptr; ++positions) {
    if (!recipe.game->wins(drawn->position())) lost.insert(key_of(*recipe.game, *drawn));
  }
  EXPECT_EQ(count_positions(recipe, true), positions);
  const auto draw = [&](Pile count) {
    Dataset dataset(recipe,
                    {.count = count, .lost = count, .edge_cases = count / 3, .unique = true}, 1);
    std::set<Key> drawn;
    for (Pile i = 0; i < count; ++i) drawn.insert(key_of(*recipe.game, dataset.next()));
    return drawn;
  };
  EXPECT_EQ(draw(lost.size()), lost);
  if (lost.empty()) return;
  EXPECT_THAT([&] { draw(lost.size() + 1); },
              testing::ThrowsMessage<GameError>(
                  testing::HasSubstr("only " + std::to_string(lost.size()) + " different")));
}

TEST(Dataset, FindsEveryLostGameOfEveryRuleAndNoMore) {
  for (const GameEntry& entry : game_entries()) {
    for (const Play play : {Play::normal, Play::misere}) {
      SCOPED_TRACE(entry.example);
      check_every_lost_game_is_found(recipe_for(entry.example, play, 6));
    }
  }
}

TEST(Dataset, FindsEveryLostGameWithALimitAndASet) {
  check_every_lost_game_is_found(recipe_for("bash+subtract", Play::normal, 4));
}

TEST(Dataset, MakesNearGamesOfEveryRule) {
  for (const GameEntry& entry : game_entries()) {
    const Recipe recipe = recipe_for(entry.example, Play::normal, 30);
    Dataset dataset(recipe, {.count = 20, .lost = 10, .near = true}, 2);
    int won = 0;
    for (int i = 0; i < 20; ++i) {
      const OwnedPosition& drawn = dataset.next();
      EXPECT_TRUE(recipe.piles_in_range(drawn.piles)) << entry.example;
      won += recipe.game->wins(drawn.position()) ? 1 : 0;
    }
    EXPECT_EQ(won, 10) << entry.example;
  }
}

// The best rule on one feature is learned on half of the games, and tried on the other half.
TEST(Dataset, NearGamesHideNimsLabel) {
  constexpr Pile kGames = 40'000;
  const std::vector<std::function<Pile(const Piles&)>> features{
      total_of, [](const Piles& piles) { return total_of(piles) % 2; },
      [](const Piles& piles) { return std::ranges::max(piles); }};
  for (const bool unique : {false, true}) {
    const Recipe recipe{make_game("nim", Play::normal), Range({{3, 3}, {5, 5}, {7, 7}}),
                        from_to(1, unique ? 100 : 15)};
    Dataset dataset(recipe, {.count = kGames, .lost = kGames / 2, .unique = unique, .near = true},
                    3);
    std::vector<Piles> games(kGames);
    for (Piles& piles : games) piles = dataset.next().piles;
    for (const auto& feature : features) {
      std::map<Pile, int> lead_of_wins;
      for (Pile i = 0; i < kGames; i += 2)
        lead_of_wins[feature(games[i])] += recipe.game->wins({games[i]}) ? 1 : -1;
      Pile right = 0;
      for (Pile i = 1; i < kGames; i += 2)
        right += (lead_of_wins[feature(games[i])] > 0) == recipe.game->wins({games[i]}) ? 1 : 0;
      EXPECT_LT(right, kGames / 2 * 52 / 100) << unique;
    }
  }
}

TEST(DistinctCounter, IsExactForFewAndCloseForMany) {
  DistinctCounter counter;
  for (Pile i = 0; i < 3000; ++i) counter.add(mix_bits(i % 1000));
  EXPECT_EQ(counter.count(), 1000U);
  for (Pile i = 0; i < 200'000; ++i) counter.add(mix_bits(i));
  EXPECT_NEAR(static_cast<double>(counter.count()), 200'000, 6000);
}

}  // namespace
}  // namespace nimsum
