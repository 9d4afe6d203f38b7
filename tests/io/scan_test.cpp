// The vector scans of text, JSON and CSV, each against plain code.
#include <gmock/gmock.h>

#include <random>
#include <regex>

#include "core/base/format.h"
#include "io/formats/json/json_scan.h"
#include "io/formats/json/json_syntax.h"
#include "io/scan/find.h"
#include "io/scan/plain_numbers.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

std::span<const Simd> scanning_sets() { return std::span(available_simd()).subspan(1); }

// The padding holds what would mislead a scan that looked at it.
Bytes with_padding(const std::string& text, char padding = '1') {
  Bytes bytes;
  append(bytes, text + std::string(kPadding, padding));
  bytes.resize(text.size());
  return bytes;
}

std::string drawn_text(std::mt19937_64& random, const std::vector<std::string>& pieces,
                       std::size_t most) {
  std::string text;
  for (std::size_t left = random() % most; left > 0; --left)
    text += pieces[random() % pieces.size()];
  return text;
}

TEST(LongText, IsUnescapedAsByThePlainPath) {
  std::mt19937_64 random(7);
  for (int round = 0; round < 500; ++round) {
    const std::string inside = drawn_text(random,
                                          {"a", "some words ", R"(\n)", R"(\\)", R"(\")", R"(\t)",
                                           R"(\u00e9)", R"(\ud83d\ude00)", R"(\ud83d)"},
                                          80);
    const Bytes json = with_padding(str::format("\"{}\"", inside), '\\');
    const Value value(ValueKind::string, view(json), true);
    Bytes plain;
    Bytes fast;
    for (const Simd simd : scanning_sets()) {
      EXPECT_GT(
          count_fast_path(FastPath::unescape,
                          [&] { EXPECT_EQ(long_text(simd, value, fast), value.text(plain)); }),
          0U);
    }
  }
}

TEST(PlainList, IsFoundJustWhereThereIsOne) {
  for (const Simd simd : scanning_sets()) {
    const auto scan = [simd](const std::string& text) {
      return NumberScans(simd).list(view(with_padding(text, ']')));
    };
    for (std::string before = "[1, "; before.size() < 300;
         before += before.size() % 5 == 0 ? "12, " : "1, ") {
      for (const char* good : {"0]", "10, 0, 200]", "18446744073709551615]"}) {
        EXPECT_EQ(scan(before + good + ",[1]"), (before + good).size()) << before << good;
      }
      for (const char* bad : {"]", "1", "01]", "1,]", ",1]", "1,,2]", "1 2]", "1, ]", "1.5]", "-1]",
                              "1, 02]", "\xb1]", "1\n]", "1,234]"}) {
        EXPECT_EQ(scan(before + bad), 0U) << before << bad;
      }
      std::string tight = before;
      std::erase(tight, ' ');
      EXPECT_EQ(scan(tight + "0]"), tight.size() + 2);
      for (const char* bad : {"01]", "1,]", "1,,2]", "1, 2]"})
        EXPECT_EQ(scan(tight + bad), 0U) << bad;
    }
  }
}

TEST(PlainCells, AreNumbersAndThenEmptyCells) {
  std::mt19937_64 random(1);
  const std::regex plain("([0-9]+(;[0-9]+)*);*");
  for (int round = 0; round < 500; ++round) {
    const std::string text = drawn_text(random, {"7;", "12345;", "0"}, 40) +
                             drawn_text(random, {";", ";", ";", "5", "x"}, 4);
    std::smatch found;
    const std::size_t wanted = std::regex_match(text, found, plain) ? found.length(1) : 0;
    for (const Simd simd : scanning_sets())
      ASSERT_EQ(NumberScans(simd).cells(view(with_padding(text)), ';'), wanted) << text;
  }
}

TEST(PlainNumbers, OneThatIsTooLargeIsBlamedAsEver) {
  for (const char* text :
       {"{\"piles\":[1]}\n{\"piles\":[2,18446744073709551616]}\n",
        "{\"piles\":[1]}\n{\"piles\":[2,18446744073709551616],\"limit\":-1}\n",
        "pile1,pile2\n1,\n2,18446744073709551616\n", "piles\n1\n2 18446744073709551616\n"}) {
    EXPECT_THAT(transcribe_both_ways(text, options_for()).text,
                testing::MatchesRegex("1 / [23]:[0-9]+: .*18446744073709551616.*"));
  }
}

TEST(MiddleOfLine, HasNoBreakAndNoComment) {
  for (const Simd simd : scanning_sets()) {
    const std::string numbers(200, '7');
    const auto look = [&] { EXPECT_TRUE(is_middle_of_line(simd, numbers + "\t8")); };
    EXPECT_EQ(count_fast_path(FastPath::long_line, look), 1U);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      for (const char* mark : {"\n", "\r", "#"})
        ASSERT_FALSE(is_middle_of_line(simd, std::string(numbers).replace(at, 1, mark))) << at;
    }
  }
}

TEST(FindWord, AgreesWithItsPlainTwin) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 500; ++round) {
    const std::string text = drawn_text(
        random, {"tale ", "TAKe", "t", "e", "................", "[", "{", "\xD4\xC1\xCB\xC5"}, 60);
    for (const char* word : {"take", "["}) {
      const std::size_t from = random() % (text.size() + 1);
      for (const Simd simd : scanning_sets()) {
        const auto search = [&] {
          EXPECT_EQ(find_word(simd, text, word, from), find_word(Simd::scalar, text, word, from));
        };
        ASSERT_EQ(count_fast_path(FastPath::word_search, search), 1U);
      }
    }
  }
}

TEST(FindAny, AgreesWithTheLibrary) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 500; ++round) {
    const std::string text =
        "." + drawn_text(random, {"<", "\x97", ".", std::string(40, '.'), std::string(70, '-')}, 8);
    const std::size_t from = random() % text.size();
    for (const Simd simd : scanning_sets()) {
      const auto search = [&] {
        EXPECT_EQ(find_any(simd, text, {'<', '[', '\x97'}, from),
                  text.find_first_of("<[\x97", from));
      };
      ASSERT_EQ(count_fast_path(FastPath::byte_search, search), 1U);
    }
  }
}

TEST(JsonBrackets, AreFoundWhereThePlainScanFindsThem) {
  std::mt19937_64 random(3);
  std::size_t found = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string text =
        "[" +
        drawn_text(random, {"{}", "[1]", R"("]\"")", R"("\\")", "\"\\\\\\\"}\"", "\n  ", "1234567"},
                   40) +
        drawn_text(random, {"]", "]", "\"", "\\", "\n"}, 5);
    for (const Simd simd : scanning_sets()) {
      const std::size_t length = JsonScans(simd).brackets(view(with_padding(text, ']')));
      found += length > 0 ? 1 : 0;
      ASSERT_TRUE(length == 0 || length == json_value_end(text, 0).end) << text;
    }
  }
  EXPECT_GT(found, 1000 * scanning_sets().size());
}

TEST(JsonBrackets, CutTheRecordsOfAnArray) {
  const auto read_it = [] {
    EXPECT_EQ(transcribe_both_ways(R"([{"piles":[1,2]}, [3]])", options_for()).text, "1 2 / 3");
  };
  EXPECT_EQ(count_fast_path(FastPath::json_brackets, read_it), scanning_sets().empty() ? 0U : 2U);
}

// The first record makes the pattern, and the second has its escapes on every side of a chunk's
// end.
TEST(JsonStrings, PassAPatternJustIfSimdjsonTakesThem) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 1500; ++round) {
    const std::string text =
        drawn_text(random,
                   {"word ", "x", "\\\\", "\\\"", "\\n", "\\t", "\\u00e9", "\\uD83d", "\u00e9"},
                   50) +
        drawn_text(random, {"\\", "\\u12", "\\u123", "\\x", "\t", "\xC3", "\"", "a"}, 2) +
        drawn_text(random, {"a", "g"}, 3);
    const std::string file = str::format(
        "{{\"piles\":[1],\"answer\":\"\"}}\n{{\"piles\":[2],\"answer\":\"{}\"}}\n", text);
    bool failed = false;
    const auto read_it = [&] { failed = transcribe_both_ways(file, options_for(), 64).failed; };
    const std::uint64_t matches = count_fast_path(FastPath::json_pattern, read_it);
    ASSERT_EQ(matches, failed ? 0U : 1U) << text;
  }
}

TEST(JsonPatterns, KeepUpWithManyShapesAndWithPathsIntoArrays) {
  std::string file;
  for (int i = 0; i < 2000; ++i) {
    file += str::format(R"({{"piles": [{}])", i);
    for (int key = 0; key < 5; ++key)
      file += (i >> key & 1) != 0 ? str::format(R"(, "k{}": 1)", key) : "";
    file += ", \"out\": [{\"text\": \"win\"}]}\r\n";
  }
  ReadOptions options = options_for();
  options.requested.fields.assign("answer=out.0.text", "--field");
  const auto read_it = [&] {
    EXPECT_THAT(transcribe_both_ways(file, options, 999).text,
                testing::EndsWith(R"(1999 answer "win")"));
  };
  EXPECT_EQ(count_fast_path(FastPath::json_pattern, read_it), 2000U - 32);
}

TEST(CsvMarks, GiveTheRowsAndCellsOfThePlainPath) {
  std::mt19937_64 random(5);
  ReadOptions options = options_for();
  options.errors.keep_going = true;
  std::uint64_t marked = 0;
  for (int round = 0; round < 500; ++round) {
    std::string file = "id,pile1,pile2,answer\n";
    for (int row = 0; row < 8; ++row) {
      file += drawn_text(random, {"a", " ", "1"}, 70) + ",3," + drawn_text(random, {"4"}, 3) +
              ",\"" + drawn_text(random, {"word", "\"\"", ",", "\r\n"}, 30) +
              drawn_text(random, {"\"", " ", "x"}, 2) + "\"\r\n";
    }
    marked +=
        count_fast_path(FastPath::csv_marks, [&] { transcribe_both_ways(file, options, 99); });
  }
  EXPECT_GT(marked, 2000U);
}

}  // namespace
}  // namespace nimsum::test
