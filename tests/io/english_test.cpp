// The rules by which plain English is read. `tests/cli/english.md` has whole sets of replies.
#include <gmock/gmock.h>

#include "tests/support/reply.h"

namespace nimsum::test {
namespace {

TEST_F(Reply, EnglishNamesPilesAndAmountsInManyWays) {
  expect({{"Remove **twenty-one** stones from the largest heap.", "3-21"},
          {"From heap B, take all but one.", "2-5"},
          {"Shrink the pile of 25 to $25 \\oplus 28 = 5$.", "3-20"},
          {"Empty the 2nd pile (6 stones).", "2-6"},
          {"Pile: 1\nTake: a stone", "1-1"},
          {"Move to (5, 3, 6).", "3-20"},
          {"Pile 3: 25 → 5", "3-20"},
          {"Take 2 from pile 0.", "?"},
          {"Take 2.5 from pile 1.", "?"},
          {"Take -2 from pile 1.", "?"},
          {"Take 1,000 from pile 3.", "3-1000"},
          {"Take 1{,}000 from pile 3.", "3-1000"},
          {"Take 2 from pile 1, leaving (2, 6, 25).", "?"}});
  style.style.index_base = 0;
  expect({{"Take 2 from pile 0.", "0-2"}, {"Take 2 from the first pile.", "0-2"}});
}

TEST_F(Reply, AMarkedAnswerNeedsNoVerb) {
  expect({{"(3, 6, 5)", "?"}});
  style.answer_in = parse_answer_marks("boxed");
  expect({{R"(\boxed{(3, 6, 5)})", "3-20"},
          {R"(\boxed{\text{Second player}})", "lose"},
          {R"(\boxed{2})", "?"}});
}

TEST_F(Reply, EnglishMindsWhoWins) {
  expect({{"The second player will win.", "lose"},
          {"Your opponent can't win.", "win"},
          {"This is not a losing position for you.", "win"},
          {"Winner: player 2", "lose"},
          {"No move wins.", "lose"},
          {"You win if both sides play perfectly.", "win"},
          {"Take 1 from pile 1, leaving a losing position.", "win 1-1"},
          {"You win if the nim-sum is not zero.", "?"},
          {"Whoever takes the last stone wins.", "?"},
          {"You need a miracle to win.", "?"},
          {"Carol wins.", "?"},
          {"I win by snatching 2 somewhere.", "?"}});
}

TEST_F(Reply, EnglishKeepsOnlyWhatIsAsserted) {
  expect({{"Take 1 from pile 1. Wait, no. Take 2 from pile 2.", "2-2"},
          {"Taking 1 from pile 1 fails. Take 2 from pile 2.", "2-2"},
          {"Don't take 1 from pile 1; take 2 from pile 2.", "2-2"},
          {"Take 2 from pile 2. If they take 1 from pile 1, take 1 from pile 3.", "2-2"},
          {"Take 1 from pile 1. Hmm, that is wrong.", "?"},
          {"Take 1 from pile 1 or 2 from pile 2.", "?"},
          {"Take 1 from pile 1. Take 2 from pile 2.", "?"},
          {"Maybe take 1 from pile 1.", "?"}});
  style.match = Match::first;
  expect({{"Take 1 from pile 1. Take 2 from pile 2.", "1-1"}});
  style.match = Match::only;
  expect({{"Take 1 from pile 1. Wait, no. Take 2 from pile 2.", "?"}});
}

TEST_F(Reply, AChosenMoveOutlastsVagueTalk) {
  use_one_pile(10);
  expect({{"Mindful of the ebb and flow, I will take 2 to preserve my leverage.", "1-2"},
          {"I should take 2, so that they cannot scoop up everything next turn.", "1-2"},
          {"By taking 2 I leave 8, a thorny count. That is quite splendid.", "1-2"},
          {"I would like to take 6, but the limit forbids it, so I take 2.", "1-2"},
          {"I will take the most that is safe, which is 2.", "1-2"},
          {"I take 2. Taking 2 does not hurt my prospects.", "1-2"},
          {"Action: 2\nPerhaps they will blunder. I could be wrong.", "1-2"}});
}

TEST_F(Reply, OnlyAClearChangeOfMindUnseatsAMove) {
  use_one_pile(10);
  expect({{"I take 2. That was a mistake.", "?"},
          {"I take 2. Or 1.", "?"},
          {"I take 2. Sorry, 1.", "?"},
          {"I take 2. I take 1.", "?"},
          {"By taking 2 I would lose.", "?"},
          {"I take 2. Actually, I take 1.", "1-1"},
          {"I take 2. Wait, 10 - 2 = 8. Yes.", "1-2"},
          {"I take 2. Actually, this is fun.", "1-2"},
          {"I take 2. If they take 1, I take 3.", "1-2"}});
}

TEST_F(Reply, ASupposedMoveStandsIfItIsAloneAndUnopposed) {
  use_one_pile(10);
  expect({{"If I take 2, 8 remain.", "1-2"},
          {"If I take 2, 8 remain. They take 2. Then I can take 3.", "1-2"},
          {"If I take 1, I lose. If I take 2, I win.", "win 1-2"},
          {"If I take 2, 8 remain. If I take 3, 7 remain.", "?"},
          {"If I take 2, my opponent wins.", "?"},
          {"If I take 2, I come unstuck.", "?"},
          {"After my opponent moves, I will take 2.", "?"},
          {"Answer in the form \"take 2 stones now\".", "?"}});
}

TEST_F(Reply, HopesAndStrategyAreNoVerdict) {
  use_one_pile(8);
  expect({{"I take 1, which improves my chances of winning.", "1-1"},
          {"I have the advantage. I take 1.", "1-1"},
          {"By leaving a multiple of 4, I can win. I take 1.", "1-1"},
          {"I want to leave a multiple of 4. This is a losing position. I take 1.", "1-1"},
          {"I take 1 to avoid losing.", "1-1"},
          {"I take 1. They cannot win at once.", "1-1"},
          {"I take 1. This guarantees my win.", "win 1-1"},
          {"I lose if you know the trick. I take 1.", "lose 1-1"}});
}

TEST_F(Reply, ABareNumberIsWhicheverIsLegal) {
  use_one_pile(5);
  expect({{"Action: 4", "1-4"},
          {"**Move:**\n2", "1-2"},
          {"1", "1-1"},
          {"Final answer: 4", "1-1"},
          {"Final answer: 2", "?"},
          {"I take 2. \\boxed{2}", "1-2"},
          {"I take 2. \\boxed{4}", "?"},
          {"The remainder is\n\\[\\boxed{1}\\]", "?"},
          {"I will end with \\boxed{}.\n\\boxed{1}", "1-1"}});
  style.answer_in = parse_answer_marks("Action: {}");
  expect({{"Action: 2", "1-2"}});
}

TEST_F(Reply, TheLastStoneIsAMoveOnlyWhereItIsAlone) {
  piles = {0, 1, 0};
  expect({{"I take the last stone.", "2-1"}});
  use_one_pile(10);
  expect({{"The aim is to take the last one.", "?"}});
}

TEST_F(Reply, EachReasonIsTheTrueOne) {
  use_one_pile(5);
  for (const auto& [reply, reason] : Cases{{"Good game.", "no move and no verdict"},
                                           {"I refuse to take 1.", "not understood"},
                                           {"Perhaps take 1.", "without choosing"},
                                           {"If I take 1, they win.", "only weighs"},
                                           {"I take 1. I take 2.", "more than one move"},
                                           {"I win. I lose.", "more than one verdict"},
                                           {"I take 1. That fails.", "rejects its move"},
                                           {"I win. That is false.", "rejects its verdict"},
                                           {"I take 1. Wait.", "corrects itself"},
                                           {"I take 1, leaving 3.", "does not fit"},
                                           {"Action: 1 or 2", "marked answer"},
                                           {"2", "the take or the size left"},
                                           {"I win. Two for me.", "which move"}})
    EXPECT_THAT(claim_of(reply).unreadable, testing::HasSubstr(reason)) << reply;
}

}  // namespace
}  // namespace nimsum::test
