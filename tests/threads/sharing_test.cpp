// The parts of `core` and `io` that threads share. Of the tests of those layers, ThreadSanitizer
// builds and runs only this folder.
#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "core/games/registry.h"
#include "core/tables/value_table.h"
#include "io/stream/compression.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

TEST(Tables, GrowUnderSeveralThreads) {
  const GamePointer game = make_game("octal:.6", Play::normal);
  const GamePointer alone = make_game("octal:.6", Play::normal, {.simd = Simd::scalar});
  std::vector<Uint128> expected(2000);
  for (Pile heap = 0; heap < expected.size(); ++heap) expected[heap] = ValueTable{*alone}.at(heap);
  std::vector<std::jthread> threads;
  for (const Pile step : {1, 7, 300, 1999}) {
    threads.emplace_back([&, step] {
      for (Pile heap = 0; heap < expected.size(); heap += step)
        EXPECT_TRUE(ValueTable{*game}.at(heap) == expected[heap]);
    });
  }
}

std::string compressed(std::string_view text, const char* name, std::size_t threads,
                       std::size_t step) {
  ThreadPool pool;
  pool.reset([threads] { return threads; });
  std::string bytes;
  const auto sink = compressed_for(name, to_memory(bytes), pool);
  for (std::size_t at = 0; at < text.size(); at += step) sink->write(text.substr(at, step));
  sink->finish();
  return bytes;
}

TEST(Compression, GivesTheSameBytesOnAnyThreads) {
  std::string lines;
  for (std::mt19937_64 random(1); lines.size() < 2'200'000;)
    lines += std::to_string(random() % 50) + " stones are left\n";
  for (const char* name : {"a.gz", "a.zst"}) {
    // The second size is a whole number of pieces.
    for (const std::size_t size : {std::size_t{0}, std::size_t{1} << 20, lines.size()}) {
      const std::string_view text = std::string_view(lines).substr(0, size);
      const std::string alone = compressed(text, name, 1, lines.size());
      EXPECT_TRUE(compressed(text, name, 7, 99'999) == alone);
      Input input = open_decompressed(from_memory(alone));
      EXPECT_TRUE(input.peek(SIZE_MAX) == text);
      EXPECT_FALSE(input.error().has_value());
    }
  }
}

TEST(Compression, MayBeAbandonedWhileThreadsWork) {
  ThreadPool pool;
  pool.reset([] { return 4; });
  std::string bytes;
  compressed_for("a.gz", to_memory(bytes), pool)->write(std::string(2'000'000, 'x'));
  Input input = open_decompressed(from_memory(bytes));
  EXPECT_LT(input.peek(SIZE_MAX).size(), 2'000'000U);
}

}  // namespace
}  // namespace nimsum
