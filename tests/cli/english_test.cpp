// The English reader on whole sets of replies, which are model-written and model-labelled.
#include <gmock/gmock.h>

#include <sstream>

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

}  // namespace

}  // namespace nimsum::test
