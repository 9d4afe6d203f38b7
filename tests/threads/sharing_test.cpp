// The parts of `core` and `io` that threads share. Of the tests of those layers, ThreadSanitizer
// builds and runs only this folder.
#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "core/games/registry.h"
#include "core/tables/value_table.h"
#include "io/stream/compression.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

TEST(Tables, GrowUnderSeveralThreads) {
  const GamePointer game = make_game("octal:.6", Play::normal);
  const GamePointer alone = make_game("octal:.6", Play::normal, {.simd = Simd::scalar});
  std::vector<Wide> expected(2000);
  for (Pile heap = 0; heap < expected.size(); ++heap) expected[heap] = ValueTable{*alone}.at(heap);
  std::vector<std::jthread> threads;
  for (const Pile step : {1, 7, 300, 1999}) {
    threads.emplace_back([&, step] {
      for (Pile heap = 0; heap < expected.size(); heap += step)
        EXPECT_TRUE(ValueTable{*game}.at(heap) == expected[heap]);
    });
  }
}

TEST(BackgroundThread, UnpacksAllThatComesBeforeAnError) {
  std::string text;
  for (std::mt19937_64 random(1); text.size() < 1'500'000;) text += std::to_string(random()) + '\n';
  for (const char* name : {"a.gz", "a.zst"}) {
    std::string packed;
    const auto sink = compressed_for(name, to_memory(packed));
    sink->write(text);
    sink->finish();
    for (const bool whole : {true, false}) {
      Input input = unpacked(from_memory(packed.substr(0, packed.size() - (whole ? 0 : 2))), true);
      Bytes all;
      input.read_all(all, 2 * text.size());
      EXPECT_TRUE(view(all) == text);
      EXPECT_EQ(input.error().has_value(), !whole);
    }
    EXPECT_TRUE(unpacked(from_memory(packed), true).starts_with(text.substr(0, 9)));
  }
}

}  // namespace
}  // namespace nimsum
