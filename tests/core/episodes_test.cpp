// Legal moves, rounds and worked answers, against exhaustive search.
#include <gmock/gmock.h>
#include <re2/re2.h>
#include <set>

#include "core/episodes/lesson.h"
#include "core/episodes/round.h"
#include "core/games/registry.h"
#include "core/generate/range.h"
#include "core/model/wording.h"
#include "tests/support/oracle.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;
using testing::HasSubstr;

oracle::State small_state(const Game& game, Random& random) {
  const Inputs& inputs = game.inputs();
  oracle::State state{Numbers(inputs.pile_count != 0 ? inputs.pile_count : 1 + random.up_to(3))};
  for (Pile& size : state.piles)
    size = random.up_to((game.rules().splits ? 9 : 18) / state.piles.size());
  if (inputs.limit == Need::always) state.limit = 1 + random.up_to(2);
  if (inputs.set == Need::always) state.set = {2, 3 + random.up_to(3)};
  return state;
}

// Calls `check(game, truth, state)` for some small positions of every game.
template <class Check>
void for_small_positions(Check check) {
  std::vector<std::string> specs{"octal:4.1234567", "wythoff:3", "subtract:powers:3",
                                 "fibonacci:1"};
  for (const GameEntry& entry : game_entries()) specs.emplace_back(entry.example);
  Random random(1);
  for (const std::string& spec : specs) {
    for (const Play play : {Play::normal, Play::misere}) {
      const GamePointer game = make_game(spec, play);

      oracle::Oracle truth(spec, play == Play::misere);
      for (int round = 0; round < 25; ++round) {
        const oracle::State state = small_state(*game, random);
        SCOPED_TRACE(spec + (game->misere() ? " misere " : " ") +
                     testing::PrintToString(state.piles));
        check(*game, truth, state);
      }
    }
  }
}

Position position_of(const oracle::State& state) { return {state.piles, state.limit, state.set}; }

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
  round.play(GamePointer(GamePointer(), &game), position_of(state), move, false, {}, "");
  const Position end = round.position();
  const oracle::State last{{end.piles.begin(), end.piles.end()}, end.limit, state.set};
  const bool agent_on_turn = move.empty() || !round.opponent_move().empty();
  EXPECT_EQ(name_of(round.outcome()), !truth.options(last).empty()        ? "ongoing"
                                      : truth.wins(last) == agent_on_turn ? "win"
                                                                          : "lose");
  EXPECT_TRUE(truth.wins(state) || truth.wins(last) != agent_on_turn);
}

TEST(Episodes, APerfectOpponentNeverLetsALostGameGo) { for_small_positions(expect_perfect_round); }

TEST(Lessons, BoxAWinningMoveOrLose) {
  for_small_positions([](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    std::vector<std::string> right;
    for (const oracle::Option& option : truth.options(state)) {
      if (!truth.wins(option.after))
        right.push_back(numbers_in_a_row(option.after.piles, ", ") + "}");
    }
    if (right.empty()) right.emplace_back(truth.wins(state) ? "win}" : "lose}");
    const std::string text = completion_for(game, position_of(state));
    EXPECT_THAT(right, testing::Contains(text.substr(text.rfind('{') + 1)));
    EXPECT_THAT(prompt_for(game, position_of(state)),
                testing::AllOf(HasSubstr(numbers_in_a_row(state.piles) + " stone"),
                               testing::Not(HasSubstr("XOR"))));
  });
}

TEST(Lessons, StateTrueValuesAndSums) {
  const RE2 worth(R"([Aa] pile of (\d+) is worth (\d+))");
  const RE2 sum(R"((\d+) XOR (\d+) = (\d+))");
  const RE2 binary(R"((?:are|Here|,) (\d+) = ([01]+)[,.])");
  int claims = 0;
  for_small_positions([&](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    const std::string text = completion_for(game, position_of(state));
    Pile a = 0;
    Pile b = 0;
    Pile c = 0;
    std::string digits;
    for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, worth, &a, &b); ++claims)
      EXPECT_EQ(truth.grundy({{a}, state.limit, state.set}), b) << text;
    for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, sum, &a, &b, &c); ++claims)
      EXPECT_EQ(a ^ b, c) << text;
    for (re2::StringPiece rest(text);
         !game.name().starts_with("fib") && RE2::FindAndConsume(&rest, binary, &a, &digits);
         ++claims)
      EXPECT_EQ(std::stoull(digits, nullptr, 2), a) << text;
  });
  EXPECT_GT(claims, 3000);
}

// Worked out by hand.
TEST(Lessons, ShowEachGamesOwnNumbers) {
  for (const auto& [spec, piles, numbers] :
       std::initializer_list<std::tuple<const char*, Numbers, const char*>>{
           {"nim",
            {11, 13, 25},
            "11 = 01011, 13 = 01101, 25 = 11001. Their XOR is 11111 in binary, which is 31. So I "
            "can win. To make the XOR 0, the 25 must become 25 XOR 31 = 6."},
           {"moore:2",
            {5, 6, 7},
            "the counts are 3, 2 and 2. Divided by 3, they leave 0, 2 and 2."},
           {"wythoff", {30, 9}, "30 - 9 = 21, which gives 33. The smaller pile is 9."},
           {"wythoff:1", {9, 5}, "9 - 5 = 4, whose lost pair is (2, 6)."},
           {"fibonacci", {20}, "20 = 13 + 5 + 2. The smallest term is 2, and at most 19 may"},
           {"fibonacci", {20}, "18 = 13 + 5. The smallest term is 5, and at most 4 may"},
           {"euclid",
            {7, 10},
            "(7, 10) -> (3, 7). After 1 forced move, the other player is on turn and has a choice. "
            "So I lose"},
           {"staircase", {3, 9, 4}, "those sizes are 3 and 4."},
           {"kayles", {5}, "begins 0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4."},
           {"sherlock", {1, 2, 3, 4}, "computer search"}}) {
    EXPECT_THAT(completion_for(*make_game(spec, Play::normal), {piles}), HasSubstr(numbers));
  }
}

}  // namespace

}  // namespace nimsum::test
