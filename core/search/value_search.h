#pragma once

#include <exception>

#include "core/search/memo.h"
#include "core/tables/table.h"

namespace nimsum {

// Computes each position's value from the values of its options; by default these are Grundy
// values. Results are memoized across queries. It enforces no limit itself, and is not thread-safe.
class ValueSearch {
 public:
  using EachOption = std::function<void(Node, const NodeSink&)>;
  using Combine = std::function<std::uint32_t(std::span<const std::uint32_t> options)>;

  // Thrown when play can return to an earlier position, which `node` holds.
  struct Cycle : std::exception {
    explicit Cycle(Node again) : node(again.begin(), again.end()) {}
    std::vector<std::uint32_t> node;
  };

  // Returns the value of `root`. Throws Cycle, or whatever `each_option` throws.
  std::uint32_t value_of(Node root, const EachOption& each_option, const Combine& combine = mex);

  [[nodiscard]] std::size_t bytes() const { return memo_.bytes(); }

 private:
  Memo memo_;
};

}  // namespace nimsum
