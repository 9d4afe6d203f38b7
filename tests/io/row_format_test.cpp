// The formatter under every kernel set, against rows that the standard library puts together.
#include "io/output/row_format.h"

#include <gtest/gtest.h>

#include <deque>
#include <random>

#include "io/base/digits.h"
#include "tests/support/fast_path.h"

namespace nimsum {
namespace {

// Writes rows, and checks their text, where each ends, and that only `scalar` avoids the kernel.
void expect_rows(RowFormat& format, Simd simd, std::span<const RowKinds> kinds,
                 const std::vector<std::string>& rows) {
  std::string expected = "before";
  Bytes out;
  append(out, expected);
  std::vector<std::size_t> expected_ends(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    expected_ends[row] = (expected += rows[row]).size();
  Buffer<RowKinds> padded;
  padded.append(kinds);
  std::vector<std::size_t> ends(rows.size());
  EXPECT_EQ(
      count_fast_path(FastPath::row_kernel, [&] { format.write(padded.span(), out, ends.data()); }),
      simd != Simd::scalar ? 1U : 0U);
  EXPECT_EQ(view(out), expected) << name_of(simd);
  EXPECT_EQ(ends, expected_ends) << name_of(simd);
}

// The sizes at which a number gains a digit or a bit, in order.
std::vector<Pile> numbers_at_each_length() {
  std::vector<Pile> numbers{kLargestPile};
  for (int bit = 0; bit < 64; ++bit)
    numbers.insert(numbers.end(), {(Pile{1} << bit) - 1, Pile{1} << bit});
  for (Pile power = 1; power <= kLargestPile / 10; power *= 10)
    numbers.insert(numbers.end(), {10 * power - 1, 10 * power, 10 * power + 1});
  std::ranges::sort(numbers);
  return numbers;
}

// The largest number of a tile chooses the method, so each comes with all the smaller ones.
TEST(RowFormat, WritesNumbersOfEveryLength) {
  const std::vector<Pile> numbers = numbers_at_each_length();
  const std::vector<RowKinds> kinds(kTileRows, 1);
  for (const Simd simd : available_simd()) {
    NumberColumn column{};
    RowFormat format(simd);
    format.add_numbers(column, kAllRows);
    format.add_text("\n", kAllRows);
    for (std::size_t largest = 0; largest < numbers.size(); ++largest) {
      std::vector<std::string> rows;
      for (std::size_t row = 0; row < kTileRows; ++row) {
        column[row] = numbers[largest - row % (largest + 1)];
        rows.push_back(std::to_string(column[row]) + "\n");
      }
      expect_rows(format, simd, kinds, rows);
    }
  }
}

// A list only ever moves on to longer numbers, so each number is tried before all the smaller ones.
TEST(Digits, WritesListsOfEveryLength) {
  std::vector<Pile> numbers = numbers_at_each_length();
  std::ranges::reverse(numbers);
  for (std::span<const Pile> list = numbers; !list.empty(); list = list.subspan(1)) {
    std::string expected;
    for (const Pile number : list) expected += std::to_string(number) + ",";
    Bytes out;
    append_numbers(out, list, ',');
    append(out, ',');
    ASSERT_EQ(view(out), expected);
  }
  Bytes out;
  append_number(out, ~Uint128{0});
  EXPECT_EQ(view(out), "340282366920938463463374607431768211455");
}

// A format of random steps, each for some kinds of row.
class RandomFormat {
 public:
  RandomFormat(Simd simd, std::uint64_t seed) : simd_(simd), random_(seed), format_(simd) {
    for (std::size_t count = random_() % 9; count > 0; --count) {
      Step& step = steps_.emplace_back();
      step.type = static_cast<Type>(random_() % 3);
      step.kinds = random_() % 2 == 0 ? kAllRows : static_cast<RowKinds>(random_());
      step.text = draw_text();
      if (step.type == Type::text) format_.add_text(step.text, step.kinds);
      if (step.type == Type::number) format_.add_numbers(step.numbers, step.kinds);
      if (step.type == Type::cell) format_.add_cells(step.cells, step.kinds);
    }
  }

  void check_a_tile() {
    std::vector<RowKinds> kinds(4 + random_() % (kTileRows - 3));
    const std::size_t kinds_in_use = 1 + random_() % 8;
    for (RowKinds& kind : kinds) kind = static_cast<RowKinds>(1U << random_() % kinds_in_use);
    std::vector<std::string> rows(kinds.size());
    for (Step& step : steps_) {
      step.cells.text.clear();
      const Pile largest = kLargestPile >> random_() % 64;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        if ((step.kinds & kinds[row]) != 0) rows[row] += draw_value(step, row, largest);
      }
    }
    expect_rows(format_, simd_, kinds, rows);
  }

 private:
  enum class Type : std::uint8_t { text, number, cell };

  struct Step {
    Type type{};
    RowKinds kinds = 0;
    std::string text;
    NumberColumn numbers{};
    CellColumn cells;
  };

  // Mostly short, and now and then longer than any one copy.
  std::string draw_text() {
    std::string text(random_() % (random_() % 8 == 0 ? 300 : 20), ' ');
    for (char& byte : text) byte = static_cast<char>(random_());
    return text;
  }

  std::string draw_value(Step& step, std::size_t row, Pile largest) {
    if (step.type == Type::text) return step.text;
    if (step.type == Type::number)
      return std::to_string(step.numbers[row] = (random_() >> random_() % 64) & largest);
    std::string text = draw_text();
    step.cells.set(row, [&text](Bytes& out) { append(out, text); });
    return text;
  }

  Simd simd_;
  std::mt19937_64 random_;
  RowFormat format_;
  std::deque<Step> steps_;
};

TEST(RowFormat, WritesALongCellAmongShortOnes) {
  for (const std::size_t long_row : {0, 2, 4}) {
    CellColumn cells;
    RowFormat format(best_simd());
    format.add_text("<", kAllRows);
    format.add_cells(cells, kAllRows);
    format.add_text(">", kAllRows);
    const std::vector<RowKinds> kinds(5, 1);
    std::string expected;
    for (std::size_t row = 0; row < kinds.size(); ++row) {
      const std::string text =
          std::to_string(row) + std::string(row == long_row ? 5 << 20 : 3, 'x');
      cells.set(row, [&text](Bytes& out) { append(out, text); });
      expected += "<" + text + ">";
    }
    Bytes out;
    format.write(kinds, out);
    EXPECT_TRUE(view(out) == expected) << long_row;
  }
}

TEST(RowFormat, WritesAnyStepsForAnyKindsOfRow) {
  for (const Simd simd : available_simd()) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      SCOPED_TRACE(seed);
      RandomFormat format(simd, seed);
      for (int tile = 0; tile < 4; ++tile) format.check_a_tile();
    }
  }
}

}  // namespace
}  // namespace nimsum
