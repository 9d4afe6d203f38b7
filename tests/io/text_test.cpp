#include <gmock/gmock.h>

#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Transcript read_text(const std::string& text, const std::string& spec = "nim",
                     std::optional<Layout> layout = std::nullopt, const std::string& record = "") {
  ReadOptions options = options_for(spec);
  options.shape.layout = layout;
  if (!record.empty()) options.shape.record = Record(record);
  return transcribe_both_ways(text, options);
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(AutoLayout, FollowsTheDocumentedRule) {
  struct Case {
    std::string text, spec, games;
    std::size_t notes;
  };
  for (const Case& test : std::vector<Case>{
           {"3 4 5", "nim", "3 4 5", 0},
           {"2\n3\n2 3 2\n2\n2 1\n", "nim", "2 3 2 / 2 1", 0},
           {"2\n2 1 1\n2 1 0\n", "nim", "1 1 / 1 0", 0},
           {"3\n3 6 9\n", "nim", "3 6 9", 1},
           {"3\n1\n1\n1\n", "nim", "1 1 1", 1},
           {"2 45 45\n", "nim", "2 45 45", 1},
           {"1000 1\n1 100\n", "bash", "1000 limit 1 / 1 limit 100", 0},
           {"2\n1000 1\n1 100\n", "bash", "1000 limit 1 / 1 limit 100", 0},
           {"3\n2\n3\n4\n", "fibonacci", "2 / 3 / 4", 1},
           {"1\n2\n3\n4\n5\n", "fibonacci", "1 / 2 / 3 / 4 / 5", 1},
           {"3 5\n0 0\n", "wythoff", "3 5 / 0 0", 1},
           {"3 2\n1 2 3\n", "moore", "2 limit 3 / 2 3 limit 1", 1},
           {"5,234\n", "nim", "5 234", 1},
           {"5 000\n", "nim", "5 0", 1},
           {"7\u202F500\n", "nim", "7 500", 1},
           {"7\u00A0500\n7\u00A05\n", "nim", "7 500 / 7 5", 0},
           {"7 500\t12 250\n", "nim", "7 500 12 250", 1},
           {"7 500\t12 25\n", "nim", "7 500 12 25", 0},
           {"[2]\n[5]\n[7]\n# three\n", "nim", "2 / 5 / 7", 0},
           {"[1,2]\n[]\n[3]\n", "nim", "1 2 / none / 3", 0},
           {"0,1\n3,4\n", "nim", "0 1 / 3 4", 1},
           {"Three small games\n\n2026 was\n", "nim", "3:6: 'was' is not a number", 1},
           {"My own games\n3 4\n", "nim", "3 4", 1},
           {"0\n", "nim", "", 1},
           {"", "nim", "", 0},
           {"[]", "nim", "", 0},
       }) {
    const Transcript result = read_text(test.text, test.spec);
    EXPECT_EQ(result.text, test.games) << test.text;
    EXPECT_EQ(result.notes.size(), test.notes) << test.text;
  }
}

TEST(AutoLayout, RefusesWhatIsAmbiguous) {
  EXPECT_THAT(read_text("2 45 45\n3 3 6 9\n").text,
              testing::AllOf(HasSubstr("--layout eof"), HasSubstr("--layout lines")));
  EXPECT_THAT(read_text("5\n3\n2 3 2\n2\n2 1\n").text,
              StartsWith("2 3 2 / 2 1 / 6:1: 5 games announced, 2 found"));
  EXPECT_THAT(read_text("3\n2 1 1\n2 1 0\n").text,
              StartsWith("1 1 / 1 0 / 4:1: 3 games announced, 2 found"));
  EXPECT_THAT(read_text("only a title\n").text, HasSubstr("no game follows"));
  EXPECT_THAT(read_text("[9007199254740993.0,2]\n[1,2]\n").text, StartsWith("1:2: "));
  ReadOptions typed = options_for();
  typed.tuning.line_buffered = true;
  EXPECT_THAT(transcribe("3\n1 2 3\n", typed).text, HasSubstr("lone number"));
}

TEST(AutoLayout, JudgesByTheFirstMebibyte) {
  const std::string piles = repeated("77 ", 500'000);
  EXPECT_EQ(transcribe("500000\n" + piles, options_for()).text + " ", piles);
  EXPECT_THAT(transcribe("600000\n" + repeated("7\n", 600'000), options_for("fibonacci")).text,
              HasSubstr("more than a MiB"));
  EXPECT_THAT(transcribe(repeated("7\n", 600'000), options_for("fibonacci")).text,
              StartsWith("7 / 7 / "));
}

TEST(Text, ReadsEveryLayoutAndRecord) {
  EXPECT_EQ(read_text("2 1\n5 0", "nim", Layout::counted).text, "5 / none");
  EXPECT_EQ(read_text("2 4\n5 1 6", "nim", Layout::eof).text, "4 5 / 6");
  EXPECT_EQ(read_text("1 0 2 4 5 0", "nim", Layout::zero).text, "0 / 4 5");
  EXPECT_EQ(read_text("0 3\n0 0\n", "wythoff", Layout::zero).text, "0 3");
  EXPECT_EQ(read_text("3 2 7 8 9\n0 0", "moore", Layout::zero).text, "7 8 9 limit 2");
  EXPECT_EQ(read_text("2 4\n2 3", "subtract", Layout::eof, "set_size pile set").text, "4 set 2 3");
  EXPECT_EQ(read_text("1 9 2 9\n3 9 4 9", "nim", Layout::lines, "pile skip pile skip").text,
            "1 2 / 3 4");
  EXPECT_EQ(read_text("17 4", "fibonacci", std::nullopt, "pile limit").text, "17 limit 4");
  EXPECT_EQ(read_text("[10, 3]\n", "bash").text, "10 limit 3");
  EXPECT_EQ(read_text("[2, 5, 5]\n", "nim", std::nullopt, "n piles").text, "5 5");
  for (const char* bad :
       {"", "n", "piles n", "n piles pile", "piles limit", "pile heap", "pile limit limit"}) {
    EXPECT_THROW(Record{bad}, Error) << bad;
  }
}

TEST(Text, ReadsUntidyFilesAsClean) {
  using namespace std::string_literals;
  for (const std::string& text : std::vector<std::string>{
           "3 4 5\r\n7 1\r\n", "3 4 5\r7 1\r", "\xEF\xBB\xBF"s + "3 4 5\n7 1",
           "\xFF\xFE"s + "3\0 \0"s + "4\0 \0"s + "5\0\n\0"s + "7\0 \0"s + "1\0"s,
           "\xFE\xFF\0"s + "3\0 \0"s + "4\0 \0"s + "5\0\n\0"s + "7\0 \0"s + "1",
           "3\t4\u00A05\n7\u30001\n", "\n\n  3 4 5  \n\n7 1\n\n", "3 4 5\n7 1\n\x1A",
           "# games\n3 4 5 # first\n7 1#\n", "+3 004 5.0\n7.00 1\n", "3,4,5\n7;1\n",
           "(3, 4, 5)\n[7 1]\n", "[3,4,5]\n(7,1)\n", "3\uFF0C4\uFF0C5\n\uFF17 \uFF11\n",
           "3,4,5\n7,1,\n,,\n"}) {
    const Transcript result = read_text(text);
    EXPECT_EQ(result.text, "3 4 5 / 7 1") << text;
    EXPECT_EQ(result.notes.size(), 0U) << text;
  }
}

TEST(Text, NamesThePlaceAndCauseOfABadNumber) {
  for (const auto& [line, error] : std::vector<std::pair<std::string, std::string>>{
           {"4 -1", "2:3: '-1' is negative"},
           {"4 \u22121", "2:3: '-1' is negative"},
           {"\u00A04 1.5", "2:4: '1.5' is not a whole number"},
           {"1.23e9", "2:1: '1.23e9' has an exponent in place of its last digits"},
           {"9007199254740992.0", "2:1: '9007199254740992.0' is a decimal of 2^53 or more"},
           {"[1,,2]", "2:5: the list has an empty place"},
           {"18446744073709551616", "2:1: '18446744073709551616' is too large"},
           {"30000000000000000000", "2:1: '30000000000000000000' is too large"},
           {"4 five", "2:3: 'five' is not a number"},
           {"1,000", "2:3: a number seems to have a thousands separator"},
           {"1.000", "2:1: '1.000' seems to have a thousands separator"},
           {"1,234 5,678", "2:7: a number seems to have a thousands separator"},
           {"1\u202F000", "2:3: a number seems to have a thousands separator"},
           {"7\u202F500\t12\u202F250", "2:7: a number seems to have a thousands separator"},
           {"7 500;12 250", "2:7: a number seems to have a thousands separator"},
           {"[]", "2:2: the list is empty"},
           {"1,5;2,5", "2:5: commas are mixed"},
           {"[1 2", "2:5: the line ends without its ']'"},
       }) {
    EXPECT_THAT(read_text("7 1\n" + line + "\n2 2\n").text, StartsWith("7 1 / " + error));
  }
  EXPECT_THAT(read_text("1 5 1 1,000", "nim", Layout::eof).text,
              StartsWith("5 / 1:8: ',' among the numbers"));
}

TEST(Text, NamesWhatIsMissingOrLeftOver) {
  EXPECT_EQ(read_text("1 5\n 4 1\n2", "nim", Layout::eof).text,
            "5 / 2:2: 4 piles announced, 2 found");
  EXPECT_EQ(read_text("1\n1 5\n6", "nim", Layout::counted).text,
            "5 / 3:1: numbers are left over after the 1 game announced");
  EXPECT_THAT(read_text("1 5\n", "nim", Layout::zero).text,
              StartsWith("5 / 2:1: the input ends without its end mark"));
  EXPECT_THAT(read_text("0 1", "nim", Layout::zero).text, StartsWith("1:3: numbers are left over"));
  EXPECT_THAT(read_text("1 2 3", "wythoff", Layout::lines).text,
              StartsWith("1:5: too many numbers"));
  EXPECT_THAT(read_text("1000000001 1", "nim", Layout::eof).text,
              HasSubstr("the limit is 1000000000"));
}

TEST(Text, CutsLongLinesAnywhere) {
  ReadOptions options = options_for();
  options.shape.layout = Layout::lines;
  options.errors.keep_going = true;
  for (options.tuning.longest_line = 8; options.tuning.longest_line < 40;
       ++options.tuning.longest_line) {
    EXPECT_EQ(transcribe_both_ways("[11, 22, 33, 44, 55, 66] # 7 8 9 10 11 12 13 14\r\n"
                                   "1 2 3 4 5 6 7 8 x 9 10 11 y\n1\u30002\u30003\u30004\u30005\n",
                                   options)
                  .text,
              "11 22 33 44 55 66 / 2:17: 'x' is not a number / 1 2 3 4 5");
  }
}

}  // namespace
}  // namespace nimsum::test
