// Piles and rules in records, on their fast paths and on the plain ones.
#include <gmock/gmock.h>

#include <random>

#include "core/base/format.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

std::string in_json_string(std::string_view piles) {
  return str::format("{{\"piles\":[1]}}\n{{\"piles\":\"{}\"}}\n", piles);
}

std::string in_csv_cell(std::string_view piles) {
  return str::format("id,piles\n,1\n,\"{}\"\n", piles);
}

TEST(PlainNumbers, ReadEveryOrdinaryListInAStringOrCell) {
  for (const char* piles : {"30 4 5", "30,4,5", "30, 4, 5", "30;4;5", "(30, 4, 5)", "[30  4  5]",
                            "[30. 4. 5.]", "30.0 4.0 5.0", "(30.0, 4.0, 5.0,)"}) {
    for (const std::string& file : {in_json_string(piles), in_csv_cell(piles)}) {
      const auto read = [&file] {
        EXPECT_EQ(transcribe_both_ways(file, options_for()).text, "1 / 30 4 5") << file;
      };
      EXPECT_GT(count_fast_path(FastPath::plain_numbers, read), 0U) << file;
    }
  }
}

// Numbers and gaps that are mostly of one ordinary kind, with a few that need a note or an error.
std::string draw_list(std::mt19937_64& random) {
  static const std::vector<std::string> kGaps{" ",  ",",  ", ", ";",     "  ",
                                              "; ", " ,", ",,", "\u00A0"};
  static const std::vector<std::string> kEndings{"", "", ".0", ".", ".00", ".000", ".5", "e3"};
  static const std::vector<std::string> kOdd{
      "000", "007", "-1", "", "9007199254740993", "18446744073709551615", "18446744073709551616"};
  const auto any = [&random](const std::vector<std::string>& all) {
    return all[random() % all.size()];
  };
  const auto rarely = [&random] { return random() % 40 == 0; };
  const std::string& gap = kGaps[random() % 4];
  const std::string& ending = kEndings[random() % 4];
  std::string list;
  for (std::size_t count = 1 + random() % (random() % 2 == 0 ? 3 : 40); count > 0; --count) {
    list += rarely() ? any(kOdd) : std::to_string(random() % 100'000 >> random() % 17);
    list += rarely() ? any(kEndings) : ending;
    if (count > 1) list += rarely() ? any(kGaps) : gap;
  }
  return list;
}

TEST(PlainNumbers, AgreeWithTheLexerOnGamesNotesAndErrors) {
  std::mt19937_64 random(5);
  const auto read_all = [&random] {
    for (int round = 0; round < 1500; ++round) {
      const std::string list = draw_list(random);
      const std::string piles = round % 3 == 0   ? list
                                : round % 3 == 1 ? "[" + list + "]"
                                                 : "(" + list + ")";
      for (const std::string& file : {in_json_string(piles), in_csv_cell(piles),
                                      str::format("{{\"piles\":[1]}}\n{{\"piles\":[{}]}}\n", list),
                                      str::format("pile1,pile2,pile3\n1,,\n{}\n", list)}) {
        ASSERT_THAT(transcribe_both_ways(file, options_for()).text, testing::StartsWith("1"));
      }
    }
  };
  EXPECT_GT(count_fast_path(FastPath::plain_numbers, read_all), 1000U);
}

// More rules than the cache holds, with names that differ only in the middle.
TEST(RuleCache, TellsManyRulesApart) {
  std::string file;
  std::string expected;
  for (int i = 0; i < 6000; ++i) {
    const int middle = 1000 + i / 4;
    const std::string rule = i % 8 < 4 ? str::format("bash:{}", middle)
                                       : str::format("subtract:1,{},20000,30000", middle);
    const bool misere = i % 2 == 1;
    file += str::format("{{\"game\":\"{}\",\"misere\":{},\"piles\":[5]}}\n", rule, misere);
    expected += str::format("{}5 as {}{}", i > 0 ? " / " : "", misere ? "misere:" : "", rule);
  }
  const auto read = [&] { EXPECT_TRUE(transcribe(file, options_for()).text == expected); };
  EXPECT_GT(count_fast_path(FastPath::known_rule, read), 2900U);
}

}  // namespace
}  // namespace nimsum::test
