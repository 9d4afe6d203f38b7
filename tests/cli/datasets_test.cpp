// `gen` and `convert`.
#include <gmock/gmock.h>

#include "core/games/registry.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

TEST(Gen, HasTheExactShareOfLostGamesForEveryRule) {
  const Shell shell;
  for (const GameEntry& entry : game_entries()) {
    for (const std::string play : {"", " --misere"}) {
      const GamePointer game = make_game(entry.example, Play::normal);
      const std::string limit = game->name() == "fibonacci" ? " --limit 1..3" : "";
      const std::string piles = game->traits().record.starts_with("n") ? " --pile-count 3,4" : "";
      EXPECT_EQ(shell.output("nimsum gen --count 30 --size 1..9 --losing 0.37 --to jsonl --game " +
                             game->name() + play + limit + piles +
                             " | nimsum solve --show piles | grep -c '^lose\t[1-9]\\( [1-9]\\)*$'"),
                "11\n")
          << game->name() << play;
    }
  }
}

TEST(Gen, BuildsLostGamesInHugeAndNarrowRanges) {
  const Shell shell;
  for (const char* flags :
       {"nim --size 1000000000000..1000000000100 --pile-count 2,3",
        "moore:3 --size 5000..6000 --pile-count 4..9", "wythoff --size 1..18446744073709551615",
        "fibonacci --size 1000000000..1134903170",
        "bash --size 1..1000000000000 --limit 1000000000",
        "sherlock --size 1..1000000000 --pile-count 2,5"}) {
    EXPECT_EQ(shell.output(std::string("nimsum gen --losing 1 --to piles --game ") + flags +
                           " | nimsum solve | uniq"),
              "lose\t-\n")
        << flags;
  }
  EXPECT_THAT(shell.run("nimsum gen --pile-count 1 --losing 0.5").err,
              HasSubstr("no lost position"));
}

TEST(Gen, HidesTheLabelFromEveryPlace) {
  // The piles that make a position lost are not distributed as the others are.
  const std::string counts = Shell().output(
      "nimsum gen --game moore:2 --count 3000 --pile-count 3,4 --size 1..1000 --losing 1 --layout "
      "lines | "
      "awk 'NF == 4 { n++; for (i = 1; i <= 4; i++) sum[i] += $i } "
      "END { for (i = 2; i <= 4; i++) print (sum[i] > 0.9 * sum[1] && sum[i] < 1.1 * sum[1]) }'");
  EXPECT_EQ(counts, "1\n1\n1\n");
}

TEST(Gen, DoesNotShrinkLostGames) {
  // All lost pairs of Wythoff up to 1000 average 405; a winning move leaves about 290.
  for (const auto& [game, least] : std::vector<std::pair<std::string, int>>{
           {"wythoff", 390}, {"sherlock --pile-count 2", 390}, {"moore:2", 470}, {"nim", 470}}) {
    const std::string mean =
        Shell().output("nimsum gen --count 3000 --size 1..1000 --losing 1 --layout lines --game " +
                       game + " | tr ' ' '\\n' | awk '{ sum += $1 } END { print int(sum / NR) }'");
    EXPECT_GT(std::stoi(mean), least) << game;
  }
}

TEST(Gen, GivesTheSameBytesForASeed) {
  const Shell shell;
  EXPECT_EQ(shell.output("nimsum gen --count 3 --pile-count 2..4 --losing 0.5 --seed 7"),
            "3\n2\n91 91\n3\n47 14 33\n4\n87 55 88 33\n");
  EXPECT_NE(shell.output("nimsum gen --seed 1"), shell.output("nimsum gen --seed 2"));
}

TEST(Convert, RoundTripsBetweenAllFormats) {
  const Shell shell;
  for (const char* flags :
       {"nim --size 0..255", "bash --size 0..65535", "moore --size 0..4294967295 --misere",
        "subtract --size 0..18446744073709551615", "nim --pile-count 1,70000 --count 4"}) {
    const std::string spec = std::string(flags).substr(0, std::string(flags).find(' '));
    const std::string rule =
        " --game " + spec + (std::string(flags).ends_with("misere") ? " --misere" : "");
    const std::string script =
        "nimsum gen --count 200 -o first.jsonl --game " + std::string(flags) + "\n" +
        "last=first.jsonl; for next in a.csv b.piles.gz c.txt.zst d.piles e.csv.gz f.txt g.jsonl; "
        "do\n"
        "  nimsum convert -j 3 --block-size 999 --layout counted $last -o $next" +
        rule +
        "; last=$next; done\n"
        "cmp first.jsonl g.jsonl; gzip -dc b.piles.gz | cmp - d.piles; zstd -dc c.txt.zst | cmp - "
        "f.txt\n"
        "for layout in eof zero lines; do nimsum convert d.piles --to-layout $layout" +
        rule +
        " |\n"
        "  nimsum convert --layout $layout --json" +
        rule + " | cmp - first.jsonl; done; echo same";
    EXPECT_EQ(shell.output(script), "same\n") << flags;
  }
}

TEST(Convert, CarriesIdsAndAnswersThroughCsv) {
  const std::string games =
      R"({"id":"=1,\"\n","game":"nim","piles":[],"answer":"' take 2"})"
      "\n"
      R"({"id":"'-","game":"subtract:1,3","misere":true,"piles":[2],"answer":{"take":1}})"
      "\n";
  EXPECT_EQ(Shell().output("nimsum convert --to csv | nimsum convert --to jsonl", games), games);
}

TEST(Convert, DropsNothingSilently) {
  const Shell shell;
  const Outcome limit = shell.run("nimsum convert", R"({"game":"fibonacci","piles":9,"limit":2})");
  EXPECT_EQ(limit.code, 2);
  EXPECT_THAT(limit.err, HasSubstr("would drop the limit"));
  const Outcome fields =
      shell.run("nimsum convert", R"({"id":1,"model":"m","game":"kayles","piles":9})");
  EXPECT_EQ(fields.out, "1\n1\n9\n");
  EXPECT_THAT(fields.err,
              testing::AllOf(HasSubstr("field id"), HasSubstr("'model'"), HasSubstr("--game")));
  EXPECT_THAT(shell.run("nimsum convert --game wythoff --to-layout zero -q", "0 0").err,
              HasSubstr("end mark"));
  EXPECT_EQ(shell.run("nimsum convert -o x.npy", "1 2").code, 2);
}

TEST(Convert, WritesTheGoldenFileOfThisVersion) {
  EXPECT_EQ(Shell().output("nimsum convert $SOURCE/tests/data/version1.jsonl --to piles"),
            read_file(source_path("tests/data/version1.piles")));
}

}  // namespace
}  // namespace nimsum::test
