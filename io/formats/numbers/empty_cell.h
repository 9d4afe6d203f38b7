#pragma once

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/batch/batch.h"

namespace nimsum {

inline constexpr std::string_view kTabsNote =
    "two tabs in a row were read as one separator; if they hold an empty cell, write 0 there";

// An empty cell before a later pile is read as a pile of 0, so that later piles keep their indices.
// Adds a note that says so, or throws BadRecord if a pile of 0 would change the game.
inline void read_empty_cell_as_zero(const Game& game, Batch& batch, bool strict) {
  if (game.rules().empty_piles_matter) {
    throw BadRecord(
        str::format("it has no value, and in {} a 0 is not the same as no pile", game.name()));
  }
  batch.note_record(
      "an empty cell before a later pile was read as a pile of 0; write the 0 to confirm that",
      strict);
}

}  // namespace nimsum
