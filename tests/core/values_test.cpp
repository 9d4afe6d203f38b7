// Grundy values, and sums of unlike games, against exhaustive search.
#include <gtest/gtest.h>
#include <set>

#include "core/base/format.h"
#include "core/games/registry.h"
#include "core/generate/range.h"
#include "tests/support/oracle.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;

void expect_values(const std::string& spec, const Numbers& largest, Pile limit = 0) {
  const GamePointer game = make_game(spec, Play::normal);
  oracle::Oracle truth(spec, false);
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    oracle::State state{largest, limit == 0 ? 0 : random.up_to(limit)};
    for (Pile& size : state.piles) size = round == 0 ? size : random.up_to(size);
    ASSERT_TRUE(game->grundy({state.piles, state.limit}) == truth.grundy(state))
        << spec << testing::PrintToString(state.piles);
  }
}

TEST(Games, HaveTheValuesOfExhaustiveSearch) {
  expect_values("wythoff", {45, 38});
  expect_values("wythoff:2", {18, 22});
  expect_values("euclid", {200, 90});
  expect_values("sherlock", {8, 7, 9});
  expect_values("sherlock", {4, 5, 3, 4});
  expect_values("moore:2", {9, 8, 8});
  expect_values("moore:2", {3, 4, 3, 4});
  expect_values("moore:3", {4, 4, 3, 4});
  for (const char* spec : {"fibonacci", "fibonacci:1", "fibonacci:3"})
    expect_values(spec, {40}, 12);
}

TEST(Games, RefuseAValuePastTheLimitUnlessItIsLost) {
  const GamePointer wythoff = make_game("wythoff", Play::normal);
  EXPECT_TRUE(wythoff->grundy({Numbers{1618033, 2618033}}) == 0);
  EXPECT_THROW((void)wythoff->grundy({Numbers{kLargestPile, 5}}), LimitError);
  for (const char* spec : {"moore:2", "sherlock"})
    EXPECT_THROW((void)make_game(spec, Play::normal)->grundy({Numbers{900, 901, 902, 904, 905}}),
                 LimitError);
  EXPECT_THROW((void)make_game("fibonacci", Play::normal)->grundy({Numbers{1'000'000}}),
               LimitError);
}

// A search of the whole sum, which never takes an XOR.
class SumOracle {
 public:
  using State = std::vector<oracle::State>;

  explicit SumOracle(const std::vector<std::string>& specs) {
    for (const std::string& spec : specs) terms_.emplace_back(spec, false);
  }

  [[nodiscard]] std::vector<State> options(const State& state) const {
    std::vector<State> all;
    for (const std::size_t changes : {1, 2}) {
      for (std::size_t i = 0; i < state.size(); ++i) {
        for (const oracle::Option& option : terms_[i].options(state[i])) {
          if (option.changes.size() == changes) all.emplace_back(state)[i] = option.after;
        }
      }
    }
    return all;
  }

  Pile value(const State& state) {
    if (const auto known = values_.find(state); known != values_.end()) return known->second;
    std::set<Pile> seen;
    for (const State& option : options(state)) seen.insert(value(option));
    Pile least = 0;
    while (seen.contains(least)) ++least;
    return values_[state] = least;
  }

 private:
  std::vector<oracle::Oracle> terms_;
  std::map<State, Pile> values_;
};

Numbers piles_of(const SumOracle::State& state) {
  Numbers piles;
  for (const oracle::State& term : state)
    piles.insert(piles.end(), term.piles.begin(), term.piles.end());
  return piles;
}

void expect_moves(const Game& game, const Position& position, const std::vector<Numbers>& winning) {
  MoveList moves;
  game.list_moves(position, kMostListedMoves, moves);
  std::vector<Numbers> listed;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    OwnedPosition after;
    game.advance(position, moves[i], after);
    listed.push_back(after.piles);
    const GamePointer later = game.rule_after(moves[i]);
    EXPECT_FALSE((later ? *later : game).wins(after.position()));
  }
  EXPECT_EQ(listed, winning);
  EXPECT_TRUE(game.count_moves(position) == winning.size());
}

void expect_sum(const Game& game, SumOracle& truth, const SumOracle::State& state,
                const Position& position) {
  SCOPED_TRACE(game.name() + testing::PrintToString(piles_of(state)));
  ASSERT_TRUE(game.grundy(position) == truth.value(state));
  std::vector<Numbers> winning;
  for (const SumOracle::State& option : truth.options(state)) {
    const Numbers piles = piles_of(option);
    if (truth.value(option) == 0) winning.push_back(piles);
    std::vector<Part> move;
    Numbers scratch;
    ASSERT_TRUE(game.move_to(position, std::vector<Uint128>(piles.begin(), piles.end()), move));
    EXPECT_TRUE(game.why_illegal(position, move).empty() &&
                game.wins_by(position, move, scratch) == (truth.value(option) == 0));
  }
  expect_moves(game, position, winning);
}

TEST(Games, AddUpAsExhaustiveSearchSays) {
  Random random(3);
  for (const GameEntry& entry : game_entries()) {
    const std::vector<std::string> specs{"bash:2", std::string(entry.example), "nim"};
    const GamePointer game = make_game("bash:2+" + specs[1] + "+nim", Play::normal);
    const Inputs& inputs = game->inputs();
    SumOracle truth(specs);
    for (int round = 0; round < 30; ++round) {
      oracle::State term{Numbers(inputs.pile_count - 2), inputs.limit == Need::always ? 3U : 0U,
                         inputs.set == Need::always ? Numbers{2, 5} : Numbers()};
      for (Pile& size : term.piles) size = random.up_to(term.piles.size() == 1 ? 7 : 5);
      const SumOracle::State state{{{random.up_to(3)}}, term, {{random.up_to(5)}}};
      expect_sum(*game, truth, state, {piles_of(state), term.limit, term.set});
    }
  }
}

TEST(Games, CountTheMovesOfAHugeSumAsItsOwnGameDoes) {
  const Numbers piles{999'999'999'999'999'999, 1'000'000'000'000'000'006};
  for (const std::string spec : {"kayles", "lasker", "subtract:5..1e17", "subtract:powers:2"}) {
    const GamePointer sum = make_game(str::format("{0}+{0}", spec), Play::normal);
    EXPECT_TRUE(sum->count_moves({piles}) == make_game(spec, Play::normal)->count_moves({piles}))
        << spec;
  }
}

TEST(Games, ReadASumsSpec) {
  EXPECT_EQ(make_game("bash:1e+1 + kayles", Play::normal)->name(), "bash:10+octal:0.77");
  for (const char* spec : {"nim+", "+nim", "nim+go", "fibonacci+bash", "fibonacci+fibonacci"})
    EXPECT_THROW(make_game(spec, Play::normal), GameError) << spec;
  EXPECT_THROW(make_game("nim+kayles", Play::misere), GameError);
}

}  // namespace
}  // namespace nimsum::test
