#include <gmock/gmock.h>
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

class Parquet : public testing::Test {
 protected:
  void SetUp() override {
    if (shell.run("command -v duckdb").code != 0) GTEST_SKIP() << "duckdb is not on the PATH";
  }

  Shell shell;
};

TEST_F(Parquet, KeepsEveryValueAsItWas) {
  const std::string rows =
      R"({"id":"2024-01-02","piles":[1],"it's":{"a\"b":[1.5]},"mixed":1,"wide":-1}
{"id":"2024-01-03","piles":[18446744073709551615,9007199254740993],"it's":null,"mixed":"x","wide":18446744073709551615}
)";
  const std::string solve = "nimsum solve --keep all --show piles ";
  const std::string plain = shell.output(solve + "--json", rows);
  shell.output(solve + R"(-o "it's [a] *.parquet" && mv ./*.parquet "';.x" && gzip -k ./*.x)",
               rows);
  for (const char* source : {"./*.x", "<./*.x", "<(cat ./*.x)", "./*.gz"})
    EXPECT_EQ(shell.output(solve + "--json " + source), plain) << source;
  EXPECT_EQ(shell.output("nimsum convert --to parquet </dev/null | nimsum solve"), "");
}

TEST_F(Parquet, ServesEveryCommand) {
  shell.output(
      "echo .mode html >.duckdbrc; export HOME=$PWD; nimsum gen -q --count 50 --losing 0 -o "
      "g.parquet && nimsum solve g.parquet -o a.parquet && nimsum grade g.parquet --answers "
      "a.parquet --report r.parquet --to parquet && nimsum play g.parquet -o p.parquet");
  EXPECT_EQ(
      shell.output(
          R"(duckdb -csv -noheader -c "SELECT grade, count(*) FROM 'r.parquet' GROUP BY ALL")"),
      "correct,50\n");
  EXPECT_EQ(shell.output("nimsum solve p.parquet"), shell.output("nimsum solve g.parquet"));
}

TEST_F(Parquet, ACutFileIsAnErrorInDuckDbsWords) {
  const Outcome outcome =
      shell.run("nimsum gen -q --count 99 --to parquet | head -c 200 >cut; nimsum solve cut");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("cut: duckdb failed"), HasSubstr("magic bytes")));
}

TEST(WithoutDuckDb, ParquetIsAnErrorAndNoFileChanges) {
  const Shell shell;
  shell.write("in", "PAR1\x15\x04");
  shell.write("out.parquet", "old");
  shell.write("duckdb",
              "#!/bin/sh\ncase $5 in *COPY*) echo half; echo out of ducks >&2; exit 1;; esac");
  const std::string nimsum = "n=$(command -v nimsum); PATH=$PWD $n ";
  EXPECT_THAT(shell.run(nimsum + "solve in").err, HasSubstr("Parquet needs duckdb, which cannot"));
  EXPECT_THAT(shell.run("chmod +x duckdb; " + nimsum + "convert -o out.parquet", "1 2").err,
              HasSubstr("out of ducks"));
  EXPECT_THAT(shell.run("rm duckdb; " + nimsum + "convert -o out.parquet", "1 2").err,
              HasSubstr("duckdb-cli"));
  EXPECT_EQ(shell.read("out.parquet"), "old");
}

}  // namespace

}  // namespace nimsum::test
