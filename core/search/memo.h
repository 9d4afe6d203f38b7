#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace nimsum {

// A position in a search: its piles, in one order for all positions that are alike.
using Node = std::span<const std::uint32_t>;
// Is given nodes until it returns false.
using NodeSink = std::function<bool(Node)>;

// A number for each position: whether it wins, or its value. Keys are kept whole, so that a
// collision cannot change an answer.
class Memo {
 public:
  [[nodiscard]] std::optional<std::uint32_t> find(Node node) const;
  void set(Node node, std::uint32_t number);
  [[nodiscard]] std::size_t bytes() const {
    return slots_.size() * sizeof(Slot) + records_.size() * sizeof(std::uint32_t);
  }

 private:
  struct Slot {
    std::uint64_t record : 40 = 0;  // where its piles start, or 0 in a free slot

    std::uint64_t tag : 24 = 0;  // part of the hash, which spares most comparisons
  };

  [[nodiscard]] Node node_in(Slot slot) const;
  [[nodiscard]] std::size_t slot_of(Node node, std::uint64_t hash) const;

  void grow();

  std::vector<Slot> slots_;             // a power of two of them, at most half in use
  std::vector<std::uint32_t> records_;  // for each node: its number, its pile count, and the piles
  std::size_t size_ = 0;
};

}  // namespace nimsum
