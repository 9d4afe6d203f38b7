// Files as NumPy, R, pandas and spreadsheets write them.
#include <gmock/gmock.h>

#include "core/base/format.h"
#include "io/base/number.h"
#include "tests/support/shell.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

struct Reading {
  std::string file;
  std::string games;
  std::size_t notes = 0;
};

// Under --strict, just the files that get a note are refused.
void expect_readings(const std::vector<Reading>& readings, ReadOptions options = options_for()) {
  for (const auto& [file, games, notes] : readings) {
    options.errors.strict = false;
    const Transcript result = transcribe_both_ways(file, options);
    EXPECT_EQ(result.text, games) << file;
    EXPECT_EQ(result.notes.size(), notes) << file;
    options.errors.strict = true;
    const Transcript strict = transcribe_both_ways(file, options);
    EXPECT_TRUE(strict.notes.empty()) << file;
    EXPECT_EQ(strict.text.find("refused by --strict") != std::string::npos, notes > 0) << file;
  }
}

std::string refusal_of(const std::string& file, const ReadOptions& options = options_for()) {
  const Transcript result = transcribe_both_ways(file, options);
  return result.failed ? result.text : "not refused: " + result.text;
}

TEST(Headers, MayStandInAComment) {
  expect_readings({
      {"#,pile1,pile2\n1,3,4\n#2,5,6\n", "3 4 / 5 6"},
      {"# made by hand\n# x,pile1,pile2\n1,3,4\n# the end\n", "3 4"},
      {"# x pile1 pile2\n1 3 4\n", "3 4"},
      {"# x,pile1,pile2\n1.0e+00 3.0e+00 4.0e+00\n", "3 4"},
      {"#;piles\n1;3 4\n", "3 4"},
      {"# n piles\n3 4\n", "3 4"},
      {"# n, piles\n3 4\n", "3 4"},
      {"# pile1 pile2 ... pileN\n7 4 5 6\n", "7 4 5 6"},
      {"# pile1,pile2\n{\"piles\":[3,4],\"x\":1}\n", "3 4"},
  });
}

TEST(Headers, MayHaveAHintOrALineBreak) {
  expect_readings({{"sep=|\nx|piles\na,b|3 4\n||\n", "3 4"},
                   {"piles,\"a\nb\"\n3 4,x\n", "3 4"},
                   {"\"a\r\nb\",pile1,pile2\r\nx,3,4\r\n", "3 4"}});
}

TEST(EmptyCells, KeepThePilesNumbers) {
  expect_readings({
      {"pile1,pile2,pile3\n3,,5\n", "3 0 5", 1},
      {"pile1,pile2,pile3,limit\nNA,nan,5,NA\n", "0 0 5", 1},
      {"pile1,pile2,pile3\n3,NULL,<NA>\n", "3"},
      {"3,,5\n7,1,,\n", "3 0 5 / 7 1", 1},
      {",4,5\n3;;;100\n", "0 4 5 / 3 0 0 100", 1},
      {"7,,5,100\n", "7 0 5 100", 1},
      {"3.0 nan 5.0\n", "3 0 5", 1},
      {"3 4 NA NA\n5 NA NA NA\n", "3 4 / 5"},
  });
  ReadOptions members = options_for();
  members.requested.fields.assign("piles=a,b,c", "--field");
  expect_readings({{R"({"a":3,"b":NaN,"c":5})", "3 0 5", 1}, {R"({"a":3,"b":null,"c":"NA"})", "3"}},
                  members);
}

TEST(EmptyCells, AreRefusedWhereAZeroWouldChangeTheGame) {
  for (const char* game : {"staircase", "sherlock", "wythoff"}) {
    EXPECT_THAT(refusal_of("pile1,pile2\n,5\n", options_for(game)),
                HasSubstr("2:1: column 'pile1': it has no value"));
    EXPECT_THAT(refusal_of("3,,5\n", options_for(game)), HasSubstr("1:4: cell 2: it has no value"));
  }
  EXPECT_THAT(refusal_of("3,,5\n", options_for("bash")), HasSubstr("cell 2: it has no value"));
  for (const char* list : {"3,,5", "[3, nan, 5]", "3 NA"}) {
    EXPECT_THAT(refusal_of(str::format("piles\n\"{}\"\n", list)), HasSubstr("2:2: column 'piles'"));
  }
}

TEST(Floats, AreReadOnlyWhereNothingWasRounded) {
  expect_readings({{"7.000000000000000000e+00 9.007199254740991000e+15 0.0e+00 30e-1\n",
                    "7 9007199254740991 0 3"},
                   {"1e+05 1.5E3\n", "100000 1500", 1},
                   {"pile1\n1e+05\n", "100000", 1},
                   {"piles\n[1.e+05 2.]\n", "100000 2", 1},
                   {"{\"piles\":[1e5,2.0]}", "100000 2", 1}});
  for (const char* number : {"1.23457E+11", "100e3", "1e16", "9007199254740992.0"}) {
    for (const std::string& file : {str::format("5 {}", number), str::format("pile1\n{}", number),
                                    str::format("[[{}]]", number)}) {
      EXPECT_THAT(refusal_of(file), HasSubstr("rounded"));
    }
  }
}

TEST(Floats, AreExactInAFlag) {
  EXPECT_EQ(read_number("1.8446744073709551615e19", NumberSyntax::flag), kLargestPile);
  EXPECT_EQ(read_number("1.23457e11", NumberSyntax::flag), 123457000000U);
  for (const char* bad :
       {"1.9e19", "1e99999999999999999999", "1.5e0", "1e", "e5", "1.000", "-1e3"}) {
    EXPECT_EQ(read_number(bad, NumberSyntax::flag), std::nullopt) << bad;
  }
  EXPECT_EQ(options_for("bash:1e9").rules->default_game()->name(), "bash:1000000000");
}

TEST(Cells, ReadAsLibrariesPrintThem) {
  for (const char* cell : {"[3\n 4]", "[np.int64(3), np.uint8(4)]", "array([3, 4], dtype=uint64)",
                           "tensor([3., 4.])", "c(3, 4)", "{3,4}", "(3, 4,)"}) {
    expect_readings({{str::format("piles\n\"{}\"\n", cell), "3 4"}});
  }
  EXPECT_THAT(refusal_of("piles\n[1 2 ... 9]\n"), HasSubstr("'...' is not a number"));
}

TEST(UnreadValues, MayBeAnything) {
  expect_readings(
      {{"{\"x\":NaN,\"piles\":[3]}\n{\"x\":-Infinity,\"piles\":[4]}\n{\"x\":[Infinity],\"piles\":5}"
        "\n",
        "3 / 4 / 5"}});
  ReadOptions options = options_for();
  options.shape.record = Record("skip skip pile pile skip");
  expect_readings({{"ann easy 3 4 -1\nbob,\"a, b\",5,6,\n7,,1,2,1e99\n", "3 4 / 5 6 / 1 2"}},
                  options);
  EXPECT_THAT(refusal_of("1 1 3 4 1\n1 1 3 x 1\n", options),
              HasSubstr("3 4 / 2:7: 'x' is not a number"));
  options.shape.record = Record("n skip piles");
  options.shape.layout = Layout::counted;
  expect_readings({{"2\n2 -1\n3 4\n1 x\n5\n", "3 4 / 5"}}, options);
}

TEST(Rules, UnderAnotherNameGetANote) {
  expect_readings({{"{\"piles\":[1]}\n{\"piles\":[2],\"isMisere\":true}\n", "1 / 2", 1},
                   {"piles,Max Take,game_type\n1,3,bash\n", "1", 2},
                   {R"({"piles":[1],"misere":false,"is_misere":true,"model":"m"})", "1"}});
  ReadOptions options = options_for();
  options.requested.fields.assign("misere=", "--field");
  expect_readings({{R"({"piles":[1],"is_misere":true})", "1"}}, options);
  options.shape.record = Record("skip pile");
  options.shape.record_is_explicit = true;
  expect_readings({{R"({"piles":[1,2]})", "1 2", 1}}, options);
}

TEST(Rules, BehindTheGamesAreRefusedBeforeAnyOfThem) {
  EXPECT_THAT(refusal_of("{\"games\":[[1,1]],\n\"n\":1,\"limit\":2}"),
              testing::StartsWith("1:1: \"limit\" stands beside"));
}

TEST(Notes, AreErrorsUnderStrictWithTheirPlace) {
  ReadOptions options = options_for();
  options.errors.strict = true;
  EXPECT_THAT(refusal_of("\nTraceback here\n{\"piles\":[1]}\n", options),
              testing::StartsWith("2:1: refused by --strict: skipped 1 title"));
  EXPECT_THAT(refusal_of("5 7\n1,234\n", options),
              testing::StartsWith("2:1: refused by --strict: the separators"));
  expect_readings({{"5 7\n1,234\n", "5 7 / 1 234", 1},
                   {"3\n3 6 9\n", "3 6 9", 1},
                   {"3 4\n0 0\n", "3 4 / 0 0", 1}});
}

TEST(LongLines, HideNothingAtACut) {
  ReadOptions options = options_for();
  options.shape.layout = Layout::lines;
  for (options.tuning.longest_line = 8; options.tuning.longest_line < 40;
       ++options.tuning.longest_line) {
    for (const char* end : {"1,000 6", "1,234", "1\u202F000"}) {
      EXPECT_THAT(refusal_of(str::format("7 7 7 7 7 7 7 7 7 7 {}\n", end), options),
                  HasSubstr("thousands"))
          << options.tuning.longest_line;
    }
    EXPECT_EQ(transcribe_both_ways("1,2,3,4,5,,,6,NA,7,,\n8,9\n", options).text,
              "1 2 3 4 5 0 0 6 0 7 / 8 9");
  }
}

TEST(Archives, MayBePadded) {
  const std::string games = "3 4 5 / 1 2 3 / 7 7 0 / 1000 2000 70000";
  const std::string gzip = read_file(source_path("samples/formats/games.jsonl.gz"));
  const std::string zstd = read_file(source_path("samples/formats/games.txt.zst"));
  const std::string skippable("\x5E\x2A\x4D\x18\x01\0\0\0x", 9);
  EXPECT_EQ(transcribe_both_ways(gzip + std::string(512, '\0'), options_for()).text,
            transcribe(gzip, options_for()).text);
  expect_readings({{skippable + zstd + skippable, games}});
  EXPECT_THAT(refusal_of(gzip + std::string(9, '\0') + "junk"), HasSubstr("damaged gzip"));
}

TEST(ForeignFormats, AreNamedWithARemedy) {
  EXPECT_THAT(refusal_of("\xFD\x37zXZ"), HasSubstr("xz -dc"));
  EXPECT_THAT(refusal_of("BZh91AY&SY"), HasSubstr("bzip2 -dc"));
  EXPECT_THAT(refusal_of("PK\x03\x04"), HasSubstr(".xlsx"));
}

TEST(EmptyCells, BetweenTabsGetANote) {
  for (const auto& [text, games, notes] :
       std::vector<std::tuple<std::string, std::string, std::size_t>>{
           {"3\t\t3\n1\t2\t3\n", "3 3 / 1 2 3", 1},
           {"7\t7\r\n\t\t4\t5\r\n", "7 7 / 4 5", 1},
           {"7\t7\t\t\n\t4\t5\n", "7 7 / 4 5", 0},
           {"1\t2\t3\n3\t\t3.0\n", "1 2 3 / 3 3", 1},
           {"7\t7\n\t\t3\n", "7 7 / 3", 1},
           {R"({"piles":"3\t\t3"})", "3 3", 1},
           {"7 7\t\t8\n", "7 7 8", 0},
           {"2\n2\t\t7\t7\n1\t\t5\n", "7 7 / 5", 0}}) {
    const Transcript read = transcribe_both_ways(text, options_for());
    EXPECT_EQ(read.text, games);
    EXPECT_EQ(read.notes.size(), notes) << text;
  }
  ReadOptions strict = options_for();
  strict.errors.strict = true;
  EXPECT_THAT(transcribe_both_ways("7\t7\n3\t\t3\n", strict).text,
              testing::StartsWith("7 7 / 2:4: refused by --strict: two tabs"));
}

TEST(Cells, WithWhatMayBeThousandsGetTheNoteThatTextGets) {
  for (const char* text : {"7 0001 1 000 5\n", R"({"piles":"1 000 5"})", "piles\n1 000 5\n",
                           "id,piles\n1,[1 000]\n", "7 5 000."}) {
    EXPECT_THAT(transcribe_both_ways(text, options_for()).notes,
                testing::ElementsAre(testing::HasSubstr("000 was read")))
        << text;
  }
  EXPECT_THAT(transcribe_both_ways("piles\n1000 0 5\n", options_for()).notes, testing::IsEmpty());
}

}  // namespace
}  // namespace nimsum::test
