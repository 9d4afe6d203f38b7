// The claims that explanations make, against exhaustive search and plain arithmetic.
#include <gmock/gmock.h>
#include <re2/re2.h>

#include <cmath>
#include <numbers>

#include "core/explain/explanation.h"
#include "core/explain/wording.h"
#include "tests/support/small_positions.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;
using testing::HasSubstr;

std::vector<Numbers> winning_options(oracle::Oracle& truth, const oracle::State& state) {
  std::vector<Numbers> winning;
  for (const oracle::Option& option : truth.options(state)) {
    if (!truth.wins(option.after)) winning.push_back(option.after.piles);
  }
  return winning;
}

// Calls `check` with the numbers of each match, and gives how many there were.
template <class Check>
int each_match(const std::string& text, const RE2& pattern, Check check) {
  std::array<Pile, 4> numbers{};
  const std::array<RE2::Arg, 4> arguments{numbers.data(), &numbers[1], &numbers[2], &numbers[3]};
  const std::array pointers{arguments.data(), &arguments[1], &arguments[2], &arguments[3]};
  int matches = 0;
  for (re2::StringPiece rest(text);
       RE2::FindAndConsumeN(&rest, pattern, pointers.data(), pattern.NumberOfCapturingGroups());
       ++matches)
    EXPECT_TRUE(check(numbers[0], numbers[1], numbers[2], numbers[3]))
        << pattern.pattern() << " at " << numbers[0] << " in: " << text;
  return matches;
}

// Gives how many sums the text has.
int check_arithmetic(const std::string& text) {
  static const RE2 xors(R"((\d+) XOR (\d+) = (\d+))");
  static const RE2 divisions(R"((\d+) = (\d+) x (\d+) \+ (\d+))");
  static const RE2 periods(R"((\d+) - (\d+) x (\d+) = (\d+))");
  static const RE2 differences(R"((\d+) - (\d+) = (\d+))");
  static const RE2 products(R"((\d+) x (\d)\.618\.\.\. = (\d+)\.(\d\d))");
  static const RE2 binary(R"((?:s are|Here|\d,) (\d+) = ([01]+)[,.])");
  return each_match(text, xors, [](Pile a, Pile b, Pile c, Pile) { return (a ^ b) == c; }) +
         each_match(text, divisions,
                    [](Pile a, Pile b, Pile c, Pile d) { return a == b * c + d && d < c; }) +
         each_match(text, periods, [](Pile a, Pile b, Pile c, Pile d) { return a - b * c == d; }) +
         each_match(text, differences, [](Pile a, Pile b, Pile c, Pile) { return a - b == c; }) +
         each_match(
             text, products,
             [](Pile a, Pile b, Pile c, Pile d) {
               return static_cast<Pile>(100 * a * (std::numbers::phi_v<long double> - 1 + b)) ==
                      100 * c + d;
             }) +
         each_match(text, binary, [](Pile a, Pile digits, Pile, Pile) {
           return std::stoull(std::to_string(digits), nullptr, 2) == a;
         });
}

TEST(Explanations, BeginTheCompletionWhichBoxesAWinningMoveOrLose) {
  for_small_positions([](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    std::vector<std::string> right;
    for (const Numbers& after : winning_options(truth, state))
      right.push_back(english_number_list(after, ", ") + "}");
    if (right.empty()) right.emplace_back(truth.wins(state) ? "win}" : "lose}");
    const std::string text = completion_for(game, position_of(state));
    EXPECT_THAT(right, testing::Contains(text.substr(text.rfind('{') + 1)));
    const std::string why = explanation_for(game, position_of(state));
    EXPECT_THAT(text, testing::StartsWith(why));
    EXPECT_THAT(why, testing::Not(testing::AnyOf(HasSubstr("boxed"), HasSubstr("  "))));
    EXPECT_THAT(prompt_for(game, position_of(state)),
                testing::AllOf(HasSubstr(english_number_list(state.piles) + " stone"),
                               testing::Not(HasSubstr("XOR"))));
  });
}

TEST(Explanations, StateTrueValuesAndSums) {
  const RE2 worth(R"([Aa] pile of (\d+) is worth (\d+))");
  const RE2 outcome(R"([Aa] pile of (\d+) is (?:(?:won)|lost))");
  int claims = 0;
  for_small_positions([&](const Game& game, oracle::Oracle& truth, const oracle::State& state) {
    const std::string text = completion_for(game, position_of(state));
    claims += check_arithmetic(text);
    claims += each_match(text, worth, [&](Pile size, Pile value, Pile, Pile) {
      return truth.grundy({{size}, state.limit, state.set}) == value;
    });
    claims += each_match(text, outcome, [&](Pile size, Pile, Pile, Pile) {
      const bool wins = truth.wins({{size}, state.limit, state.set});
      return text.find(str::format(" pile of {} is {}", size, wins ? "lost" : "won")) ==
             std::string::npos;
    });
  });
  EXPECT_GT(claims, 3000);
}

void expect_true_count_of_moves(const Game& game, oracle::Oracle& truth,
                                const oracle::State& state) {
  const std::size_t moves = winning_options(truth, state).size();
  if (moves == 0) return;
  EXPECT_THAT(explanation_for(game, position_of(state)),
              testing::EndsWith(moves == 1 ? "No other move wins."
                                : !game.capabilities().move_lists
                                    ? "one of several winning moves."
                                    : str::format("one of {} winning moves.", moves)));
}

TEST(Explanations, SayWhetherOtherMovesWin) {
  for_small_positions(expect_true_count_of_moves);
  Random random(4);
  for (const char* spec : {"moore:2", "moore:3"}) {
    for (const Play play : {Play::normal, Play::misere}) {
      oracle::Oracle truth(spec, play == Play::misere);
      for (int round = 0; round < 150; ++round) {
        const oracle::State state{
            {random.up_to(1), random.up_to(2), random.up_to(3), random.up_to(4), random.up_to(4)}};
        expect_true_count_of_moves(*make_game(spec, play), truth, state);
      }
    }
  }
}

TEST(Explanations, OfLargerPilesHaveTrueSums) {
  Random random(5);
  for (const char* spec : {"nim", "bash:7", "subtract:3..8", "subtract:powers:4", "kayles",
                           "subtract:2,5,7", "wythoff", "euclid", "nim+dawson-chess"}) {
    const GamePointer game = make_game(spec, Play::normal);
    int claims = 0;
    for (int round = 0; round < 50; ++round)
      claims += check_arithmetic(
          completion_for(*game, {Numbers{random.up_to(50'000), random.up_to(50'000)}}));
    EXPECT_GT(claims, 5) << spec;
  }
}

TEST(Explanations, DoNotDependOnEarlierGames) {
  const GamePointer game = make_game("kayles", Play::normal);
  const std::string first = explanation_for(*game, {Numbers{100}});
  EXPECT_THAT(explanation_for(*game, {Numbers{1000}}), HasSubstr("period"));
  EXPECT_EQ(explanation_for(*game, {Numbers{100}}), first);
}

struct Example {
  const char* spec;
  Play play;
  Numbers piles;
  const char* text;
};

// Worked out by hand, but for the huge product, which is from Python's `math.isqrt`.
TEST(Explanations, ShowEachGamesOwnSteps) {
  using enum Play;
  for (const auto& [spec, play, piles, text] : std::initializer_list<Example>{
           {"nim",
            normal,
            {11, 13, 25},
            "11 = 01011, 13 = 01101, 25 = 11001. Their XOR is 11111, which is 31."},
           {"nim", normal, {11, 13, 25}, "choose pile 3, since its size has a 1 in the column"},
           {"nim", misere, {1, 1, 7}, "this size must become 1 to leave an odd number of 1s."},
           {"bash:3", misere, {5, 9}, "No value is above 1, and 2 of them are equal to 1"},
           {"moore:2",
            normal,
            {5, 6, 7},
            "In column 2, the count is 2, so clear the 1 in piles 2 and 3"},
           {"moore:2", misere, {1, 1, 5, 1}, "piles of 1 can go from 3 to 4"},
           {"wythoff",
            normal,
            {30, 9},
            "21 x 1.618... = 33.97..., which rounds down to 33. The smaller pile is 9"},
           {"wythoff", normal, {30, 9}, "9 x 0.618... = 5.56..."},
           {"wythoff", normal, {9, 11}, "the smaller pile must become 3, which is 6 fewer"},
           {"wythoff", normal, {0, kLargestPile}, "= 29847458893032750100.33..."},
           {"wythoff:1", normal, {9, 5}, "9 - 5 = 4, whose lost pair is (2, 6)."},
           {"fibonacci",
            normal,
            {20},
            "20 = 13 + 5 + 2. The smallest term is 2, and at most 19 may"},
           {"fibonacci", normal, {20}, "18 = 13 + 5. The smallest term is 5, and at most 4 may"},
           {"euclid",
            normal,
            {7, 10},
            "(7, 10) -> (3, 7). That is 1 move, so the player who did not begin it is left with a "
            "choice."},
           {"euclid", normal, {25, 7}, "Go down to 4 + 7 = 11 instead"},
           {"staircase", normal, {3, 9, 4}, "The stones for that can come from pile 2."},
           {"kayles", normal, {5}, "begins 0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4."},
           {"kayles",
            normal,
            {1000},
            "a pile of 1000 is worth 1 (as is a pile of 76, since 1000 - 77 x 12 = 76)"},
           {"subtract:squares+nim+nim",
            normal,
            {3, 1'000'000'000, 1'000'000'008},
            "A pile of 1000000001 is worth 1000000001."},
           {"subtract:1,3,4", misere, {100}, "a table of wins and losses decides"},
           {"kayles", misere, {5}, "computer searches"},
           {"sherlock", normal, {1, 2, 3, 4}, "computer searches"}}) {
    EXPECT_THAT(completion_for(*make_game(spec, play), {piles}), HasSubstr(text));
  }
}

}  // namespace
}  // namespace nimsum::test
