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

// The kind of each game in a batch's mixed segments. A hash table with linear probing numbers the
// kinds.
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
    // The lowest bits of an address are free for the two flags.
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
    numbers_.resize(game + 1);
    numbers_[game] = slots_[slot] - 1;
  }

  [[nodiscard]] const std::vector<RunKind>& kinds() const { return kinds_; }
  // Where the kinds of the games from `first` on stand among `kinds()`.
  [[nodiscard]] const std::uint8_t* numbers_from(std::size_t first) const {
    return &numbers_[first];
  }

 private:
  static constexpr int kSlotBits = 11;

  std::array<std::uint8_t, std::size_t{1} << kSlotBits> slots_{};  // a kind's number plus 1, or 0
  std::array<std::uint64_t, kMostKinds> keys_{};
  std::vector<RunKind> kinds_;
  Buffer<std::uint8_t> numbers_;
};

}  // namespace nimsum
