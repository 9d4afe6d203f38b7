#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::array<std::string, 3>>;

// Ends a `grade` command so that it prints only the grades.
const std::string kGrades =
    R"( --report - -o /dev/null | grep -o '"grade":"[a-z_]*' | cut -c 10- | xargs)";

TEST(Grade, GivesTheFirstGradeThatApplies) {
  const Shell shell;
  for (const auto& [flags, answer, grade] : Cases{
           {"", "null", "missing"},
           {"", R"(" ")", "missing"},
           {"", R"("winner")", "unreadable"},
           {"", R"({"take":2})", "unreadable"},
           {"", R"({"pile":1,"take":1.5})", "unreadable"},
           {"", R"({"verdict":"lose","pile":9,"take":1})", "wrong_verdict"},
           {"--require-move", R"({"verdict":"win"})", "no_move"},
           {"--move-format '[{pile} {take}]'", R"("I win")", "no_move"},
           {"", R"({"pile":1,"take":-1})", "illegal_move"},
           {"", R"({"pile":1,"take":)" + std::string(100, '9') + "}", "illegal_move"},
           {"", R"("{'verdict': 'win', 'pile': 2, 'take': 9}")", "illegal_move"},
           {"", R"({"pile":1,"take":1,"grundy":9})", "losing_move"},
           {"", R"({"pile":1,"take":2,"after":[1,5,6]})", "wrong_value"},
           {"", R"({"move":"1:3->2","pile":2,"take":1})", "losing_move"},
           {"", R"({"move":"1:3->1","pile":2})", "wrong_value"},
           {"", R"("1:4->1")", "wrong_value"},
           {"", R"({"verdict":"win","piles":[9,9,9]})", "wrong_value"},
           {"", R"({"count":2})", "wrong_value"},
           {"", R"({"moves":["1:3->1"]})", "unreadable"},
           {"--accept first", R"({"pile":3,"take":2})", "wrong_value"},
           {"", R"({"pile":3,"take":"2","grundy":2,"count":3})", "correct"},
           {"", R"({"after":"[1, 6, 7]"})", "correct"},
           {"", R"({"moves":"3:7->5 1:3->1 2:6->4"})", "correct"},
           {"", R"("I lose... no, I WIN.")", "correct"},
           {"--case-sensitive", R"("I lose. I WIN.")", "wrong_verdict"},
           {"--win 'First win' --lose 'Second win'", R"("second  win")", "wrong_verdict"},
           {"--win Sherlock --lose Watson", R"("Sherlock, for Watson... no, Sherlock cannot lose")",
            "correct"},
           {"--win Sherlock --lose Watson", R"("Watson will win")", "wrong_verdict"},
           {"--win Sherlock --lose Watson", R"("I win")", "correct"},
           {"--lose Watson", R"("Not Watson: I win")", "correct"},
           {"--win Да --lose Нет", R"("Даже не знаю")", "unreadable"},
       }) {
    EXPECT_EQ(
        shell.run("nimsum grade " + flags + kGrades, R"({"piles":[3,6,7],"answer":)" + answer + "}")
            .out,
        grade + "\n")
        << flags << answer;
  }
}

TEST(Grade, FindsMovesAmidProse) {
  const Shell shell;
  const std::string coins =
      "--game bash:3 --move-format 'take {take} coins' --lose 'take -1 coins'";
  for (const auto& [flags, record, grade] : Cases{
           {"--move-format '[{pile} {take}]' --index-base 0", "3 4 5,Not [1 1] but [ 0  2 ].",
            "correct"},
           {"--move-format '[{pile} {take}]' --index-base 0 --match first",
            "3 4 5,Not [1 1] but [0 2].", "losing_move"},
           {"--move-format '[{pile} {take}]' --move-format '<pile:{pile}, take:{take}>'",
            "3 4 5,\"[2 1]? <Pile: 1,take: 2>\"", "correct"},
           {R"(--move-format '\boxed{{{after}}}')", R"(3 4 5,so $\boxed{1 4 5}$)", "correct"},
           {"--game wythoff --move-format '({after})' --any-order", "30 16,\"go to (16, 26)\"",
            "correct"},
           {"--game wythoff --move-format '({after})'", "30 16,\"go to (16, 26)\"", "illegal_move"},
           {"--game wythoff --move-format '[{pile} {take}]'", "3 3,\"[1 3], [2 3]\"", "correct"},
           {coins, "10,I take 2 coins.", "correct"},
           {coins, "8,If I take 1 coins I lose so take -1 coins", "correct"},
           {coins, "10,take -1 coins", "wrong_verdict"},
           {coins, "10,take -2 coins", "illegal_move"},
           {coins, "8,take \u20131 coins", "correct"},
           {"--game bash:3 --move-format '{take} coins'", "6,I take \u22122 coins", "illegal_move"},
           {coins, "8,take 2 coins", "already_lost"},
           {coins, "10,a mistake 2 coins", "unreadable"},
           {"--game bash:3 --move-format 'take {take}'",
            "10,\"take 2,0000 or take 2/3 or take 2.5\"", "unreadable"},
           {"--game bash:3 --move-format 'take {take}'", "10,\"take 2,000\"", "illegal_move"},
           {"--game bash:3 --move-format '{take} coins'", "10,\"1,0002 coins or .2 coins\"",
            "unreadable"},
           {"--game bash:3 --move-format '{take} coins'", "10,\"1,002 coins\"", "illegal_move"},
           {"--game kayles --move-format '[{pile} {take}]'", "3,[1 1]", "losing_move"},
           {"--game kayles --move-format '({after})'", "6,(4 1)", "correct"},
       }) {
    EXPECT_EQ(shell.run("nimsum grade " + flags + kGrades, "piles,answer\n" + record).out,
              grade + "\n")
        << flags << record;
  }
}

TEST(Grade, MatchesAnswerFilesLineByLine) {
  const Shell shell;
  shell.write("games", "3 4 5\n7 7\n1 2 6\n");
  for (const auto& [flags, answers, grades] : Cases{
           {"", "WIN   1:3->1\r\n\r\nlose\r\nwin", "correct correct correct"},
           {"", "what\nwin\n", "unreadable wrong_verdict missing"},
           {"", "win\t1:3->1\t1 4 5\nlose\t-\t-\nwin\t3:6->3\t5", "correct correct unreadable"},
           {"--win '{take} {pile}\\n{after}' --lose 0", "2 1 1 4 5\n0\n3 3\n1 2 4\n",
            "correct correct wrong_value"},
           {"--win '{take} {pile}\\n{after}'", "2 1\n-\nlose\n- 3\n1 2 3",
            "no_move correct no_move"},
           {"--win 'Case {case}: A' --lose 'Case {case}: B'", "case 1: a\nCase 1: B\nCase 3:AA",
            "correct wrong_value unreadable"},
           {"--win {move} --lose ''", "1:3->1\n\n3:6->3\n", "correct correct correct"},
           {"", "oops\n{\"verdict\":\"lose\"}\n{\"verdict\"", "unreadable correct unreadable"},
           {"", "verdict\nwin\nlose\nlose\n", "correct correct wrong_verdict"},
           {"", "case,answer\n1,I win\n2,\n3,\"{'pile': 3, 'take': 1}\"",
            "correct missing losing_move"},
           {"", "answer\nwin\n\"\"\nwin\n\"\"\n", "correct missing correct"},
           {"", "verdict,move\nwin,\n,\nwin,\n", "correct missing correct"},
           {"", "case,verdict\n1,win\n,\n2,lose\n3,win\n", "correct correct correct"},
           {"--win take --lose pass", "take\npass\ntake\n", "correct correct correct"},
           {"", "verdict,pile,take\nwin,2,9\nlose,,\nwin,3,3", "illegal_move correct correct"},
       }) {
    EXPECT_EQ(shell.run("nimsum grade games --answers - " + flags + kGrades, answers).out,
              grades + "\n")
        << flags << answers;
  }
}

TEST(Grade, PassesWhateverSolveWritesUnderEveryPreset) {
  EXPECT_EQ(Shell().output(
                R"(for preset in $(nimsum judges | awk 'NR > 1 && !/a script/ { print $1 }'); do
                                nimsum gen --judge $preset --count 30 --size 1..30 --losing 0.4 -o games
                                for format in text jsonl json csv; do
                                  nimsum solve --judge $preset games --to $format -o answers
                                  nimsum grade --judge $preset games --answers answers --json | grep -o '"correct":[0-9]*'
                                done
                              done | uniq -c | xargs)"),
            "144 correct:30\n");
}

TEST(Grade, PassesWhateverSolveWritesForEveryKindOfMove) {
  const Shell shell;
  for (const char* game :
       {"wythoff", "sherlock --misere", "staircase", "kayles", "lasker", "subtract", "moore"}) {
    for (const char* flags : {"--show move,after,piles,limit,set,game,id,case,file",
                              "--show after,count,moves,move --index-base 0",
                              "--show moves --move-format '({after})' --move-separator ', '",
                              "--move-format '{size} {left}'", "--win '{pile} {take}'",
                              "--move-format 'take {take}'"}) {
      if (game == std::string("moore") && std::string(flags).find("moves") != std::string::npos)
        continue;
      EXPECT_EQ(shell.output(
                    "nimsum gen --count 60 --size 0..9 -o games.jsonl --game " + std::string(game) +
                    "\nfor format in text jsonl csv; do nimsum solve -q games.jsonl --to $format " +
                    flags + " | nimsum grade games.jsonl --answers - --json " + flags +
                    " | grep -o '\"correct\":[0-9]*'; done | uniq"),
                "\"correct\":60\n")
          << game << flags;
    }
  }
}

TEST(Grade, CountsExtraAnswersAndChecksIds) {
  const Shell shell;
  shell.write("games.jsonl", "{\"id\":\"a\",\"piles\":[1]}\n");
  const Outcome extra = shell.run("nimsum grade games.jsonl --answers - --json", "win\nwin\nwin\n");
  EXPECT_EQ(extra.code, 1);
  EXPECT_THAT(extra.out, HasSubstr(R"("correct":1,"extra":2,"accuracy":1)"));
  const Outcome ids =
      shell.run("nimsum grade games.jsonl --answers -", R"({"id":"b","verdict":"win"})");
  EXPECT_EQ(ids.code, 2);
  EXPECT_THAT(ids.err, HasSubstr("the id 'a', and its answer has 'b'"));
  EXPECT_THAT(shell.output("nimsum grade --json"), HasSubstr(R"("accuracy":null)"));
}

TEST(Grade, ReportsNoValueThatTheGameLacks) {
  const Outcome outcome = Shell().run(
      "nimsum grade --game moore:2 --win A --show count --report r.csv >/dev/null; cat r.csv",
      R"({"piles":[1],"answer":"A"})");
  EXPECT_THAT(outcome.out, HasSubstr(R"("count":null)"));
  EXPECT_THAT(outcome.err, HasSubstr("--report writes JSON Lines"));
}

TEST(Grade, SaysWhereAnswersMayBeWhenItFindsNone) {
  EXPECT_THAT(Shell().run("nimsum grade", R"({"piles":[1],"reply":"win"})").err,
              HasSubstr("--field answer=PATH"));
}

TEST(Grade, BlamesADamagedArchiveAndNotItsAnswers) {
  const Shell shell;
  EXPECT_EQ(shell
                .run(R"(printf '3 4 5\n7 7\n' > games
                         for file in a.txt.gz a.jsonl.zst a.csv.gz; do
                           nimsum solve games -o $file
                           for ((size = 4; size < $(wc -c < $file); size++)); do
                             head -c $size $file | nimsum grade games --answers - 2>&1 | cut -c -16
                             echo "${PIPESTATUS[1]}"
                           done
                         done | sort -u)")
                .out,
            "2\nnimsum: <stdin>:\n");
}

TEST(Threads, GradeInOrderAndMergeToTheWhole) {
  const Shell shell;
  const std::string grade = "nimsum grade --json --by model --move-format '[{pile} {take}]' ";
  EXPECT_EQ(
      shell
          .run(
              R"(for i in {1..300}; do echo "{\"model\":\"m$((i % 3))\",\"piles\":[$i,9],\"answer\":\"[1 $((i % 20))]\"}"; done > all
                         split -l 70 all shard; for shard in shard*; do )" +
              grade + "$shard -o $shard.json; done\n" + grade +
              "all -j 1 --report one -o whole.json\n" + grade +
              "all -j 4 --block-size 100 --report four > /dev/null\n" +
              "cmp one four && nimsum grade --merge shard*.json --json | cmp - whole.json && grep "
              "-c m2 whole.json")
          .out,
      "1\n");
}

// Each of these would take hours if the search went back over the text.
TEST(Grade, ReadsLongRepliesInLinearTime) {
  const Shell shell;
  for (const std::string flags : {"", "--win '{moves}!'"}) {
    for (const std::string piece : {"1:3->1, ", "1:3->1 "}) {
      std::string reply;
      while (reply.size() < 2'000'000) reply += piece;
      EXPECT_NE(shell
                    .run("nimsum grade " + flags + kGrades,
                         R"({"piles":[3,4,5],"answer":")" + reply + "1:3->1/2\"}")
                    .out,
                "");
    }
  }
  for (const std::string piece : {"1 ", "1", "(", "( 1", " ", "1:1->1,"}) {
    std::string reply;
    while (reply.size() < 1'000'000) reply += piece;
    EXPECT_EQ(shell
                  .run("nimsum grade --move-format '{after} wins' --move-format '({after})' "
                       "--move-format '{pile}:{size}->{left}!'" +
                           kGrades,
                       R"({"piles":[1,2],"answer":"x )" + reply + "\"}")
                  .out,
              "unreadable\n");
  }
}

}  // namespace
}  // namespace nimsum::test
