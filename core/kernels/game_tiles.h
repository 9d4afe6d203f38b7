// Kernels with a game in each lane work on a tile of games at a time, whose columns stay in the
// first-level cache.
#pragma once

#include <array>

#include "core/model/run.h"

namespace nimsum::kernels {

inline constexpr std::size_t kTileGames = 256;

template <class Lane>
using GameTile = std::array<Lane, kTileGames>;

// Copies the first pile of each game. The strides that text and arrays usually have get loops of
// their own, which vectorize.
template <class T, class Lane>
[[gnu::always_inline]] inline void copy_piles(const Run& run, const T* __restrict numbers,
                                              Lane* __restrict out) {
  const std::size_t games = run.games;
  if (run.regular() && run.stride == 1) {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.first.start + i];
  } else if (run.regular() && run.stride == 2) {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.first.start + 2 * i];
  } else {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.extent(i).start];
  }
}

// Also between enumerations and the numbers that stand for them.
template <class From, class To>
[[gnu::always_inline]] inline void convert(const From* __restrict from, std::size_t count,
                                           To* __restrict to) {
  for (std::size_t i = 0; i < count; ++i) to[i] = static_cast<To>(from[i]);
}

}  // namespace nimsum::kernels
