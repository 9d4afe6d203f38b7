// Mapping, reading out of turn, and gzip in pieces.
#include <gmock/gmock.h>

#include <random>

#include "io/base/error.h"
#include "io/stream/block_cutter.h"
#include "io/stream/compression.h"
#include "io/stream/read_ahead.h"
#include "io/stream/unpack.h"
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

// As three threads would: each block is fetched before the two ahead of it are cut.
std::vector<std::string> blocks_of(const std::string& text, bool ahead) {
  Input input(from_memory(text));
  input.peek(100'000);
  BlockCutter cutter(input, 30'000, 1 << 20);
  ReadAhead reader(input);
  std::array<Excerpt, 3> excerpts;
  std::vector<std::string> blocks;
  Bytes block;
  for (Cut cut = Cut::more; cut == Cut::more; reader.count_block()) {
    if (ahead) reader.fetch(blocks.size() + 2, excerpts[(blocks.size() + 2) % 3]);
    input.offer(&excerpts[blocks.size() % 3]);
    cut = cutter.cut(block, end_of_whole_lines);
    blocks.emplace_back(view(block));
  }
  return blocks;
}

TEST(ReadAhead, ChangesNoBlock) {
  for (const auto& [longest, hits] : {std::pair{50U, 45U}, {3000U, 40U}, {90'000U, 0U}}) {
    const std::string text = lines_up_to(longest);
    const auto compare = [&] { EXPECT_TRUE(blocks_of(text, true) == blocks_of(text, false)); };
    EXPECT_GE(count_fast_path(FastPath::read_ahead, compare), hits) << longest;
  }
}

TEST(Mapping, ChangesNoBlock) {
  for (const std::size_t longest : {50U, 90'000U}) {
    const std::string text = lines_up_to(longest);
    Input input(from_memory(text));
    input.peek(100'000);
    BlockCutter cutter(input, 30'000, 1 << 20);
    std::vector<std::string> blocks;
    const auto cut_all = [&] {
      BlockBytes block;
      for (Cut cut = Cut::more; cut == Cut::more; blocks.emplace_back(block.text()))
        cut = cutter.cut(block, end_of_whole_lines);
    };
    EXPECT_GE(count_fast_path(FastPath::mapping, cut_all), 20U);
    EXPECT_TRUE(blocks == blocks_of(text, false));
  }
}

TEST(LongLines, AreTokenizedAheadWithTheSameResult) {
  std::mt19937_64 random(2);
  ReadOptions options = options_for();
  options.shape.layout = Layout::lines;
  options.faults.keep_going = true;
  options.pace.longest_line = 300;
  std::uint64_t pieces = 0;
  for (const char* oddity : {"\n", "\r\n", "# 1 x ", "x ", ",", "\u00a0", "1e3 "}) {
    for (int round = 0; round < 10; ++round) {
      std::string text;
      for (int i = 0; i < 4000; ++i)
        text += std::to_string(random() % 100'000) + ' ' + (random() % 1500 == 0 ? oddity : "");
      pieces += count_fast_path(FastPath::piece_ahead,
                                [&] { transcribe_both_ways(text + "\n3 y\n", options, 100); });
    }
  }
  EXPECT_GT(pieces, available_simd().size() > 1 ? 2000U : 0U);
}

TEST(Gzip, MayPauseAnywhere) {
  using namespace std::string_literals;
  std::string plain;
  const auto sink = compressed_for("a.gz", to_memory(plain));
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
