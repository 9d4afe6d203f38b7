#include <gtest/gtest.h>

#include <random>

#include "io/base/bytes.h"
#include "io/base/digits.h"
#include "io/numbers/tokens.h"

namespace nimsum {
namespace {

Bytes padded(std::string_view text) {
  Bytes bytes;
  bytes.resize(0);
  put(bytes, text);
  return bytes;
}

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
  std::mt19937_64 random(1);
  for (const Simd simd : vector_sets()) {
    Tokens fast;
    Tokens plain;
    for (std::size_t size = 0; size < 4300;
         size += size < 200 || size % 2048 < 4 || size % 2048 > 2000 ? 1 : 41) {
      const std::array<std::size_t, 6> digits{1, 7, 8, 15, 16, 20};
      const Bytes text = padded(random_text(random, size, digits[random() % digits.size()]));
      lex(view(text), {}, plain);
      ASSERT_TRUE(tokenize(simd, view(text), true, fast)) << name_of(simd) << view(text);
      ASSERT_EQ(numbers_of(fast), numbers_of(plain)) << name_of(simd) << view(text);
      ASSERT_TRUE(std::equal(fast.line_ends.begin(), fast.line_ends.end(), plain.line_ends.begin(),
                             plain.line_ends.end()));
      ASSERT_TRUE(tokenize(simd, view(text), false, fast));
      ASSERT_EQ(fast.line_breaks, plain.line_breaks);
    }
  }
}

TEST(Tokenizer, ReadsUpToTheLargestPileAndNoFurther) {
  for (const Simd simd : vector_sets()) {
    Tokens tokens;
    ASSERT_TRUE(
        tokenize(simd, view(padded("18446744073709551615 4294967296 99999999")), false, tokens));
    EXPECT_EQ(numbers_of(tokens), (std::vector<Pile>{kLargestPile, 4294967296, 99999999}));
    for (const char* large :
         {"18446744073709551616", "18450000000000000000", "30000000000000000000",
          "184467440737095516150", "1000000000000000000000000000001"}) {
      EXPECT_FALSE(tokenize(simd, view(padded(large)), false, tokens)) << large;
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
        ASSERT_EQ(tokenize(simd, view(padded(text)), true, tokens), tidy) << byte << " at " << at;
      }
    }
  }
}

TEST(Numbers, AreWrittenExactly) {
  std::mt19937_64 random(2);
  for (Pile i = 0; i < 60000; ++i) {
    const Pile number = i < 20000 ? i : i < 20100 ? 99'999'950 + (i - 20000) : random() >> (i % 64);
    Bytes text;
    put_number(text, number);
    ASSERT_EQ(view(text), std::to_string(number));
  }
  Bytes text;
  put_number(text, Wide{kLargestPile} + 1);
  EXPECT_EQ(view(text), "18446744073709551616");
}

}  // namespace
}  // namespace nimsum
