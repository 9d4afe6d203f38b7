#include "io/formats/numbers/list_tokenizer.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "core/base/format.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

std::span<const Simd> sets_with_kernels() { return std::span(available_simd()).subspan(1); }

struct ListStyle {
  std::string_view opener;
  std::string_view separator;
  std::string_view closer;
  std::string_view fraction{};  // NOLINT(readability-redundant-member-init): most styles have none
  std::size_t width = 0;        // to which numbers are padded
};

constexpr auto kOrdinaryStyles = std::to_array<ListStyle>({
    {"", " ", ""},
    {"", ",", ""},
    {"", ", ", ""},
    {"", " , ", ""},
    {"", ";", ""},
    {"", "; ", ";"},
    {"", "\t", "\t"},
    {"\t", ",\t", ""},
    {"", ",", ",,,"},
    {"(", ", ", ")"},
    {"(", ", ", ",)"},
    {"[", ",", "]"},
    {"    [", ", ", "],"},
    {"[", " ", "]", "", 7},
    {"[", ", ", "]", "", 7},
    {"", " ", "# 1,000 [é] 5.5"},
    {"(", ",", ")\t\t# 7 #"},
    {"", " ", "", ".0"},
    {"", ",", "", ".0"},
    {"", ";", "", ".00"},
    {"", "\t", "", ".000000"},
    {"[", " ", "]", "."},
    {"[", ", ", "]", ".", 5},
});

class ListWriter {
 public:
  explicit ListWriter(std::uint64_t seed) : random_(seed) {}

  std::size_t below(std::size_t bound) { return random_() % bound; }

  template <class T, std::size_t kSize>
  const T& one_of(const std::array<T, kSize>& choices) {
    return choices.at(below(kSize));
  }

  std::string line(const ListStyle& style, std::size_t piles, std::size_t most_digits) {
    std::string text(style.opener);
    for (std::size_t i = 0; i < piles; ++i) {
      const std::string digits = std::to_string(random_()).substr(0, 1 + below(most_digits));
      text += str::format("{}{:>{}}{}", i > 0 ? style.separator : "", below(9) == 0 ? "0" : digits,
                          style.width, style.fraction);
    }
    return text.append(style.closer);
  }

  // Lines in a few styles, with scraps put in and bytes taken out here and there.
  std::string damaged_text(std::size_t size) {
    const std::array styles{one_of(kOrdinaryStyles), one_of(kOrdinaryStyles)};
    const std::size_t most_digits = one_of(std::to_array<std::size_t>({1, 3, 3, 4, 9, 16, 20}));
    const std::size_t most_piles = one_of(std::to_array<std::size_t>({2, 3, 4, 30, 1500}));
    std::string text;
    while (text.size() < size) {
      text += line(one_of(styles), 1 + below(most_piles), most_digits);
      text += one_of(std::array{"\n", "\n", "\n", "\r\n", "\r", "\n\n", "\n# 3,4\n"});
    }
    text.resize(size);
    const std::size_t spacing = one_of(std::to_array<std::size_t>({8, 40, 300, 5000}));
    for (std::size_t at = below(spacing); at < text.size(); at += 3 + below(2 * spacing))
      text.replace(at, below(2), scrap());
    return text;
  }

  std::string scraps(std::size_t count) {
    std::string text;
    while (count-- > 0) text += below(2) == 0 ? one_of(std::array{"7", "12", "345"}) : scrap();
    return text;
  }

 private:
  const char* scrap() {
    if (below(3) > 0) {
      return one_of(std::array{"", " ", " ", ",", ",", ", ", ";", "\t", "[", "]", "(", ")", ".",
                               "0", "#", "\n", "\r"});
    }
    return one_of(std::array{",000", ",012", ",234", " 234", ".000", ".0", ".5", "\t\t", "NA", "e3",
                             "-", "\"a#b\"", "\u00A0", "\u202F234", "\uFF0C234", "\v", "\xFF",
                             "9007199254740992", "18446744073709551616"});
  }

  std::mt19937_64 random_;
};

// All that the two must agree on. `offset_of` tells where a number begins.
template <class OffsetOf>
std::string spelled_tokens(const Tokens& tokens, bool line_ends, OffsetOf offset_of) {
  std::string text = str::format("{} breaks\n", tokens.line_breaks);
  for (std::size_t i = 0; i < size_of(tokens.numbers()); ++i) {
    text += str::format("{}@{} ", tokens.is_wide ? tokens.wide[i] : tokens.narrow[i], offset_of(i));
  }
  for (std::size_t i = 0; line_ends && i < tokens.line_ends.size(); ++i)
    text += str::format("|{}", tokens.line_ends[i]);
  for (const auto& [line, offset, cause] : tokens.errors)
    text += str::format("\nline {} at {}: {}", line, offset, cause);
  for (const auto& [index, kind, word] : tokens.unusual)
    text += str::format("\nodd {} of kind {}: {}", index, static_cast<int>(kind), word);
  return text;
}

class ListTokenizerTest : public testing::Test {
 protected:
  void expect_as_lexed(std::string_view text, const LexOptions& options) {
    lex(text, options, plain_);
    const std::string expected =
        spelled_tokens(plain_, options.lists, [&](std::size_t i) { return plain_.offsets[i]; });
    for (const Simd simd : sets_with_kernels()) {
      tokenizer_.read(simd, text, options, fast_);
      const auto offset_of = [&](std::size_t i) { return tokenizer_.offset_of(i); };
      ASSERT_EQ(spelled_tokens(fast_, options.lists, offset_of), expected)
          << name_of(simd) << '\n'
          << options.lead_in.value_or("") << '|' << text;
    }
    if (options.lead_in) return;
    ASSERT_EQ(find_doubtful_line(text, options, !plain_.errors.empty()), plain_.doubtful) << text;
  }

  LexOptions random_options() {
    const bool lists = writer_.below(5) > 0;
    return {.lists = lists,
            .keep_going = lists && writer_.below(4) > 0,
            .words = writer_.below(6) == 0,
            .padding = lists && writer_.below(6) == 0,
            .unfinished = writer_.below(4) == 0};
  }

  std::uint64_t lines_lexed(Simd simd, std::string_view text, const LexOptions& options) {
    return count_fast_path(FastPath::lexed_line,
                           [&] { tokenizer_.read(simd, text, options, fast_); });
  }

  ListWriter writer_{1};

 private:
  ListTokenizer tokenizer_;
  Tokens fast_;
  Tokens plain_;
};

TEST_F(ListTokenizerTest, TakesEveryOrdinarySpellingWithoutTheLexer) {
  for (const ListStyle& style : kOrdinaryStyles) {
    for (const std::size_t digits : {1, 3, 9, style.fraction.empty() ? 20 : 15}) {
      std::string text = "# piles, as in [1, 2]\n";
      for (const std::size_t piles : {1, 2, 2, 3, 1000, 2, 7})
        text += writer_.line(style, piles, digits) + (piles % 2 == 0 ? "\n" : "\r\n");
      expect_as_lexed(text, {.lists = true});
      for (const Simd simd : sets_with_kernels())
        EXPECT_EQ(lines_lexed(simd, text, {.lists = true}), 0U) << text;
    }
  }
  for (const Simd simd : sets_with_kernels())
    EXPECT_EQ(lines_lexed(simd, "2 # games\n1\t\t5.0\n# next\n2 3. 4", {}), 0U);
}

TEST_F(ListTokenizerTest, GivesTheLexerOnlyTheDoubtfulLine) {
  std::string lines;
  while (lines.size() < 5000) lines += "(3, 45, 678)\n1,234\n";
  for (const char* line : {"1,000", "1,234 5", "3,,5", "3 4]", "[3 4", "(3]", "[]", "1.000", "2.5",
                           "3\t\t4", "1e+05", "1,5;2,5", "3 NA", "1 18446744073709551616"}) {
    const std::string text = str::format("{0}{1}\n{0}", lines, line);
    expect_as_lexed(text, {.lists = true, .keep_going = true});
    for (const Simd simd : sets_with_kernels())
      EXPECT_EQ(lines_lexed(simd, text, {.lists = true, .keep_going = true}), 1U) << line;
  }
}

TEST_F(ListTokenizerTest, AgreesWithTheLexerOnScrapsAcrossAMasksEdge) {
  for (int round = 0; round < 30'000 && !HasFailure(); ++round) {
    const std::string above = round % 2 == 0 ? "" : std::string(50 + writer_.below(14), ' ') + '\n';
    expect_as_lexed(above + writer_.scraps(1 + writer_.below(9)), random_options());
  }
}

TEST_F(ListTokenizerTest, AgreesWithTheLexerOnDamagedLists) {
  constexpr std::size_t kTile = 4032;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const std::size_t tiles = round % 8 == 0 ? 1 + writer_.below(2) : 0;
    const std::size_t size =
        tiles == 0 ? writer_.below(260) : tiles * kTile - 65 + writer_.below(130);
    expect_as_lexed(writer_.damaged_text(size), random_options());
  }
}

TEST_F(ListTokenizerTest, AgreesWithTheLexerBehindALeadIn) {
  for (int round = 0; round < 10'000 && !HasFailure(); ++round) {
    const ListStyle& style = writer_.one_of(kOrdinaryStyles);
    const std::string lead_in =
        writer_.line({"", style.separator, style.separator, style.fraction}, writer_.below(4), 4) +
        writer_.one_of(std::array{"", "", "", " ", "\t", ",", "] ", "x "});
    LexOptions options = random_options();
    options.lead_in = lead_in;
    options.open_bracket = writer_.one_of(std::array{'\0', '\0', '[', '('});
    const std::string rest = writer_.line({"", style.separator, style.closer}, writer_.below(4), 4);
    expect_as_lexed(writer_.scraps(writer_.below(2)) + rest + writer_.scraps(writer_.below(3)),
                    options);
  }
}

TEST_F(ListTokenizerTest, GivesTheSameGamesNotesAndPlacesAcrossBlocks) {
  for (int round = 0; round < 600; ++round) {
    ReadOptions options = options_for(writer_.below(4) == 0 ? "bash" : "nim");
    if (const std::size_t layout = writer_.below(8); layout < 6)
      options.shape.layout = layout < 4 ? Layout::lines : Layout::eof;
    options.errors.keep_going = writer_.below(4) > 0;
    options.tuning.block_size = 16 + writer_.below(500);
    if (writer_.below(2) == 0) options.tuning.longest_line = 64 + writer_.below(600);
    const std::string text = writer_.damaged_text(writer_.below(1500));
    EXPECT_NO_THROW(transcribe_both_ways(text, options, 100)) << text;
  }
}

TEST_F(ListTokenizerTest, TakesEveryPieceOfAGiantLine) {
  if (sets_with_kernels().empty()) GTEST_SKIP();
  ReadOptions options = options_for();
  options.shape.layout = Layout::lines;
  options.tuning.longest_line = 2000;
  for (const ListStyle& style : std::to_array<ListStyle>(
           {{"", ",", ""}, {"(", ", ", ")"}, {"", ";", ""}, {"[", " ", "]", "."}})) {
    const std::string text = writer_.line(style, 20'000, 4) + '\n';
    const auto read = [&] { EXPECT_FALSE(transcribe_both_ways(text, options, 500).failed); };
    EXPECT_EQ(count_fast_path(FastPath::lexed_line, read), 0U) << style.separator;
    EXPECT_GT(count_fast_path(FastPath::list_tokenizer, read), 20U);
  }
}

}  // namespace
}  // namespace nimsum::test
