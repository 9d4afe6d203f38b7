// Every game, in both plays, against exhaustive search.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/registry.h"
#include "core/generate/deal.h"
#include "tests/support/oracle.h"

namespace nimsum {
namespace {

using oracle::Oracle;
using oracle::State;
using Parts = std::vector<Part>;

Position position_of(const State& state) { return {state.piles, state.limit, state.set}; }

Parts parts_of(const State& state, const oracle::Option& option) {
  Parts parts;
  for (const auto [pile, left, split] : option.changes) {
    parts.push_back({pile, state.piles[pile], left, split});
  }
  return parts;
}

bool holds(const std::vector<Parts>& moves, Move move) {
  return std::find(moves.begin(), moves.end(), Parts(move.begin(), move.end())) != moves.end();
}

void add_states(const Inputs& inputs, State state, Pile stones, std::vector<State>& out) {
  if (inputs.pile_count == 0 || inputs.pile_count == state.piles.size()) out.push_back(state);
  if (state.piles.size() == (inputs.pile_count != 0 ? inputs.pile_count : 4)) return;
  state.piles.push_back(0);
  for (Pile& size = state.piles.back(); size <= stones; ++size) {
    add_states(inputs, state, stones - size, out);
  }
}

std::vector<State> small_states(const Inputs& inputs) {
  std::vector<State> starts;
  if (inputs.set == Need::always) {
    starts = {{}, {.set = {3, 2, 3}}, {.set = {kLargestPile, 1, 4}}};
  } else if (inputs.limit != Need::always) {
    starts = {{}};
  }
  for (const Pile limit : {Pile{1}, Pile{2}, Pile{3}, Pile{100}}) {
    if (inputs.limit != Need::never) starts.push_back({.limit = limit});
  }
  std::vector<State> states;
  for (const State& start : starts)
    add_states(inputs, start, inputs.pile_count != 0 ? 26 : 6, states);
  for (Pile size = 7; size <= 12 && inputs.pile_count == 0; ++size) {
    states.push_back({{size}, starts.back().limit, starts.back().set});
  }
  if (inputs.pile_count != 0) return states;
  for (const oracle::Numbers& piles :
       {oracle::Numbers{7, 4}, {3, 8}, {3, 4, 5}, {2, 3, 2, 3}, {1, 2, 1, 1, 2, 1}}) {
    states.push_back({piles, starts.back().limit, starts.back().set});
  }
  return states;
}

void check_option(const Game& game, const State& state, const oracle::Option& option, bool wins) {
  const Parts move = parts_of(state, option);
  EXPECT_EQ(game.why_illegal(position_of(state), move), "");
  std::vector<Pile> scratch;
  EXPECT_EQ(game.wins_by(position_of(state), move, scratch), wins);
  std::vector<Uint128> after;
  game.after(position_of(state), move, after);
  EXPECT_TRUE(std::ranges::equal(after, option.after.piles));
  Parts found;
  EXPECT_TRUE(game.move_to(position_of(state), after, found) && found == move);
}

void check_illegal_moves(const Game& game, const State& state, const std::vector<Parts>& legal) {
  const auto check = [&](const Parts& move) {
    EXPECT_EQ(game.why_illegal(position_of(state), move).empty(), holds(legal, move));
  };
  for (std::uint32_t i = 0; i < state.piles.size(); ++i) {
    const Pile size = state.piles[i];
    for (Pile left = 0; left <= size; ++left) {
      check({{i, size, left}});
      for (Pile b = left; left > 0 && left + b <= size; ++b) check({{i, size, left, b}});
      const Pile first = state.piles[0];
      if (i > 0 && first > 0) check({{0, first, first - 1}, {i, size, left}});
    }
  }
}

void check_first_move(const Game& game, const State& state, bool won,
                      const std::vector<Parts>& winning) {
  Buffer<Pile> piles;
  piles.append(std::span<const Pile>(state.piles));
  const Extent set{0, static_cast<std::uint32_t>(state.set.size())};
  const Run run{.numbers = piles.span(),
                .games = 1,
                .first = {0, static_cast<std::uint32_t>(piles.size())},
                .limits = state.limit != 0 ? &state.limit : nullptr,
                .sets = game.inputs().set == Need::always ? &set : nullptr,
                .members = state.set.data()};
  Verdict verdict{};
  game.verdicts(run, &verdict);
  EXPECT_EQ(verdict == Verdict::win, won);
  FirstMoves moves;
  game.verdicts_and_moves(run, &verdict, moves);
  EXPECT_EQ(verdict == Verdict::win, won);
  Part scratch;
  const Move move = moves.get(0, scratch);
  if (winning.empty()) {
    EXPECT_TRUE(move.empty());
  } else {
    EXPECT_TRUE(game.capabilities().move_lists ? holds({winning[0]}, move) : holds(winning, move));
  }
}

void check_list(const Game& game, const State& state, const std::vector<Parts>& winning) {
  MoveList moves;
  game.list_moves(position_of(state), kMostListedMoves, moves);
  EXPECT_TRUE(game.count_moves(position_of(state)) == winning.size());
  ASSERT_EQ(moves.size(), winning.size());
  for (std::size_t i = 0; i < moves.size(); ++i) EXPECT_TRUE(holds({winning[i]}, moves[i]));
}

void check_state(const Game& game, Oracle& truth, const State& state) {
  SCOPED_TRACE(testing::PrintToString(state.piles) + " limit " + std::to_string(state.limit));
  ASSERT_EQ(game.wins(position_of(state)), truth.wins(state));
  std::vector<Parts> legal;
  std::vector<Parts> winning;
  for (const oracle::Option& option : truth.options(state)) {
    legal.push_back(parts_of(state, option));
    if (!truth.wins(option.after)) winning.push_back(legal.back());
    check_option(game, state, option, !truth.wins(option.after));
  }
  check_illegal_moves(game, state, legal);
  check_first_move(game, state, truth.wins(state), winning);
  if (game.capabilities().move_lists) check_list(game, state, winning);
  EXPECT_TRUE(!game.capabilities().grundy ||
              game.grundy(position_of(state)) == truth.grundy(state));
}

TEST(Games, AgreeWithExhaustiveSearch) {
  std::vector<std::string> specs{
      "moore:1",           "bash:1",           "subtract:2,3",      "octal:4",
      "octal:4.3",         "octal:.127",       "octal:.312",        "octal:0",
      "wythoff:2",         "wythoff:40",       "fibonacci:1",       "fibonacci:4",
      "fibonacci:30",      "subtract:3",       "subtract:1,4..5,9", "subtract:2,5",
      "subtract:powers:3", "subtract:powers:4"};
  for (const GameEntry& entry : game_entries()) specs.emplace_back(entry.example);
  for (const std::string& spec : specs) {
    for (const Play play : {Play::normal, Play::misere}) {
      SCOPED_TRACE(spec + (play == Play::misere ? " misere" : ""));
      const GamePointer game = make_game(spec, play);
      Oracle truth(spec, game->misere());
      for (const State& state : small_states(game->inputs())) {
        check_state(*game, truth, state);
        if (HasFailure()) return;
      }
    }
  }
}

// The small states above hold few of the lost positions of these games.
TEST(Games, AgreeWithExhaustiveSearchOnLargerBoards) {
  for (const Play play : {Play::normal, Play::misere}) {
    for (const char* spec : {"wythoff:1", "wythoff:2", "wythoff:4", "euclid", "subtract:2,4,7",
                             "subtract:3..7", "subtract:primes"}) {
      const GamePointer game = make_game(spec, play);
      Oracle truth(spec, game->misere());
      for (Pile a = 0; a <= 20; ++a) {
        for (Pile b = a; b <= 70; ++b) {
          const State state{{a, b}};
          ASSERT_EQ(game->wins(position_of(state)), truth.wins(state))
              << spec << ' ' << a << ' ' << b;
        }
      }
    }
  }
}

bool some_split_loses(Oracle& truth, State state, Pile stones) {
  if (stones == 0) return !truth.wins(state);
  state.piles.push_back(state.piles.empty() ? 1 : state.piles.back());
  for (Pile& size = state.piles.back(); size <= stones; ++size) {
    if (some_split_loses(truth, state, stones - size)) return true;
  }
  return false;
}

TEST(Deal, AgreesWithExhaustiveSearch) {
  for (const Play play : {Play::normal, Play::misere}) {
    Oracle truth("moore", play == Play::misere);
    for (Pile most = 1; most <= 3; ++most) {
      for (Pile total = 1; total <= 8; ++total) {
        const std::optional<Deal> dealt = deal(total, most, play);
        ASSERT_EQ(dealt.has_value(), some_split_loses(truth, {.limit = most}, total));
        if (!dealt) continue;
        EXPECT_EQ(dealt->count * dealt->size, total);
        EXPECT_FALSE(truth.wins({oracle::Numbers(dealt->count, dealt->size), most}));
      }
    }
  }
}

}  // namespace
}  // namespace nimsum
