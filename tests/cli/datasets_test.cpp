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
      const std::string limit = game->name().starts_with("fibonacci") ? " --limit 1..3" : "";
      const std::string piles = game->inputs().record.starts_with("n") ? " --pile-count 3,4" : "";
      EXPECT_EQ(shell.output("nimsum gen --count 30 --size 1..9 --losing 0.37 --to jsonl --game " +
                             game->name() + play + limit + piles +
                             " | nimsum solve --show piles | grep -c '^lose\t[1-9]\\( [1-9]\\)*$'"),
                "11\n")
          << game->name() << play;
    }
  }
}

TEST(Gen, KeepsSetsApart) {
  const Shell shell;
  EXPECT_EQ(shell.output(R"(f='--pile-count 2 --size 1..4 --layout lines'
    nimsum gen $f --unique --count 5 -o a.csv; nimsum gen $f --all --losing 1 -o b.gz
    nimsum gen $f --all --unique --exclude a.csv --exclude b.gz > rest
    nimsum gen $f -q --count 200 --exclude a.csv --exclude b.gz | awk '$1 > $2 { $0 = $2 " " $1 } 1' | sort -u | cmp - <(sort rest)
    nimsum convert -q a.csv b.gz rest --to-layout lines | awk '$1 > $2 { $0 = $2 " " $1 } 1' | sort -u | wc -l)"),
            "10\n");
  EXPECT_THAT(shell.run("nimsum gen --exclude a.csv -o a.csv").err,
              testing::HasSubstr("would replace an input"));
}

TEST(Gen, ListsLimitsAndWritesAFileForEachSeed) {
  const Shell shell;
  EXPECT_EQ(shell.output("nimsum gen --all --game bash --size 1..2 --limit 2,5 --count 3"),
            "3\n1 2\n1 5\n2 2\n");
  EXPECT_EQ(shell.output("nimsum gen --judge cf-832a --size 7 --limit 2"), "7 2\n");
  EXPECT_EQ(shell.output("nimsum gen --seed 4..5,9 -o 'a/b/{seed}.in'; nimsum gen --seed 9 | cmp - "
                         "a/b/9.in; ls a/b"),
            "4.in\n5.in\n9.in\n");
}

TEST(Gen, HasEdgeCasesAtAnySize) {
  const std::string games = Shell().output(
      "nimsum gen --count 400 --pile-count 2..3 --size 1..1e18 --edge 1 --layout lines");
  for (const char* line :
       {"\n1 1 1\n", "\n1000000000000000000 1000000000000000000\n", "4294967296"})
    EXPECT_THAT(games, testing::HasSubstr(line));
}

TEST(Gen, SaysWhatIsWrongOrDoubtful) {
  for (const auto& [flags, said] :
       {std::pair("--unique --pile-count 3 --count 1e9", "only 171700 different"),
        {"--unique --game wythoff --size 1..1e4 --losing 1 --count 5000", "only 3820 different"},
        {"--all", "the limit is 10^9"},
        {"--all --near", "--near has no meaning"},
        {"--all --losing 0.5", "--losing 1"},
        {"--near --size 1 --pile-count 2", "leave out --near"},
        {"--unique --game fibonacci --size 2..1e18 --losing 1 --count 90", "only 85 different"},
        {"--seed 1..2", "{seed}"},
        {"--count 50 --size 1..2", "--unique prevents"}})
    EXPECT_THAT(Shell().run(std::string("nimsum gen ") + flags).err, testing::HasSubstr(said))
        << flags;
  EXPECT_EQ(Shell().run("nimsum gen --count 50000 --size 1..1000").err, "");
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

TEST(Convert, KeepsADashThatIsText) {
  EXPECT_EQ(Shell().output("nimsum convert --to csv | nimsum convert --to jsonl",
                           R"({"id":"-","piles":[1],"answer":"-"})"),
            R"({"id":"-","game":"nim","piles":[1],"answer":"-"})"
            "\n");
}

TEST(Convert, WritesTheRecordThatIsAskedFor) {
  const Shell shell;
  EXPECT_EQ(shell.output("nimsum convert --game bash --layout lines --to-layout eof "
                         "--to-record 'limit pile'",
                         "10 3\n7 2\n"),
            "3 10\n2 7\n");
  EXPECT_THAT(shell.run("nimsum convert --to-record 'pile pile'", "3 4 5").err,
              testing::HasSubstr("--to-record"));
}

}  // namespace
}  // namespace nimsum::test
