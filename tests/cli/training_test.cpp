// Episodes, transcripts, statistics and the reward sample.
#include <gmock/gmock.h>
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

class Training : public testing::Test {
 protected:
  void expect_error(const std::string& command, const std::string& input,
                    const std::string& cause) const {
    const Outcome outcome = shell.run(command, input);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
  }

  // The values of some keys in each row.
  [[nodiscard]] std::string picked(const std::string& command, const std::string& keys,
                                   const std::string& input = "") const {
    return shell
        .run(command + R"( | python3 -c 'import json, sys
for row in map(json.loads, sys.stdin): print(*(row.get(key) for key in sys.argv[1:]))' )" +
                 keys,
             input)
        .out;
  }

  Shell shell;
};

TEST_F(Training, ARoundEndsInEachOutcome) {
  EXPECT_EQ(picked("nimsum play", "grade outcome piles limit", R"(
{"piles":[3,4,5],"answer":"Take 1 from pile 1."}
{"piles":[2],"answer":"1:2->0"}
{"piles":[1,1],"answer":"I take 1 from pile 1"}
{"game":"misere:nim","piles":[2],"answer":"1:2->1"}
{"piles":[2,2],"answer":"lose"}
{"piles":[3,4],"answer":"Take 9 from pile 1."}
{"piles":[3,4],"answer":"win"}
{"piles":[0]}
{"game":"fibonacci","piles":[20],"answer":"Take 2."})"),
            R"(losing_move ongoing [1, 4, 5] None
correct win [0] None
already_lost lose [0, 0] None
correct win [0] None
correct lose [2, 2] None
illegal_move invalid [3, 4] None
no_move invalid [3, 4] None
missing lose [0] None
correct ongoing [17] 2
)");
  expect_error("nimsum play --opponent 1.5", "", "a chance from 0 to 1");
  expect_error("nimsum play", "3 4 5", "holds no answers");
  expect_error("nimsum play",
               R"({"game":"staircase","piles":[18446744073709551615,1],"answer":"2:1->0"})",
               "more than 2^64-1");
}

TEST_F(Training, ARowIsTheNextRoundsInput) {
  shell.write("rule.lua",
              "function options(n) local t = {} for k = 1, math.min(n, 2) do t[k] = n - k "
              "end return t end");
  EXPECT_EQ(
      picked(
          R"(nimsum play --script rule.lua --keep all | sed 's/}$/,"answer":"Take 2."}/' | nimsum play --script rule.lua --keep all)",
          "id outcome piles model answer",
          R"({"id":"a","model":"m","piles":[4],"answer":"Take 1."})"),
      "a win [0] m None\n");
  expect_error("nimsum solve --script rule.lua --show prompt", "4",
               "a script's rule has no prompt");
}

TEST_F(Training, ARandomOpponentDependsOnSeedIdAndPositionAlone) {
  shell.output(R"(seq 3000 | sed 's/.*/{"id":&,"piles":[30,40,50],"answer":"1:30->29"}/' >g)");
  const auto rows = [this](const std::string& source, const std::string& flags) {
    return shell.output(source + " g | nimsum play --block-size 4096 " + flags +
                        " | cut -d, -f2- | sort");
  };
  EXPECT_EQ(rows("cat", "--opponent random -j 1"), rows("tac", "--opponent 0 -j 2"));
  EXPECT_NE(rows("cat", "--opponent random"), rows("cat", "--opponent random --seed 1"));
  const int perfect = std::stoi(shell.output("nimsum play g --opponent 0.8 | grep -c '26,40,50'"));
  EXPECT_NEAR(perfect, 2400, 100);
}

TEST_F(Training, EveryTurnOfATranscriptIsGraded) {
  const std::string grade = "nimsum grade --turns --report - -o /dev/null";
  const std::string turns = R"("answer":["1:3->1","1:1->0","2:4->0","3:5->0"])";
  const std::string rows = "1 1 correct\n2 2 already_lost\n3 1 losing_move\n4 2 correct\n";
  EXPECT_EQ(picked(grade, "turn player grade", R"({"id":1,"piles":[3,4,5],)" + turns + "}"), rows);
  EXPECT_EQ(
      picked(
          grade, "grade",
          R"({"piles":[1,1],"answer":[{"role":"assistant","content":"1:1->0"},{"role":"user","content":"2:1->0"}]})"),
      "already_lost\ncorrect\n");
  shell.write("log", R"({"id":1,)" + turns + "}");
  for (const char* pairing : {" --answers log", " --answers log --join"})
    EXPECT_EQ(picked(grade + pairing, "turn player grade", R"({"id":1,"piles":[3,4,5]})"), rows);
  EXPECT_EQ(picked(grade, "grade",
                   R"({"game":"fibonacci","piles":[20],"answer":["Take 2.","Take 5.","Take 1."]})"),
            "correct\nillegal_move\n");
  EXPECT_THAT(
      shell.run("nimsum grade --turns --by player", R"({"piles":[3,4,5],)" + turns + "}").out,
      testing::ContainsRegex("\n1 +2 +50.0%.*\n2 +2 +100.0%"));
}

TEST_F(Training, FiguresCountQuestionsAndAddUpAcrossShards) {
  shell.write("1", R"({"piles":[1],"a":["win","lose","lose","lose"]})"
                   "\n");
  shell.write("2", R"({"piles":[1,1],"a":["lose","lose"]})"
                   "\n");
  const std::string grade = "nimsum grade -q --field 'answer=a.*' --json --by expected ";
  const std::string whole = shell.run(grade + "--pass-at 1,2 --interval 1 2").out;
  EXPECT_THAT(whole, HasSubstr(R"("pass_at":{"1":0.625,"2":0.75})"));
  EXPECT_THAT(whole, testing::ContainsRegex(R"(interval":.0\.0945[0-9]*,0\.9054)"));  // 1 of 2
  EXPECT_EQ(
      shell
          .run("for s in 1 2; do " + grade +
               "--pass-at 1,2 --interval $s -o $s.json; done; nimsum grade --merge ?.json --json")
          .out,
      whole);
  expect_error(grade + "--pass-at 3 1 2", "", "this question has 2");
  expect_error("nimsum grade --merge ?.json --pass-at 3", "", "only 2 samples");
  expect_error("nimsum grade --merge ?.json --pass wrong_verdict", "", "give the --pass");
  expect_error(grade + "2 >plain; nimsum grade --merge 1.json plain", "", "made without");
}

TEST_F(Training, AFieldComesBeforeAComputedLabel) {
  EXPECT_THAT(
      shell.output("nimsum grade --by expected,winning-moves", R"({"piles":[1,1,1],"answer":"win"}
{"piles":[2,2],"answer":"lose","expected":"mine"})"),
      testing::AllOf(HasSubstr("\nwin,3 "), HasSubstr("\nmine,0 ")));
}

TEST_F(Training, CompletionsPassTheExactGrader) {
  for (const char* game :
       {"nim", "misere:kayles", "moore:2", "wythoff:2", "fibonacci", "subtract"}) {
    EXPECT_EQ(
        picked(std::string("nimsum gen -q --count 30 --size 0..5 --to jsonl --game ") + game +
                   " | nimsum solve --keep all --show prompt,completion --json | nimsum grade "
                   "--json --field answer=completion --answer-in boxed --exact --require-move",
               "correct"),
        "30\n")
        << game;
  }
}

TEST_F(Training, TheRewardSampleSuitsATrainer) {
  shell.write("train.py", R"(import os, pickle
from reward import compute_score, reward
class Number:  # like NumPy's
    def tolist(self): return 1
right = r"\boxed{0}"
replies = [right, [{"role": "assistant", "content": right}], "." * 500, "\ud800"]
print(sum(reward(replies * 2000, piles=[[Number()]] * 8000, prompts=None, trainer_state=object())))
print(pickle.loads(pickle.dumps(reward))([r"\boxed{4}"], game=["bash"], piles=[[5]], limit=[3]), flush=True)
child = os.fork()
scores = {compute_score("", right, '{"piles":[1]}' if child else {"piles": [1, 1]}) for _ in range(200)}
if not child: os._exit(scores != {0.0})
print(scores, os.wait()[1])
try: reward([right], piles=[[-1]])
except ValueError: print("refused", reward([right], piles=[[1]]))
)");
  EXPECT_EQ(shell.output("PYTHONPATH=$SOURCE/samples/reward python3 -B train.py"),
            "4000.0\n[1.0]\n{1.0} 0\nrefused [1.0]\n");
}

}  // namespace

}  // namespace nimsum::test
