// The samples as other programs and people would have saved them.
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

std::string replaced(const std::string& text, const char* pattern, const char* by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

std::string in_utf16(const std::string& ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

// The rewrites that suit any text.
std::vector<std::string> resaved(const std::string& clean) {
  const std::string windows = replaced(clean, "\n", "\r\n");
  std::string capitals = clean;
  std::transform(clean.begin(), clean.end(), capitals.begin(),
                 [](char c) { return std::toupper(c); });
  return {windows,
          replaced(clean, "\n", "\r"),
          "\xEF\xBB\xBF" + windows,
          in_utf16(windows, false),
          in_utf16(clean, true),
          windows + "\x1A",
          clean.substr(0, clean.size() - 1),
          "\n" + replaced(clean, "\n", " \n\n"),
          replaced(clean, " ", "\u00A0"),
          replaced(clean, " ", "\u3000"),
          capitals};
}

TEST(Untidy, GamesReadAsTheCleanSampleDoes) {
  const Shell shell;
  for (const char* name :
       {"sherlock.txt", "archive/01.in", "formats/games.txt", "formats/games.csv",
        "formats/games.tsv", "formats/games.json", "formats/games.jsonl"}) {
    const std::string clean = read_file(source_path("samples") / name);
    std::vector<std::string> variants = resaved(clean);
    variants.push_back("Exported from the games page\n\n" + clean);
    variants.push_back(replaced(clean, ",", "\uFF0C"));
    variants.push_back(replaced(clean, R"(\b(7|4)\b)", "$1.0"));
    if (std::string_view(name).ends_with(".csv"))
      variants.push_back("sep=;\n" + replaced(clean, ",", ";") + ";;;\n");
    const std::string expected = shell.output("nimsum solve --show piles,move", clean);
    for (const std::string& variant : variants) {
      EXPECT_EQ(shell.run("nimsum solve --show piles,move", variant).out, expected) << name << ":\n"
                                                                                    << variant;
    }
  }
}

TEST(Untidy, AnswersReadAsTheCleanSampleDoes) {
  const Shell shell;
  for (const auto& [flags, name] :
       {std::pair<std::string, std::string>{"--judge sherlock $SOURCE/samples/sherlock.txt",
                                            "sherlock.out"},
        {"--judge hdu-2176 $SOURCE/samples/nim-zero.txt", "nim-zero.out"},
        {"$SOURCE/samples/formats/games.txt", "formats/games.out"}}) {
    for (const std::string& variant : resaved(read_file(source_path("samples") / name))) {
      const Outcome outcome = shell.run("nimsum grade --answers - " + flags, variant);
      EXPECT_EQ(outcome.code, 0) << variant << outcome;
    }
  }
}

}  // namespace
}  // namespace nimsum::test
