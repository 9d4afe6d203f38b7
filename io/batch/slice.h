#pragma once

#include <array>
#include <cassert>
#include <utility>

#include "io/batch/batch.h"

namespace nimsum {

// Consecutive games of one segment. A stage (a command's processing step) works on one slice at a
// time.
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
    return *batch.rules().kinds()[*batch.rules().kind_indices_from(first + i)].game;
  }
  // Calls `visit(rule)` once for each distinct RunKind in the slice.
  template <class Visit>
  void for_each_rule(Visit visit) const {
    if (!segment.mixed) return visit(game());
    std::array<bool, RuleColumn::kMostKinds> seen{};
    const std::uint8_t* kinds = batch.rules().kind_indices_from(first);
    for (std::size_t i = 0; i < run.games; ++i) {
      if (!std::exchange(seen[kinds[i]], true)) visit(game(i));
    }
  }
  [[nodiscard]] std::uint64_t case_of(std::size_t i) const { return batch.first_case + first + i; }
  [[nodiscard]] std::string_view id(std::size_t i) const { return batch.ids[first + i]; }
};

// Buffered output is written once it reaches this size, even in the middle of a batch.
inline constexpr std::size_t kEnoughOutput = std::size_t{1} << 20;

// Calls `write(i)` for i = 0, 1, ... until all `games` are written, `out` reaches kEnoughOutput, or
// a call throws GameError. Returns the number of games written. A failed game's partial output is
// discarded, and its error is rethrown only if it is the first game.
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
