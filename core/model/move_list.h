#pragma once

#include <cstddef>

#include "core/base/buffer.h"
#include "core/model/types.h"

namespace nimsum {

// Moves stored flat, so that a reused list allocates nothing.
class MoveList {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }

  [[nodiscard]] Move operator[](std::size_t i) const {
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return parts_.span().subspan(begin, ends_[i] - begin);
  }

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

  void clear() {
    parts_.clear();
    ends_.clear();
  }

 private:
  Buffer<Part> parts_;
  Buffer<std::size_t> ends_;
};

}  // namespace nimsum
