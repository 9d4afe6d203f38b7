#pragma once

#include <exception>

#include "core/search/memo.h"
#include "core/tables/table.h"

namespace nimsum {

// The values of a game's positions, each from those of its options: by default, Grundy values. It
// remembers them from one question to the next, and has no limit of its own. Not thread-safe.
class ValueSearch {
 public:
  using EachOption = std::function<void(Node, const NodeSink&)>;
  using Combine = std::function<std::uint32_t(std::span<const std::uint32_t> options)>;

  // Play can come back to this position.
  struct Cycle : std::exception {
    explicit Cycle(Node again) : node(again.begin(), again.end()) {}
    std::vector<std::uint32_t> node;
  };

  // Throws Cycle, or what `each_option` throws.
  std::uint32_t value_of(Node root, const EachOption& each_option, const Combine& combine = mex);

  [[nodiscard]] std::size_t bytes() const { return memo_.bytes(); }

 private:
  Memo memo_;
};

}  // namespace nimsum
