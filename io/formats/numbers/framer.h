// Framing finds where games begin among a block's numbers. That depends on earlier blocks, so it is
// an ordered step. To keep that step short, each block is first "framed ahead" in parallel: a fast
// path predicts where its first record starts, reads just the counts, and leaves the piles in
// place.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>

#include "core/model/nim_digest.h"
#include "io/formats/common/reader.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// A syntax error in a line. In Layout::lines it makes that line a bad record, and in the other
// layouts it ends the input.
struct LineError {
  std::size_t line = 0;  // within the block
  Location location;
  std::string cause;
};

// The speculative result of Framer::frame_ahead for one block.
struct FramedAhead {
  Batch games;  // at most one run; valid only if a record really starts at `begin`
  // The games cover the block's numbers from index `begin` up to `end`.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t lines = 0;  // how many lines the games cover, in Layout::lines
  // The XOR and OR of all numbers, if the block seems to lie inside one long game.
  std::optional<FoldedBits> bits;

  void clear() {
    games.clear();
    bits.reset();
  }
};

// The numbers of one block, as a Framer receives them.
struct NumberBlock {
  Numbers numbers;
  // For Layout::lines: how many numbers precede each line break. Unused if `line_length` is
  // nonzero. In that case every line has that many numbers, and the block begins at the start of a
  // line.
  std::span<const std::uint32_t> line_ends;
  std::uint32_t line_length = 0;
  std::span<const LineError> errors;
  std::optional<Location> end;  // where the input ends, if this is its last block
  std::span<const UnusualNumber> unusual;
  const FramedAhead* ahead = nullptr;

  // Returns how many games were framed ahead, or 0 if they do not begin at index `at`.
  [[nodiscard]] std::size_t games_ahead_at(std::size_t at) const {
    return ahead != nullptr && ahead->begin == at ? ahead->games.games() : 0;
  }

  // Returns the index of the first UnusualNumber at or after `at`, or the count of numbers if none.
  [[nodiscard]] std::size_t ordinary_until(std::size_t at) const {
    const UnusualNumber* next = next_unusual(at);
    return next != nullptr ? next->index : size_of(numbers);
  }

  [[nodiscard]] const UnusualNumber* next_unusual(std::size_t at) const {
    const auto found = std::ranges::lower_bound(unusual, at, {}, &UnusualNumber::index);
    return found != unusual.end() ? &*found : nullptr;
  }
};

struct FrameOptions {
  // Throws Error if the record does not suit the game or the layout.
  FrameOptions(const ReadOptions& read, Layout found, bool detected)
      : game(read.rules->default_game()),
        layout(found),
        record(Record::of(*game, layout, read.shape.record)),
        simd(read.tuning.simd),
        most_piles(read.limits.piles),
        digest(read.requested.digest && game->capabilities().digest),
        errors(read.errors),
        layout_detected(detected) {}

  GamePointer game;
  Layout layout;
  Record record;
  Simd simd;
  std::size_t most_piles;
  bool digest;
  ErrorPolicy errors;
  bool layout_detected;  // the layout was auto-detected, so error messages suggest other layouts
};

// Divides the numbers of one input into games, block by block. A game may span several blocks.
class Framer {
 public:
  virtual ~Framer() = default;
  // Speculatively frames a block, whose numbers were read from `text`. The block must have no
  // errors. Thread-safe.
  virtual void frame_ahead(const NumberBlock& block, std::string_view text,
                           FramedAhead& ahead) const = 0;
  // Adds the block's games to the batch. Must be called in block order. The Origin that it records
  // for a game is the index of a number in the block.
  virtual void frame(const NumberBlock& block, Batch& batch, Locator& locator) = 0;
};

std::unique_ptr<Framer> make_line_framer(FrameOptions options);
std::unique_ptr<Framer> make_stream_framer(FrameOptions options);

inline std::unique_ptr<Framer> make_framer(FrameOptions options) {
  return options.layout == Layout::lines ? make_line_framer(std::move(options))
                                         : make_stream_framer(std::move(options));
}

// Sets `ahead.bits` if no game was framed ahead and digests are enabled. Such a block probably lies
// inside one long game, whose NimDigest needs the XOR and OR of its piles.
void fold_piles_ahead(const FrameOptions& options, const Numbers& numbers, FramedAhead& ahead);

// Adds `games` consecutive fixed-length records, starting at index `begin`, without copying piles.
void add_fixed_records(const FrameOptions& options, const Numbers& numbers, std::size_t begin,
                       std::size_t games, Batch& batch);

}  // namespace nimsum
