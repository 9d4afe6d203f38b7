#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <variant>

#include "core/base/buffer.h"
#include "core/model/types.h"

namespace nimsum {

// Numbers at the width they were read in, followed by kPadding readable bytes.
using Numbers = std::variant<std::span<const std::uint64_t>, std::span<const std::uint32_t>,
                             std::span<const std::uint16_t>, std::span<const std::uint8_t>>;

inline std::size_t size_of(const Numbers& numbers) {
  return std::visit([](auto span) { return span.size(); }, numbers);
}

// Where one game's piles lie among the numbers.
struct Extent {
  std::uint32_t start = 0;
  std::uint32_t count = 0;
};

// A view of consecutive games that share a rule. The numbers may hold other things between the
// games, so that judge text is solved where it was decoded.
struct Run {
  Numbers numbers;
  std::size_t games = 0;

  // Ragged games have an extent each. Without them every game is like `first`, `stride` further on.
  const Extent* extents = nullptr;
  Extent first;
  std::uint32_t stride = 0;

  const Pile* limits = nullptr;  // one for each game, if they have limits
  const Extent* sets = nullptr;  // one for each game, into `members`, if they have sets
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

  // `typed` is the alternative that `numbers` holds.
  template <class T>
  [[nodiscard, gnu::always_inline]] BasicPosition<T> position(std::span<const T> typed,
                                                              std::size_t game) const {
    assert(game < games);
    const Extent where = extent(game);
    return {typed.subspan(where.start, where.count), limits != nullptr ? limits[game] : 0,
            set(game)};
  }

  // One game at full width, copied into `scratch` if it is narrower.
  [[nodiscard]] Position widened(std::size_t game, Buffer<Pile>& scratch) const;

  [[nodiscard]] Run slice(std::size_t begin, std::size_t count) const;
  [[nodiscard]] std::uint64_t total_piles() const;
};

// Calls `visit(index, position)` for each game, at its own width. The run is copied so that the
// compiler need not read it again after each store.
template <class Visit>
void for_each_position(const Run run, Visit visit) {
  std::visit(
      [&](auto typed) {
        for (std::size_t game = 0; game < run.games; ++game) visit(game, run.position(typed, game));
      },
      run.numbers);
}

}  // namespace nimsum
