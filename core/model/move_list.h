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

  [[nodiscard]] std::span<Part> parts() { return {parts_.data(), parts_.size()}; }

  void add(Move move) {
    for (const Part& part : move) parts_.push_back(part);
    ends_.push_back(parts_.size());
  }

  // Adds up to a known number of moves, each of one part or none, without a branch.
  class Filler {
   public:
    Filler(MoveList& list, std::size_t most)
        : list_(list), part_(list.parts_.room(most)), end_(list.ends_.room(most)) {}
    Filler(const Filler&) = delete;
    Filler& operator=(const Filler&) = delete;
    ~Filler() {
      list_.parts_.extend_to(part_);
      list_.ends_.extend_to(end_);
    }

    // A part that takes nothing is no move.
    void add(const Part& part) {
      *part_ = part;
      const std::size_t parts = part.left != part.size ? 1 : 0;
      part_ += parts;
      *end_++ = count_ += parts;
    }

   private:
    MoveList& list_;
    Part* part_;
    std::size_t* end_;
    std::size_t count_ = list_.parts_.size();
  };

  void clear() {
    parts_.clear();
    ends_.clear();
  }

 private:
  Buffer<Part> parts_;
  Buffer<std::size_t> ends_;
};

}  // namespace nimsum
