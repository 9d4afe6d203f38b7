#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace nimsum {

// A position in a search: its piles in a canonical order, so that equivalent positions are equal.
using Node = std::span<const std::uint32_t>;
// A callback that receives nodes. It returns false to stop the enumeration.
using NodeSink = std::function<bool(Node)>;

// A hash table from a position to a number: its verdict or its value. Keys are stored in full, so a
// hash collision cannot change an answer.
class Memo {
 public:
  [[nodiscard]] std::optional<std::uint32_t> find(Node node) const;
  void set(Node node, std::uint32_t number);
  [[nodiscard]] std::size_t bytes() const {
    return slots_.size() * sizeof(Slot) + records_.size() * sizeof(std::uint32_t);
  }

 private:
  struct Slot {
    // Offset of the node's piles in `records_`; 0 if the slot is free.
    std::uint64_t record : 40 = 0;

    std::uint64_t tag : 24 = 0;  // part of the hash, which avoids most key comparisons
  };

  [[nodiscard]] Node node_in(Slot slot) const;
  [[nodiscard]] std::size_t slot_of(Node node, std::uint64_t hash) const;

  void grow();

  std::vector<Slot> slots_;             // the size is a power of two; at most half are in use
  std::vector<std::uint32_t> records_;  // for each node: its value, its pile count, and its piles
  std::size_t size_ = 0;
};

}  // namespace nimsum
