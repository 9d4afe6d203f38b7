// The English reader on whole sets of replies, which are model-written and model-labelled.
#include <gmock/gmock.h>

#include <sstream>

#include "core/base/format.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

// `unreadable` is an honest way out, and any other grade than the label a misgrade. The label
// `fail` asks only that the reply does not pass.
struct Score {
  int right = 0;
  int abstained = 0;
  std::vector<std::string> misgraded;
};

Score score_of(const std::string& records) {
  std::istringstream rows(
      Shell()
          .run(records +
               R"( | nimsum grade --field answer=reply --keep label --report - -o /dev/null |
      python3 -c 'import json, sys
for row in map(json.loads, sys.stdin): print(row["label"], row["grade"], ascii(row["id"]))')")
          .out);
  Score score;
  for (std::string label, grade, id; rows >> label >> grade && std::getline(rows, id);) {
    const bool passes = grade == "correct" || grade == "already_lost";
    if (grade == label || (label == "fail" && !passes)) {
      ++score.right;
    } else if (grade == "unreadable") {
      ++score.abstained;
    } else {
      score.misgraded.push_back(id);
    }
  }
  return score;
}

TEST(English, RepliesGetTheirLabelOrNone) {
  for (const auto& [name, least] : {std::pair{"english", 620}, {"typical", 935}, {"long", 49}}) {
    const Score score = score_of(std::string("cat $SOURCE/tests/data/") + name + "-replies.jsonl");
    EXPECT_GE(score.right, least) << name;
    EXPECT_THAT(score.misgraded, testing::IsEmpty());
  }
}

TEST(English, FewOppositesPass) {
  const Score score = score_of("cat $SOURCE/tests/data/opposite-replies.jsonl");
  EXPECT_GT(score.right, 400);
  EXPECT_LE(score.misgraded.size(), 5U) << testing::PrintToString(score.misgraded);
}

TEST(English, NoFrameOrLaterAnswerLetsARightReplyPass) {
  const Score score = score_of("python3 -B $SOURCE/tests/data/frames.py");
  EXPECT_GT(score.right, 5000);
  EXPECT_EQ(score.abstained, 0);
  EXPECT_THAT(score.misgraded, testing::IsEmpty());
}

TEST(English, NeverDropsASplitOrAPileThatGrows) {
  const Shell shell;
  shell.write("s.lua", "function moves(p) return p[1] > 1 and {{p[1] - 2, p[2] + 1}} or {} end");
  for (const auto& [rule, piles, reply, grade] : std::vector<std::array<std::string, 4>>{
           {"--game kayles", "7", "Take 1 from pile 1 and split the rest into 3 and 3.", "correct"},
           {"--game kayles", "7", "Take 1 from pile 1, splitting it into 2 and 4.", "losing_move"},
           {"--game kayles", "7", "Take 1 from pile 1 and split the rest evenly.", "unreadable"},
           {"--game nim+kayles", "0,7", R"(\\boxed{0, 3, 3})", "correct"},
           {"", "3,4,5", "Take 2 from pile 1 and add them to pile 2.", "unreadable"},
           {"", "3,4,5", "I take 2 from pile 1 and put one on the third pile.", "unreadable"},
           {"", "3,4,5", "Take 2 from pile 1 and put them aside.", "correct"},
           {"--game staircase", "0,2,1", "Take 1 from pile 2 and put it on pile 1.", "correct"},
           {"--script s.lua", "3,1", "Reduce pile 1 to 1 and increase pile 2 to 2.", "correct"},
           {"--script s.lua", "3,1", "Take 2 from pile 1 and add one to pile 2.", "unreadable"}}) {
    EXPECT_THAT(shell
                    .run("nimsum grade --report - -o /dev/null " + rule,
                         str::format(R"({{"piles":[{}],"answer":"{}"}})", piles, reply))
                    .out,
                testing::HasSubstr(grade))
        << reply;
  }
}

}  // namespace

}  // namespace nimsum::test
