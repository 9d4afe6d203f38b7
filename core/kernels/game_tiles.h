// Helpers for kernels that put one game in each vector lane. Such kernels process a tile of
// kTileGames games at a time, so that their working arrays stay in the L1 cache.
#pragma once

#include <array>

#include "core/model/run.h"

namespace nimsum::kernels {

inline constexpr std::size_t kTileGames = 256;

template <class Lane>
using GameTile = std::array<Lane, kTileGames>;

// Copies the first pile of each game to `out`. The common strides, 1 and 2, have their own loops so
// that the compiler can vectorize them.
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

// Copies `count` elements with a static_cast, which also converts between enums and integers.
template <class From, class To>
[[gnu::always_inline]] inline void convert(const From* __restrict from, std::size_t count,
                                           To* __restrict to) {
  for (std::size_t i = 0; i < count; ++i) to[i] = static_cast<To>(from[i]);
}

}  // namespace nimsum::kernels
