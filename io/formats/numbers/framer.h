// Framing finds where games begin among a block's numbers. That depends on earlier blocks, so it is
// an ordered step. To keep it short, the common records are framed beforehand from a likely start,
// by a fast path that reads just the counts and leaves the piles in place.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>

#include "core/model/nim_digest.h"
#include "io/formats/common/reader.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// Something that is not a number. It makes its line a bad record, or in other layouts ends the
// input.
struct LineError {
  std::size_t line = 0;  // within the block
  Location place;
  std::string cause;
};

// What was worked out for a block before its turn to be framed.
struct FramedAhead {
  Batch games;  // one run or none, which counts only if a record does start at `begin`
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t lines = 0;           // how many lines the games take, in Layout::lines
  std::optional<FoldedBits> bits;  // of all numbers, if they seem to be piles of one long game

  void clear() {
    games.clear();
    bits.reset();
  }
};

struct NumberBlock {
  Numbers numbers;
  // For Layout::lines: how many numbers precede each line break. Or every line is `line_length`
  // long, and the block begins with one.
  std::span<const std::uint32_t> line_ends;
  std::uint32_t line_length = 0;
  std::span<const LineError> errors;
  std::optional<Location> end;  // of the input, if this is its last block
  std::span<const OddNumber> odd;
  const FramedAhead* ahead = nullptr;

  // How many games were framed ahead from this number on.
  [[nodiscard]] std::size_t games_ahead_at(std::size_t at) const {
    return ahead != nullptr && ahead->begin == at ? ahead->games.games() : 0;
  }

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
        simd(read.tuning.simd),
        most_piles(read.limits.piles),
        digest(read.requested.digest && game->capabilities().digest),
        errors(read.errors),
        guessed(was_guessed) {}

  GamePointer game;
  Layout layout;
  Record record;
  Simd simd;
  std::size_t most_piles;
  bool digest;
  ErrorPolicy errors;
  bool guessed;  // the layout came from `auto`, so messages point to the flag
};

class Framer {
 public:
  virtual ~Framer() = default;
  // For a block without errors, whose numbers were read from this text. Thread-safe.
  virtual void frame_ahead(const NumberBlock& block, std::string_view text,
                           FramedAhead& ahead) const = 0;
  // An origin is the index of a number in the block.
  virtual void frame(const NumberBlock& block, Batch& batch, Locator& locator) = 0;
};

std::unique_ptr<Framer> make_line_framer(FrameOptions options);
std::unique_ptr<Framer> make_stream_framer(FrameOptions options);

inline std::unique_ptr<Framer> make_framer(FrameOptions options) {
  return options.layout == Layout::lines ? make_line_framer(std::move(options))
                                         : make_stream_framer(std::move(options));
}

// Folds the bits of a block in which no game was found, if a digest may need them.
void fold_ahead(const FrameOptions& options, const Numbers& numbers, FramedAhead& ahead);

// Adds `games` fixed records that lie side by side from `begin` on.
void add_fixed_records(const FrameOptions& options, const Numbers& numbers, std::size_t begin,
                       std::size_t games, Batch& batch);

}  // namespace nimsum
