#pragma once

#include <cstddef>

#include "core/base/buffer.h"
#include "core/model/types.h"

namespace nimsum {

// A list of non-empty moves. Their parts share one array, so a reused list does not allocate.
class MoveList {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }

  [[nodiscard]] Move operator[](std::size_t i) const {
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return parts_.span().subspan(begin, ends_[i] - begin);
  }

  // The raw storage: the parts of all moves, and the index in `parts()` at which each move ends.
  [[nodiscard]] std::span<const Part> parts() const { return parts_.span(); }
  [[nodiscard]] std::span<const std::size_t> ends() const { return ends_.span(); }

  // Appends a move. Parts are copied field by field because the caller has usually just written
  // them that way, and a wider load would defeat store-to-load forwarding.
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

  // Appends `count` single-part moves, calling `next_part()` for each.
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
