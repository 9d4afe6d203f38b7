// Framing finds where games begin among a block's numbers. Only one thread at a time can do it, so
// the common records have a fast path that reads just the counts and leaves the piles in place.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>

#include "io/formats/contract/reader.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// Something that is not a number. It makes its line a bad record, or in other layouts ends the
// input.
struct LineError {
  std::size_t line = 0;  // within the block
  Place place;
  std::string cause;
};

struct NumberBlock {
  Numbers numbers;
  // For Layout::lines: how many numbers precede each line break. Or every line is `line_length`
  // long, and the block begins with one.
  std::span<const std::uint32_t> line_ends;
  std::uint32_t line_length = 0;
  std::span<const LineError> errors;
  std::optional<Place> end;  // of the input, if this is its last block
  std::span<const OddNumber> odd;

  // The index of the first odd number from `at` on, or the size of the block.
  [[nodiscard]] std::size_t plain_until(std::size_t at) const {
    const OddNumber* next = next_odd(at);
    return next != nullptr ? next->index : size_of(numbers);
  }

  [[nodiscard]] const OddNumber* next_odd(std::size_t at) const {
    const auto found = std::ranges::lower_bound(odd, at, {}, &OddNumber::index);
    return found != odd.end() ? &*found : nullptr;
  }
};

struct FrameOptions {
  // Throws Error if the record does not suit the game or the layout.
  FrameOptions(const ReadOptions& read, Layout found, bool was_guessed)
      : game(read.rules->default_game()),
        layout(found),
        record(Record::of(*game, layout, read.shape.record)),
        simd(read.pace.simd),
        most_piles(read.limits.piles),
        digest(read.wanted.digest),
        faults(read.faults),
        guessed(was_guessed) {}

  GamePointer game;
  Layout layout;
  Record record;
  Simd simd;
  std::size_t most_piles;
  bool digest;
  Faults faults;
  bool guessed;  // the layout came from `auto`, so messages point to the flag
};

class Framer {
 public:
  virtual ~Framer() = default;
  // An origin is the index of a number in the block.
  virtual void frame(const NumberBlock& block, Batch& batch, Locator& locator) = 0;
};

std::unique_ptr<Framer> make_line_framer(FrameOptions options);
std::unique_ptr<Framer> make_stream_framer(FrameOptions options);

inline std::unique_ptr<Framer> make_framer(FrameOptions options) {
  return options.layout == Layout::lines ? make_line_framer(std::move(options))
                                         : make_stream_framer(std::move(options));
}

// Adds `games` fixed records that lie side by side from `begin` on.
void add_fixed_records(const FrameOptions& options, const Numbers& numbers, std::size_t begin,
                       std::size_t games, Batch& batch);

}  // namespace nimsum
