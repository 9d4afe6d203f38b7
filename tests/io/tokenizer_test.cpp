#include <gtest/gtest.h>

#include <random>

#include "io/base/bytes.h"
#include "io/base/digits.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {
namespace {

std::vector<Pile> numbers_of(const Tokens& tokens) {
  return std::visit([](auto all) { return std::vector<Pile>(all.begin(), all.end()); },
                    tokens.numbers());
}

std::span<const Simd> vector_sets() { return std::span(available_simd()).subspan(1); }

std::string random_text(std::mt19937_64& random, std::size_t size, std::size_t most_digits) {
  const std::array<std::string, 8> gaps{" ", " ", "\n", "\r\n", "\r", " \r\n", "\t", "\n\n  "};
  std::string text = random() % 2 == 0 ? "" : " ";
  while (text.size() < size) {
    text += std::string(random() % 16 == 0 && most_digits > 8 ? 3 : 0, '0');
    text += std::to_string(random()).substr(0, 1 + random() % most_digits) +
            gaps[random() % gaps.size()];
  }
  return text.substr(0, size);
}

TEST(Tokenizer, AgreesWithTheLexerAtEveryLength) {
  constexpr std::size_t kTile = 4032;
  std::mt19937_64 random(1);
  for (const Simd simd : vector_sets()) {
    Tokens fast;
    Tokens plain;
    for (std::size_t size = 0; size < 3 * kTile + 100;
         size += size < 200 || size % kTile < 4 || size % kTile > kTile - 100 ? 1 : 97) {
      // The numbers may grow longer or shorter halfway, and the text has digits for neighbours.
      const std::array<std::size_t, 8> digits{1, 7, 8, 9, 12, 15, 16, 20};
      std::string all = "77" + random_text(random, size / 2, digits[random() % digits.size()]);
      all += ' ' + random_text(random, size - size / 2, digits[random() % digits.size()]) + "77";
      const std::string_view text = std::string_view(all).substr(2, size);
      lex(text, {}, plain);
      ASSERT_TRUE(tokenize(simd, text, true, fast)) << name_of(simd) << text;
      ASSERT_EQ(numbers_of(fast), numbers_of(plain)) << name_of(simd) << text;
      ASSERT_TRUE(std::equal(fast.line_ends.begin(), fast.line_ends.end(), plain.line_ends.begin(),
                             plain.line_ends.end()));
      ASSERT_TRUE(tokenize(simd, text, false, fast));
      ASSERT_EQ(fast.line_breaks, plain.line_breaks);
    }
  }
}

TEST(Tokenizer, ReadsUpToTheLargestPileAndNoFurther) {
  for (const Simd simd : vector_sets()) {
    Tokens tokens;
    ASSERT_TRUE(tokenize(simd, "18446744073709551615 4294967296 99999999", false, tokens));
    EXPECT_EQ(numbers_of(tokens), (std::vector<Pile>{kLargestPile, 4294967296, 99999999}));
    for (const char* large :
         {"18446744073709551616", "18450000000000000000", "30000000000000000000",
          "184467440737095516150", "1000000000000000000000000000001"}) {
      EXPECT_FALSE(tokenize(simd, large, false, tokens)) << large;
    }
  }
}

TEST(Tokenizer, KeepsTenDigitsNarrowWhileTheyFit) {
  for (const Simd simd : vector_sets()) {
    for (const Pile number : {9'999'999UL, 10'000'000UL, 1'000'000'000UL, 4'199'999'999UL,
                              4'200'000'000UL, 4'294'967'296UL, 1'000'000'000'001UL}) {
      for (const std::string zeros : {"", "0", "000"}) {
        Tokens tokens;
        const std::string to_string = zeros + std::to_string(number);
        ASSERT_TRUE(tokenize(simd, "1 " + to_string + " 2", false, tokens));
        EXPECT_EQ(numbers_of(tokens), (std::vector<Pile>{1, number, 2}));
        EXPECT_EQ(tokens.is_wide, number >= 4'200'000'000 || to_string.size() > 11) << to_string;
      }
    }
  }
}

TEST(Tokenizer, CountsTilesOfNothingButLineBreaks) {
  for (const Simd simd : vector_sets()) {
    for (const char line_break : {'\n', '\r'}) {
      Tokens tokens;
      ASSERT_TRUE(tokenize(simd, std::string(9000, line_break), false, tokens));
      EXPECT_EQ(tokens.line_breaks, 9000U);
    }
  }
}

TEST(Tokenizer, DeclinesEveryOtherByteAtEveryPlace) {
  for (const Simd simd : vector_sets()) {
    Tokens tokens;
    for (int byte = 0; byte < 256; ++byte) {
      const bool tidy = std::string_view("0123456789 \t\r\n").find(static_cast<char>(byte)) !=
                        std::string_view::npos;
      for (const std::size_t at : {0, 15, 31, 63, 64, 69}) {
        std::string text(70, ' ');
        text[at] = static_cast<char>(byte);
        ASSERT_EQ(tokenize(simd, text, true, tokens), tidy) << byte << " at " << at;
      }
    }
  }
}

TEST(Numbers, AreWrittenExactly) {
  std::mt19937_64 random(2);
  for (Pile i = 0; i < 60000; ++i) {
    const Pile number = i < 20000 ? i : i < 20100 ? 99'999'950 + (i - 20000) : random() >> (i % 64);
    Bytes text;
    append_number(text, number);
    ASSERT_EQ(view(text), std::to_string(number));
  }
  Bytes text;
  append_number(text, Uint128{kLargestPile} + 1);
  EXPECT_EQ(view(text), "18446744073709551616");
}

}  // namespace
}  // namespace nimsum
