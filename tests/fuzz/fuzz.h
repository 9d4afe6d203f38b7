#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "io/stream/decompress.h"
#include "tests/support/transcript.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace nimsum::test {

// The first two bytes of an input choose the options, and the rest is the file.
struct FuzzInput {
  FuzzInput(const std::uint8_t* data, std::size_t size)
      : choice(size < 2 ? 0 : data[0] | data[1] << 8),
        bytes(size < 2 ? data : data + 2, data + size) {}

  std::size_t choose(std::size_t among) { return std::exchange(choice, choice / among) % among; }

  ReadOptions options(const Format* format) {
    constexpr std::array kGames{"nim", "bash", "moore", "subtract"};
    ReadOptions chosen = options_for(kGames.at(choose(kGames.size())));
    chosen.shape.format = format;
    chosen.errors.keep_going = choose(2) == 1;
    return chosen;
  }

  // Throws if the fast and the scalar path differ.
  void compare_paths(const ReadOptions& options) {
    if (bytes.starts_with("PAR1")) return;  // DuckDB reads Parquet, in another process
    if (cannot_be_decompressed()) return;
    transcribe_both_ways(bytes, options, 1 + choose(16));
  }

  // How much a decompressor returns before it finds damage depends on how the input is chunked, so
  // the two paths may stop at different errors. A file that is merely truncated is still compared.
  [[nodiscard]] bool cannot_be_decompressed() const {
    Input input = open_decompressed(from_memory(bytes));
    while (input.fill()) input.consume(input.window().size());
    const std::string cause = input.error() ? input.error()->cause : "";
    return cause.find("cannot unpack the zstd") != std::string::npos ||
           cause.find("it cannot be decoded") != std::string::npos;
  }

  std::size_t choice;
  std::string bytes;
};

void fuzz_answers(FuzzInput& input);
void fuzz_csv(FuzzInput& input);
void fuzz_json(FuzzInput& input);
void fuzz_npy(FuzzInput& input);
void fuzz_piles(FuzzInput& input);
void fuzz_text(FuzzInput& input);

}  // namespace nimsum::test
