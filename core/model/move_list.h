#pragma once

#include <cstddef>

#include "core/base/buffer.h"
#include "core/model/types.h"

namespace nimsum {

// Moves stored flat, so that a reused list allocates nothing. Each has at least one part.
class MoveList {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }

  [[nodiscard]] Move operator[](std::size_t i) const {
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return parts_.span().subspan(begin, ends_[i] - begin);
  }

  // The parts of all moves, and where each move ends among them.
  [[nodiscard]] std::span<const Part> parts() const { return parts_.span(); }
  [[nodiscard]] std::span<const std::size_t> ends() const { return ends_.span(); }

  // A part is copied field by field. It has mostly just been stored that way, and a wider load
  // would wait for those stores to reach the cache.
  [[gnu::always_inline]] void add(Move move) {
    Part* to = parts_.room(move.size());
    for (const Part& part : move) {
      to->pile = part.pile;
      to->size = part.size;
      to->left = part.left;
      to->split = part.split;
      to++->middle = part.middle;
    }
    parts_.extend_to(to);
    ends_.push_back(parts_.size());
  }

  // Adds `count` moves of one part each, which `next_part()` gives.
  template <class NextPart>
  [[gnu::always_inline]] void add_each(std::size_t count, NextPart next_part) {
    const std::size_t before = parts_.size();
    Part* parts = parts_.room(count);
    std::size_t* ends = ends_.room(count);
    for (std::size_t i = 0; i < count; ++i) {
      parts[i] = next_part();
      ends[i] = before + i + 1;
    }
    parts_.extend_to(parts + count);
    ends_.extend_to(ends + count);
  }

  void clear() {
    parts_.clear();
    ends_.clear();
  }

 private:
  Buffer<Part> parts_;
  Buffer<std::size_t> ends_;
};

}  // namespace nimsum
