// What must hold for every row of the table of columns.
#include <gmock/gmock.h>

#include "cli/program.h"
#include "io/output/columns.h"

namespace nimsum::test {
namespace {

// Its exit code and output.
std::pair<int, std::string> run_on(const std::string& games, const std::string& answers,
                                   std::vector<std::string> words) {
  Files files;
  files.in_memory("games") = games;
  files.in_memory("answers") = answers;
  const std::string& out = files.in_memory("out");
  words.insert(words.end(), {"games", "-q", "-o", "out"});
  testing::internal::CaptureStderr();
  const int code = run_program(words, files);
  testing::internal::GetCapturedStderr();
  return {code, out};
}

TEST(Columns, AreReadBackInEachFormat) {
  const std::string games = "3 4 5\n7 7\n9 1 0 4\n";
  for (const std::string_view shown : shown_names()) {
    for (const char* format : {"text", "jsonl", "csv"}) {
      const std::string name(shown);
      const auto [code, results] = run_on(games, "", {"solve", "--show", name, "--to", format});
      ASSERT_EQ(code, 0) << name;
      EXPECT_EQ(run_on(games, results, {"grade", "--show", name, "--answers", "answers"}).first, 0)
          << results;
    }
  }
}

TEST(Columns, AWrongNumberFails) {
  for (const Column& column : columns()) {
    if (column.read_back != ReadBack::number) continue;
    const std::string name(column.name);
    for (const std::string& answer : {std::string("win 987654"), "{\"" + name + "\":987654}"}) {
      EXPECT_THAT(
          run_on("3 4 5\n", answer, {"grade", "--show", name, "--answers", "answers", "--json"})
              .second,
          testing::HasSubstr("\"wrong_value\":1"))
          << name;
    }
  }
}

// In text, such a game is kept only as a digest, unless a column needs more. JSON keeps it whole.
TEST(Columns, GetWhatTheyNeedOfALongGame) {
  std::string piles = "7";
  for (int pile = 1; pile < 3000; ++pile) piles += " " + std::to_string(pile * 7919 % 1000);
  for (const std::string_view shown : shown_names()) {
    const std::string name(shown);
    EXPECT_EQ(run_on("3000\n" + piles, "",
                     {"solve", "--show", name, "--layout", "eof", "--block-size", "512"}),
              run_on(R"({"piles":")" + piles + "\"}", "", {"solve", "--show", name}))
        << name;
  }
}

}  // namespace

}  // namespace nimsum::test
