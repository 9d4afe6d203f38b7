#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <variant>

#include "core/base/buffer.h"
#include "core/model/types.h"

namespace nimsum {

// An array of numbers in the integer type that they were parsed into. It must be followed by
// kPadding readable bytes.
using Numbers = std::variant<std::span<const std::uint64_t>, std::span<const std::uint32_t>,
                             std::span<const std::uint16_t>, std::span<const std::uint8_t>>;

inline std::size_t size_of(const Numbers& numbers) {
  return std::visit([](auto span) { return span.size(); }, numbers);
}

// The location of one game's piles, or of its set, within an array of numbers.
struct Extent {
  std::uint32_t start = 0;
  std::uint32_t count = 0;
};

// A view of consecutive games (positions) that share a rule and are solved in one call. `numbers`
// may hold other values between the games, such as pile counts, so that parsed text can be solved
// in place.
struct Run {
  Numbers numbers;
  std::size_t games = 0;

  // If the games vary in length or spacing, `extents` has an entry for each. Otherwise it is null,
  // and game i has the extent `first`, moved forward by i * `stride`.
  const Extent* extents = nullptr;
  Extent first;
  std::uint32_t stride = 0;

  const Pile* limits = nullptr;  // one per game, or null if the games have no limits
  const Extent* sets = nullptr;  // one range of `members` per game, or null if there are no sets
  const Pile* members = nullptr;

  [[nodiscard]] bool regular() const { return extents == nullptr; }

  [[nodiscard]] Extent extent(std::size_t game) const {
    if (!regular()) return extents[game];
    return {first.start + static_cast<std::uint32_t>(game) * stride, first.count};
  }

  [[nodiscard]] std::span<const Pile> set(std::size_t game) const {
    if (sets == nullptr) return {};
    return {members + sets[game].start, sets[game].count};
  }

  // Returns a view of one game. `typed` must be the alternative that `numbers` holds.
  template <class T>
  [[nodiscard, gnu::always_inline]] BasicPosition<T> position(std::span<const T> typed,
                                                              std::size_t game) const {
    assert(game < games);
    const Extent where = extent(game);
    return {typed.subspan(where.start, where.count), limits != nullptr ? limits[game] : 0,
            set(game)};
  }

  // Returns one game with 64-bit piles. Narrower piles are copied into `scratch`.
  [[nodiscard]] Position widened(std::size_t game, Buffer<Pile>& scratch) const;

  [[nodiscard]] Run slice(std::size_t begin, std::size_t count) const;
  [[nodiscard]] std::uint64_t total_piles() const;
};

// Calls `visit(index, position)` for each game, without widening the piles. The run is passed by
// value so that the compiler need not reload its fields after each store.
template <class Visit>
void for_each_position(const Run run, Visit visit) {
  std::visit(
      [&](auto typed) {
        for (std::size_t game = 0; game < run.games; ++game) visit(game, run.position(typed, game));
      },
      run.numbers);
}

}  // namespace nimsum
