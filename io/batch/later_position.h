#pragma once

#include <optional>

#include "io/batch/slice.h"

namespace nimsum {

// A game of some slice once moves have been made in it, as a slice of its own.
class LaterPosition {
 public:
  // The result lasts until the next call. It has the game's number and id, and no other fields.
  const Slice& of(const Slice& start, std::size_t i, const GamePointer& game,
                  const Position& position) {
    batch_.clear();
    batch_.first_case = start.case_of(i);
    batch_.ids.set(0, start.id(i));
    Extras extras;
    if (position.limit != 0) extras.limit = position.limit;
    if (start.run.sets != nullptr) extras.set = position.set;
    batch_.store(game, position.piles, extras, 0);
    const Segment& segment = batch_.segments()[0];
    return slice_.emplace(Slice{batch_, segment, 0, segment.run});
  }

 private:
  Batch batch_;
  std::optional<Slice> slice_;
};

}  // namespace nimsum
