#pragma once

#include <array>
#include <cassert>
#include <utility>

#include "io/batch/batch.h"

namespace nimsum {

// Some consecutive games of a segment: what a stage works on at a time.
struct Slice {
  const Batch& batch;
  const Segment& segment;
  std::size_t first;  // its first game's index in the batch
  Run run;

  [[nodiscard]] const Game& game() const {
    assert(!segment.mixed);
    return *segment.game;
  }
  [[nodiscard]] const Game& game(std::size_t i) const {
    if (!segment.mixed) return *segment.game;
    return *batch.rules().kinds()[*batch.rules().numbers_from(first + i)].game;
  }
  // Calls `visit(rule)` for the first game of each kind.
  template <class Visit>
  void for_each_rule(Visit visit) const {
    if (!segment.mixed) return visit(game());
    std::array<bool, RuleColumn::kMostKinds> seen{};
    const std::uint8_t* kinds = batch.rules().numbers_from(first);
    for (std::size_t i = 0; i < run.games; ++i) {
      if (!std::exchange(seen[kinds[i]], true)) visit(game(i));
    }
  }
  [[nodiscard]] std::uint64_t case_of(std::size_t i) const { return batch.first_case + first + i; }
  [[nodiscard]] std::string_view id(std::size_t i) const { return batch.ids[first + i]; }
};

// Output is written once it has grown to this, even in the middle of a batch.
inline constexpr std::size_t kEnoughOutput = std::size_t{1} << 20;

// Calls `write(i)` for the first of `games`, until `out` is large enough or one throws GameError.
// Gives how many were written. The error gets through only if that would be none.
template <class Write>
std::size_t write_some(std::size_t games, Bytes& out, Write write) {
  assert(games > 0);
  std::size_t done = 0;
  std::size_t size = out.size();
  try {
    do {
      write(done);
      size = out.size();
    } while (++done < games && size < kEnoughOutput);
  } catch (const GameError&) {
    out.resize(size);
    if (done == 0) throw;
  }
  return done;
}

}  // namespace nimsum
