// Legal moves, rounds and the length of play, against exhaustive search.
#include <gmock/gmock.h>
#include <set>

#include "core/episodes/round.h"
#include "core/games/registry.h"
#include "core/generate/range.h"
#include "core/search/game_length.h"
#include "tests/support/small_positions.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;

Numbers piles_after(const Game& game, const oracle::State& state, Move move) {
  OwnedPosition after;
  game.advance(position_of(state), move, after);
  return after.piles;
}

// Runs through every sequence of picks, as an odometer does. The first is all zeros.
std::vector<Numbers> all_picked(const Game& game, const oracle::State& state) {
  std::vector<Numbers> reached;
  std::vector<std::pair<Pile, Pile>> picks;  // each with its largest
  do {
    std::size_t at = 0;
    std::vector<Part> move;
    game.pick_move(
        position_of(state),
        [&](Pile most) {
          if (at == picks.size()) picks.emplace_back(0, most);
          return picks[at++].first;
        },
        move);
    if (!move.empty()) reached.push_back(piles_after(game, state, move));
    while (!picks.empty() && picks.back().first++ == picks.back().second) picks.pop_back();
  } while (!picks.empty());
  return reached;
}

TEST(Episodes, PicksReachEveryLegalMoveAndNoOther) {
  for_small_positions([](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    std::vector<Numbers> legal;
    for (const oracle::Option& option : truth.options(state)) legal.push_back(option.after.piles);
    const std::vector<Numbers> picked = all_picked(game, state);
    ASSERT_EQ(std::set(picked.begin(), picked.end()), std::set(legal.begin(), legal.end()));
    EXPECT_TRUE(legal.empty() || game.name().starts_with("moore") || picked[0] == legal[0]);
  });
}

TEST(Episodes, EachMoveListsEveryLegalMove) {
  for_small_positions([](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    std::vector<Numbers> legal;
    for (const oracle::Option& option : truth.options(state)) legal.push_back(option.after.piles);
    std::vector<Numbers> listed;
    game.each_move(position_of(state), [&](Move move) {
      return listed.push_back(piles_after(game, state, move)), true;
    });
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(legal));
  });
}

TEST(Episodes, RandomMovesFromHugePilesAreLegal) {
  Random random(2);
  for (const char* spec :
       {"nim", "moore:2", "wythoff", "wythoff:9", "euclid", "lasker", "kayles", "grundy",
        "subtract:squares", "subtract:5..1000000000000", "staircase"}) {
    const GamePointer game = make_game(spec, Play::normal);
    for (int round = 0; round < 200; ++round) {
      const Numbers piles{kLargestPile - random.up_to(1), 1 + random.up_to(kLargestPile - 1)};
      std::vector<Part> move;
      game->pick_move(
          {piles}, [&random](Pile most) { return random.up_to(most); }, move);
      ASSERT_FALSE(move.empty()) << spec;
      EXPECT_EQ(game->why_illegal({piles}, move), "") << spec;
    }
  }
}

void expect_perfect_round(const Game& game, oracle::Oracle& truth, const oracle::State& state) {
  std::vector<Part> move;
  game.pick_move(
      position_of(state), [](Pile /*most*/) { return Pile{0}; }, move);
  Round round;
  round.play(borrowed(game), position_of(state), move, false, {}, "");
  const Position end = round.position();
  const oracle::State last{{end.piles.begin(), end.piles.end()}, end.limit, state.set};
  const bool agent_on_turn = move.empty() || !round.opponent_move().empty();
  EXPECT_EQ(name_of(round.outcome()), !truth.options(last).empty()        ? "ongoing"
                                      : truth.wins(last) == agent_on_turn ? "win"
                                                                          : "lose");
  EXPECT_TRUE(truth.wins(state) || truth.wins(last) != agent_on_turn);
}

TEST(Episodes, APerfectOpponentNeverLetsALostGameGo) { for_small_positions(expect_perfect_round); }

TEST(Length, IsThatOfExhaustiveSearch) {
  for_small_positions([](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    EXPECT_EQ(game_length(make_game(game.name(), game.play()), position_of(state)),
              truth.length(state));
  });
}

std::optional<Pile> length_within(const GamePointer& game, const Numbers& piles) {
  try {
    return game_length(game, {piles});
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

TEST(Length, IsRefusedWhateverWasSearchedBefore) {
  const SolverOptions solver_options{.search_limit = 30'000};
  const GamePointer game = make_game("kayles", Play::normal, solver_options);
  Random random(3);
  std::vector<Numbers> positions(200);
  std::vector<std::optional<Pile>> in_turn;
  in_turn.reserve(positions.size());
  for (Numbers& piles : positions)
    in_turn.push_back(length_within(game, piles = {random.up_to(14), random.up_to(9)}));
  for (std::size_t i = 0; i < positions.size(); ++i)
    EXPECT_EQ(length_within(
                  make_game("kayles", Play::normal, {.search_limit = solver_options.search_limit}),
                  positions[i]),
              in_turn[i]);
  EXPECT_THAT(std::ranges::count(in_turn, std::optional<Pile>()),
              testing::AllOf(testing::Gt(20), testing::Lt(180)));
}

TEST(Length, TakesHugePilesWherePlayIsShort) {
  EXPECT_EQ(game_length(make_game("nim", Play::normal), {Numbers{kLargestPile, 5}}), 11);
  EXPECT_EQ(
      game_length(make_game("bash:10000000000000000000", Play::normal), {Numbers{Pile{1} << 63}}),
      1);
}

}  // namespace

}  // namespace nimsum::test
