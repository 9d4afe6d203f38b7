// .piles, .npy and compression, and what damage does to every format that can show it.
#include <gmock/gmock.h>

#include "io/formats/piles/piles_layout.h"
#include "tests/support/shell.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string data(const std::string& name) { return read_file(source_path("tests/data/" + name)); }
Transcript read_binary(const std::string& bytes) {
  return transcribe_both_ways(bytes, options_for());
}

// The games before an error must be right too.
void expect_refused(const Transcript& damaged, const std::string& whole) {
  EXPECT_TRUE(damaged.failed) << damaged.text;
  const std::size_t fault = damaged.text.rfind(" / ");
  if (fault == std::string::npos) return;
  EXPECT_THAT(whole + " / ", StartsWith(damaged.text.substr(0, fault + 3)));
}

TEST(Piles, GoldenFileOfVersionOneOpensWhole) {
  EXPECT_EQ(read_binary(data("version1.piles")).text, read_binary(data("version1.jsonl")).text);
  EXPECT_FALSE(read_binary(data("version1.piles")).failed);
  std::string giant;
  for (int i = 0; i < 70'000; ++i) giant += std::to_string(i % 7) + " ";
  EXPECT_EQ(read_binary(data("version1-giant.piles.zst")).text + " ", giant);
}

TEST(Piles, JoinedFilesReadAsOne) {
  const std::string file = data("version1.piles");
  EXPECT_EQ(read_binary(file + file).text, read_binary(file).text + " / " + read_binary(file).text);
  EXPECT_TRUE(read_binary(file + "1 2 3\n").failed);
}

TEST(Piles, EveryFlippedBitIsAnError) {
  const std::string file = data("version1.piles");
  const std::string whole = read_binary(file).text;
  for (std::size_t bit = 0; bit < 8 * file.size(); ++bit) {
    std::string flipped = file;
    flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ 1 << bit % 8);
    expect_refused(transcribe(flipped, options_for()), whole);
  }
}

TEST(Piles, NewerVersionIsNamed) {
  std::string file = data("version1.piles");
  auto header = load<piles::FileHeader>(file.data());
  header.version = piles::kVersion + 1;
  header.check = checksum_of(header);
  file.replace(0, sizeof header, piles::bytes_of(header));
  EXPECT_THAT(read_binary(file).text, HasSubstr("has format version 2, newer than"));
}

TEST(Npy, ReadsWhatNumPyWrote) {
  for (const char* name : {"u1", "i2-big", "u4-version2", "i8-version3", "i4-fortran", "u8-big"}) {
    EXPECT_EQ(read_binary(data("npy/" + std::string(name) + ".npy")).text, "3 4 5 / 1 2 127")
        << name;
  }
  EXPECT_EQ(read_binary(data("npy/one-game.npy")).text, "18446744073709551615 1 2");
  EXPECT_EQ(read_binary(data("npy/no-games.npy")).text, "");
  EXPECT_EQ(transcribe_both_ways(data("npy/u1.npy"), options_for("moore")).text,
            "4 5 limit 3 / 2 127 limit 1");
}

TEST(Npy, RefusesOtherValuesByName) {
  EXPECT_EQ(read_binary(data("npy/negative.npy")).text, "1 2 / 152: the value -4 is negative");
  EXPECT_THAT(read_binary(data("npy/floats.npy")).text, HasSubstr("floats"));
  EXPECT_THAT(read_binary(data("npy/objects.npy")).text, HasSubstr("objects"));
  EXPECT_THAT(read_binary(data("npy/cube.npy")).text, HasSubstr("3 dimensions"));
  EXPECT_THAT(read_binary(data("npy/u1.npy") + "x").text, HasSubstr("left over"));
}

TEST(Compression, FilesMayHoldSeveralFrames) {
  for (const char* name : {"games.jsonl.gz", "games.txt.zst"}) {
    const std::string file = read_file(source_path("samples/formats/" + std::string(name)));
    EXPECT_EQ(read_binary(file + file).text,
              read_binary(file).text + " / " + read_binary(file).text);
    EXPECT_TRUE(read_binary(file + "junk").failed);
  }
}

TEST(Cuts, AreErrorsInEveryFramedFormat) {
  for (const char* name : {"samples/formats/games.piles", "samples/formats/games.npy",
                           "samples/formats/games.jsonl.gz", "samples/formats/games.txt.zst",
                           "samples/formats/games.json", "tests/data/version1.piles",
                           "tests/data/npy/i4-fortran.npy"}) {
    const std::string file = read_file(source_path(name));
    const std::string whole = read_binary(file).text;
    const std::size_t spare =
        std::string_view(name).ends_with(".json") ? 1 : 0;  // its last line feed
    for (std::size_t size = 1; size < file.size() - spare; ++size) {
      SCOPED_TRACE(std::string(name) + " cut to " + std::to_string(size));
      expect_refused(read_binary(file.substr(0, size)), whole);
    }
  }
}

TEST(Cuts, AreErrorsInCountedTextUpToItsLastNumber) {
  ReadOptions options = options_for();
  for (const auto& [name, layout] : {std::pair{"samples/sherlock.txt", Layout::counted},
                                     {"samples/archive/01.in", Layout::counted},
                                     {"samples/nim-zero.txt", Layout::zero}}) {
    const std::string file = read_file(source_path(name));
    options.shape.layout = layout;
    const std::size_t last_number = file.find_last_of(" \n", file.size() - 2) + 1;
    for (std::size_t size = 1; size <= last_number; ++size) {
      EXPECT_TRUE(transcribe_both_ways(file.substr(0, size), options).failed) << name << size;
    }
  }
}

}  // namespace
}  // namespace nimsum::test
