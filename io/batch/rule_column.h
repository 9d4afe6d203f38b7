#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/buffer.h"
#include "core/model/game.h"

namespace nimsum {

// What the games of one run have in common.
struct RunKind {
  GamePointer game;
  bool limits = false;
  bool sets = false;
};

// Records the RunKind of each game in a batch's mixed segments, as a one-byte index. A hash table
// with linear probing maps each kind to its index.
class RuleColumn {
 public:
  static constexpr std::size_t kMostKinds = 255;

  void clear() {
    if (!kinds_.empty()) slots_ = {};
    kinds_.clear();
  }

  // Whether `count` more kinds would fit.
  [[nodiscard]] bool has_room(std::size_t count) const {
    return kinds_.size() + count <= kMostKinds;
  }

  [[gnu::always_inline]] void set(std::size_t game, const GamePointer& rule, bool limits,
                                  bool sets) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    // Alignment leaves the lowest bits of the address zero, so they can hold the two flags.
    const std::uint64_t key =
        reinterpret_cast<std::uintptr_t>(rule.get()) | (limits ? 1 : 0) | (sets ? 2 : 0);
    std::size_t slot = key * kGoldenRatio >> (64 - kSlotBits);
    while (slots_[slot] != 0 && keys_[slots_[slot] - 1] != key) slot = (slot + 1) % slots_.size();
    if (slots_[slot] == 0) [[unlikely]] {
      assert(has_room(1));
      keys_[kinds_.size()] = key;
      kinds_.push_back({rule, limits, sets});
      slots_[slot] = static_cast<std::uint8_t>(kinds_.size());
    }
    kind_indices_.resize(game + 1);
    kind_indices_[game] = slots_[slot] - 1;
  }

  [[nodiscard]] const std::vector<RunKind>& kinds() const { return kinds_; }
  // Returns an array with the index into `kinds()` of each game, starting at game `first`.
  [[nodiscard]] const std::uint8_t* kind_indices_from(std::size_t first) const {
    return &kind_indices_[first];
  }

 private:
  static constexpr int kSlotBits = 11;

  std::array<std::uint8_t, std::size_t{1} << kSlotBits> slots_{};  // a kind's index plus 1, or 0
  std::array<std::uint64_t, kMostKinds> keys_{};
  std::vector<RunKind> kinds_;
  Buffer<std::uint8_t> kind_indices_;
};

}  // namespace nimsum
