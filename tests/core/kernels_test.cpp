// Every kernel set that this CPU can run, against the plain code.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "core/games/registry.h"
#include "core/kernels/pair_scan.h"
#include "core/model/fibonacci_numbers.h"
#include "tests/support/fast_path.h"

namespace nimsum {
namespace {

constexpr std::size_t kGames = 67;

// Games with other numbers between them, about half of them lost.
template <class T>
struct Sample {
  Sample(const Game& game, std::uint32_t length, bool ragged, std::mt19937_64& random) {
    const auto gap = static_cast<std::uint32_t>(random() % 3);
    for (std::size_t i = 0; i < kGames; ++i) {
      for (std::uint32_t j = 0; j < gap; ++j) numbers.push_back(static_cast<T>(random()));
      std::vector<Pile> piles = draw_piles(
          i, ragged && game.inputs().pile_count == 0 ? random() % length : length, random);
      limits.push_back(std::max<Pile>(i % 4 < 2 ? random() % 5 : random() >> random() % 64, 1));
      const Pile limit = game.inputs().limit == Need::always || gap == 1 ? limits.back() : 0;
      if (i % 2 == 0 && game.wins({piles, limit})) game.make_lost(piles, limit, {});
      extents.push_back(
          {static_cast<std::uint32_t>(numbers.size()), static_cast<std::uint32_t>(piles.size())});
      for (const Pile size : piles) numbers.push_back(static_cast<T>(size));
    }
    const Need need = game.inputs().limit;
    run = {numbers.span(), kGames, ragged ? extents.data() : nullptr, extents[0], length + gap};
    if (need == Need::always || (need == Need::optional && gap == 1)) run.limits = limits.data();
  }

  // By turns of full width, of one bit and of any width; now and then near the largest.
  static std::vector<Pile> draw_piles(std::size_t game, std::size_t count,
                                      std::mt19937_64& random) {
    const auto draw = [&](Pile shift) { return static_cast<T>(static_cast<T>(random()) >> shift); };
    const Pile shift = game % 3 == 0   ? 0
                       : game % 3 == 1 ? 8 * sizeof(T) - 1
                                       : random() % (8 * sizeof(T));
    std::vector<Pile> piles(count);
    for (Pile& size : piles) size = game % 13 == 0 ? static_cast<T>(~draw(7)) : draw(shift);
    return piles;
  }

  Buffer<T> numbers;
  std::vector<Extent> extents;
  std::vector<Pile> limits;
  Run run;
};

std::vector<Verdict> verdicts_of(const Game& game, const Run& run) {
  std::vector<Verdict> verdicts(run.games);
  game.verdicts(run, verdicts.data());
  return verdicts;
}

std::vector<std::vector<Part>> first_moves_of(const Game& game, const Run& run) {
  FirstMoves found;
  std::vector<Verdict> verdicts(run.games);
  game.verdicts_and_moves(run, verdicts.data(), found);
  EXPECT_EQ(verdicts, verdicts_of(game, run));
  std::vector<std::vector<Part>> moves(run.games);
  for (std::size_t i = 0; i < run.games; ++i) {
    Part scratch;
    const Move move = found.get(i, scratch);
    moves[i].assign(move.begin(), move.end());
  }
  return moves;
}

void compare_on(const Run& run, const Game& plain, const Game& fast) {
  ASSERT_EQ(verdicts_of(fast, run), verdicts_of(plain, run));
  ASSERT_TRUE(first_moves_of(fast, run) == first_moves_of(plain, run));
}

template <class T>
void compare_kernels(const char* spec, Play play) {
  std::mt19937_64 random(sizeof(T));
  const GamePointer plain = make_game(spec, play, {.simd = Simd::scalar});
  for (const std::uint32_t wanted : {1, 2, 3, 4, 5, 8, 15, 16, 17, 32, 33, 64, 128, 129, 300}) {
    for (const bool ragged : {false, true}) {
      if (plain->name() == "sherlock" && wanted > 3 && (ragged || wanted % 2 == 0)) continue;
      const std::uint32_t fixed = plain->inputs().pile_count;
      const Sample<T> sample(*plain, fixed != 0 ? fixed : wanted, ragged, random);
      for (const Simd simd : available_simd()) {
        SCOPED_TRACE(
            str::format("{} {}, {} piles of {} bytes", spec, name_of(simd), wanted, sizeof(T)));
        compare_on(sample.run, *plain, *make_game(spec, play, {.simd = simd}));
      }
    }
  }
}

TEST(Kernels, GiveThePlainVerdictsAndFirstMoves) {
  for (const char* spec : {"nim", "staircase", "staircase:floor", "moore", "moore:2", "moore:5",
                           "moore:127", "moore:128", "bash", "bash:1", "bash:6", "bash:4294967294",
                           "bash:4294967295", "wythoff", "fibonacci", "sherlock"}) {
    for (const Play play : {Play::normal, Play::misere}) {
      compare_kernels<std::uint8_t>(spec, play);
      compare_kernels<std::uint16_t>(spec, play);
      compare_kernels<std::uint32_t>(spec, play);
      compare_kernels<std::uint64_t>(spec, play);
    }
  }
}

void compare_lists(const Run& run, std::size_t most, const Game& game) {
  MoveList listed;
  MoveList expected;
  Buffer<Pile> scratch;
  for (std::size_t i = 0; i < run.games; ++i) {
    ASSERT_TRUE(game.list_by_kernel(run, i, most, listed));
    game.list_moves(run.widened(i, scratch), most, expected);
  }
  EXPECT_TRUE(std::ranges::equal(listed.parts(), expected.parts()));
  EXPECT_TRUE(std::ranges::equal(listed.ends(), expected.ends()));
}

template <class T>
void compare_list_kernel(const Game& game) {
  std::mt19937_64 random(sizeof(T));
  for (const std::uint32_t length : {1, 2, 3, 16, 17, 32, 33, 64, 65, 128, 129, 300}) {
    SCOPED_TRACE(str::format("{} piles of {} bytes", length, sizeof(T)));
    for (const bool ragged : {false, true}) {
      const Sample<T> sample(game, length, ragged, random);
      for (const std::size_t most : {0, 1, 40, 1000}) compare_lists(sample.run, most, game);
    }
  }
}

TEST(Kernels, ListThePlainMovesOfNim) {
  for (const Simd simd : available_simd()) {
    if (simd == Simd::scalar) continue;
    SCOPED_TRACE(name_of(simd));
    for (const Play play : {Play::normal, Play::misere}) {
      const GamePointer game = make_game("nim", play, {.simd = simd});
      compare_list_kernel<std::uint8_t>(*game);
      compare_list_kernel<std::uint16_t>(*game);
      compare_list_kernel<std::uint32_t>(*game);
      compare_list_kernel<std::uint64_t>(*game);
    }
  }
}

// Compares the kernels on games of `count` piles each, and asserts that they found the moves.
template <class T>
void compare_on_piles(const char* spec, const std::vector<Pile>& piles, std::uint32_t count,
                      const Pile* limits = nullptr) {
  Buffer<T> numbers;
  for (const Pile size : piles) numbers.push_back(static_cast<T>(size));
  Run run{numbers.span(), piles.size() / count, nullptr, {0, count}, count};
  run.limits = limits;
  for (const Play play : {Play::normal, Play::misere}) {
    const GamePointer plain = make_game(spec, play, {.simd = Simd::scalar});
    for (const Simd simd : available_simd()) {
      SCOPED_TRACE(str::format("{} {}, piles of {} bytes", spec, name_of(simd), sizeof(T)));
      const GamePointer fast = make_game(spec, play, {.simd = simd});
      EXPECT_EQ(
          count_fast_path(FastPath::first_move_kernel, [&] { compare_on(run, *plain, *fast); }),
          simd != Simd::scalar ? 1U : 0U);
    }
  }
}

// Each Fibonacci number, each power of two and the largest pile, with their neighbours. Multiples
// of phi come closest to a whole number at the first kind, so rounding would fail there first.
std::vector<Pile> hard_sizes() {
  std::vector<Pile> centres(kFibonacci.begin(), kFibonacci.end());
  for (int bit = 0; bit < 64; ++bit) centres.push_back(Pile{1} << bit);
  std::vector<Pile> sizes{kLargestPile - 1};
  for (const Pile centre : centres)
    sizes.insert(sizes.end(), {centre - 2, centre - 1, centre, centre + 1});
  return sizes;
}

TEST(Kernels, AreExactAtTheHardestSizes) {
  const std::vector<Pile> sizes = hard_sizes();
  std::vector<Pile> pairs;
  std::vector<Pile> firsts;
  std::vector<Pile> limits;
  for (const Pile first : sizes) {
    for (const Pile second : sizes) {
      pairs.insert(pairs.end(), {first, second});
      firsts.push_back(first);
      limits.push_back(std::max<Pile>(second, 1));
    }
  }
  compare_on_piles<std::uint32_t>("wythoff", pairs, 2);
  compare_on_piles<std::uint64_t>("wythoff", pairs, 2);
  for (const char* spec : {"bash", "fibonacci"}) {
    compare_on_piles<std::uint32_t>(spec, firsts, 1, limits.data());
    compare_on_piles<std::uint64_t>(spec, firsts, 1, limits.data());
  }
}

TEST(Kernels, RunUnderEverySetButScalar) {
  std::mt19937_64 random(1);
  for (const std::string spec :
       {"nim", "staircase", "moore", "bash:6", "wythoff", "fibonacci", "sherlock"}) {
    for (const Simd simd : available_simd()) {
      const GamePointer game = make_game(spec, Play::normal, {.simd = simd});
      const std::uint32_t piles = game->inputs().pile_count != 0 ? game->inputs().pile_count : 5;
      const Sample<std::uint32_t> sample(*game, piles, false, random);
      const bool vector = simd != Simd::scalar;
      EXPECT_EQ(count_fast_path(FastPath::verdict_kernel, [&] { verdicts_of(*game, sample.run); }),
                vector ? 1U : 0U)
          << spec;
      EXPECT_EQ(
          count_fast_path(FastPath::first_move_kernel, [&] { first_moves_of(*game, sample.run); }),
          vector ? 1U : 0U)
          << spec;
    }
  }
}

TEST(Kernels, FindTheFirstPair) {
  std::mt19937_64 random(1);
  std::vector<std::uint8_t> bytes(1024 + kPadding);
  for (std::size_t count = 0; count < 512; ++count) {
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
    const std::uint8_t* first = &bytes[count % 61];
    const std::uint8_t* second = &bytes[1024 - count];
    std::size_t expected = 0;
    while (expected < count && (first[expected] ^ second[expected]) != 200) ++expected;
    for (const Simd simd : available_simd()) {
      ASSERT_EQ(kernels::pair_scan(simd)(first, second, count, 200), expected) << name_of(simd);
    }
  }
}

}  // namespace
}  // namespace nimsum
