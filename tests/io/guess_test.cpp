// Blocks that are guessed and framed before their turn, against those of a pipe, which never are.
#include <gtest/gtest.h>

#include <random>

#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

struct Shape {
  const char* before;
  const char* record;  // A and B stand for numbers
  const char* between;
  const char* after;
};

std::string file_of(const Shape& shape, std::size_t games) {
  std::mt19937_64 random(3);
  std::string text = shape.before;
  for (std::size_t game = 0; game < games; ++game) {
    for (const char c : std::string_view(shape.record))
      text += c == 'A' || c == 'B' ? std::to_string(random() >> (40 + random() % 22))
                                   : std::string(1, c);
    text += game + 1 < games ? shape.between : shape.after;
  }
  return text;
}

// Gives the share of the blocks that took the path.
double share_taking(FastPath path, const std::string& text, ReadOptions options, std::size_t size) {
  options.tuning.block_size = size;
  Transcript guessed;
  const auto count = count_fast_path(path, [&] { guessed = transcribe(text, options); });
  options.tuning.simd = Simd::scalar;
  const Transcript piped = transcribe(text, options, 1 << 16);
  EXPECT_TRUE(guessed.text == piped.text) << text.substr(0, 80);
  EXPECT_EQ(guessed.notes, piped.notes);
  return static_cast<double>(count * size) / static_cast<double>(text.size());
}

TEST(Guesses, AreRightOnOrdinaryFiles) {
  const std::vector<Shape> shapes = {
      {"", "A B 5", "\n", "\n"},
      {"", "[A, B]", "\r\n", ""},
      {"", "A B", "\r", "\r"},
      {"", R"({"id":"q","piles":[A,B]})", "\r\n", "\n"},
      {"[", "[A,B]", ",", "]"},
      {"[\n", R"(  {"piles": [A, B], "turns": [{"a": [1]}, {"a": "}, {"}, {"a": 3}]})", ",\n", "]"},
      {R"({"games":[)", R"({"piles":[A],"answer":"[{\"take\":1},{\"take\":B}]"})", ", ", "]}"},
      {"", "{\n \"piles\": [A, B],\n \"x\": {\"y\": 1}\n}", "\n", "\n"},
      {"id,piles\r\n", R"(A,"[A, B]")", "\r\n", "\r\n"},
      {"piles,answer\n", "A B,\"I say \"\"win\"\",\n3 4,no\n\"", "\n", "\n"},
      {"piles;answer\n", "A B;a 5\" pile", "\n", "\n"},
  };
  for (const Shape& shape : shapes) {
    const std::string text = file_of(shape, 4000);
    EXPECT_GT(share_taking(FastPath::speculated_block, text, options_for(), 701), 0.9)
        << shape.record;
  }
}

// A list that is nested in a record, or a cell of many lines, can outlast the look back.
TEST(Guesses, CostOnlyTimeWhenTheyAreWrong) {
  std::string nested = R"({"piles":[A],"x":[{"piles":[1],"misere":true})";
  std::string cell = "A,\"";
  for (int i = 0; i < 400; ++i) {
    nested += R"(,{"piles":[2],"variant":"bash:B"})";
    cell += "B,a row to all appearances\n";
  }
  nested += "]}";
  cell += '"';
  for (const Shape& shape :
       {Shape{"[", nested.c_str(), ",", "]"}, Shape{"piles,answer\n", cell.c_str(), "\n", "\n"}})
    EXPECT_LT(share_taking(FastPath::speculated_block, file_of(shape, 12), options_for(), 16'000),
              0.95);
}

TEST(Guesses, LeaveErrorsInTheirPlace) {
  std::mt19937_64 random(4);
  for (const Shape& shape :
       {Shape{"[", R"({"piles":[A,B]})", ",\n", "]"}, Shape{"id,piles\n", R"(A,"A B")", "\n", "\n"},
        Shape{"300\n", "2\nA B", "\n", "\n"}}) {
    double shares = 0;
    for (int round = 0; round < 40; ++round) {
      std::string text = file_of(shape, 300);
      text[20 + random() % (text.size() - 20)] = "\"]},{\n 7#"[random() % 9];
      shares += share_taking(FastPath::speculated_block, text, options_for(), 64 + random() % 200);
    }
    EXPECT_GT(shares, 10);
  }
}

TEST(FramingAhead, FindsTheRecordsOfOrdinaryText) {
  struct Case {
    Shape shape;
    const char* game;
    Layout layout;
  };
  const std::vector<Case> cases = {{{"4000\n", "3\nA B 7", "\n", "\n"}, "nim", Layout::counted},
                                   {{"", "2 A B", "\r\n", ""}, "nim", Layout::eof},
                                   {{"", "1\n9A", "\n", "\n0\n"}, "nim", Layout::zero},
                                   {{"4000\n", "A 1B", "\n", "\n"}, "bash", Layout::counted},
                                   {{"", "A B", "\n", "\n"}, "wythoff", Layout::lines},
                                   {{"", "A, B, 1", "\n", "\n"}, "nim", Layout::lines}};
  for (const auto& [shape, game, layout] : cases) {
    ReadOptions options = options_for(game);
    options.shape.layout = layout;
    EXPECT_GT(share_taking(FastPath::framed_ahead, file_of(shape, 4000), options, 701), 0.9)
        << shape.record;
  }
}

}  // namespace
}  // namespace nimsum::test
