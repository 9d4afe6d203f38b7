// Mapping, reading out of turn, and gzip in pieces.
#include <gmock/gmock.h>

#include <random>

#include "io/base/error.h"
#include "io/stream/block_cutter.h"
#include "io/stream/compression.h"
#include "io/stream/decompress.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

std::string lines_up_to(std::size_t longest) {
  std::mt19937_64 random(1);
  std::string text;
  while (text.size() < 1'500'000)
    text += std::string(random() % longest, 'x') + std::to_string(random()) + '\n';
  return text;
}

template <class Block>
std::vector<std::string> blocks_of(const std::string& text) {
  Input input(from_memory(text));
  input.peek(100'000);
  BlockCutter cutter(input);
  std::vector<std::string> blocks;
  Block block;
  for (Cut cut = Cut::more; cut == Cut::more;) {
    cut = cutter.cut(block, cutter.begin_block() + 30'000, 1 << 20, end_of_whole_lines);
    if constexpr (std::is_same_v<Block, Bytes>) {
      blocks.emplace_back(view(block));
    } else {
      blocks.emplace_back(block.text());
    }
  }
  return blocks;
}

TEST(Mapping, ChangesNoBlock) {
  for (const std::size_t longest : {50U, 90'000U}) {
    const std::string text = lines_up_to(longest);
    const auto compare = [&] {
      EXPECT_TRUE(blocks_of<BlockBytes>(text) == blocks_of<Bytes>(text));
    };
    EXPECT_GE(count_fast_path(FastPath::mapping, compare), 20U);
  }
}

TEST(LongLines, AreGuessedWithTheSameResult) {
  std::mt19937_64 random(2);
  ReadOptions options = options_for();
  options.shape.layout = Layout::lines;
  options.errors.keep_going = true;
  options.tuning.longest_line = options.tuning.block_size = 300;
  std::uint64_t pieces = 0;
  for (const char* oddity : {"\n", "\r\n", "# 1 x ", "x ", ",", "\u00a0", "1e3 "}) {
    for (int round = 0; round < 10; ++round) {
      std::string text;
      for (int i = 0; i < 4000; ++i)
        text += std::to_string(random() % 100'000) + ' ' + (random() % 1500 == 0 ? oddity : "");
      pieces += count_fast_path(FastPath::speculated_block,
                                [&] { transcribe_both_ways(text + "\n3 y\n", options, 100); });
    }
  }
  EXPECT_GT(pieces, available_simd().size() > 1 ? 2000U : 0U);
}

TEST(Gzip, MayPauseAnywhere) {
  using namespace std::string_literals;
  std::string plain;
  ThreadPool pool;
  const auto sink = compressed_for("a.gz", to_memory(plain), pool);
  sink->write("3 4 5\n");
  sink->finish();
  // This header has an extra field, a name and a comment.
  const std::string full =
      "\x1f\x8b\x08\x1c\0\0\0\0\0\xff\x06\0BC\x02\0\x21\0name\0remark\0"s + plain.substr(10);
  const std::string members = full + plain + full;
  for (std::size_t drip = 1; drip < members.size(); ++drip)
    ASSERT_EQ(transcribe(members, options_for(), drip).text, "3 4 5 / 3 4 5 / 3 4 5") << drip;
  EXPECT_THAT(transcribe(full + full.substr(0, 20), options_for()).text,
              testing::HasSubstr("is cut off"));
  const std::string endless_name = full.substr(0, 20) + std::string(2 << 20, 'x');
  EXPECT_THAT(transcribe(endless_name, options_for()).text,
              testing::HasSubstr("cannot be decoded"));
}

}  // namespace
}  // namespace nimsum::test
