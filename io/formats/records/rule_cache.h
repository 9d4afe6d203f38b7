#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/game.h"
#include "io/base/bytes.h"

namespace nimsum {

// A per-thread cache from the `game` and `misere` fields of a record to its rule. It avoids the
// Rulebook, whose lookups take a lock and parse the name. This is a hash table with linear probing,
// which is emptied when it is full.
class RuleCache {
 public:
  // A rule's name as written, with its misere flag. The name's first and last eight bytes are
  // stored as integers, so names of up to 16 bytes are hashed and compared without a loop.
  class Key {
   public:
    // `name` must be empty or followed by padding.
    Key(std::string_view name, std::optional<bool> misere) {
      const std::size_t size = name.size();
      words_[0] = size << 2 | (misere ? 2U : 0U) | (misere == true ? 1U : 0U);
      if (size == 0) return;
      const std::size_t word_size = std::min<std::size_t>(size, 8);
      words_[1] = load<std::uint64_t>(name.data()) << (64 - 8 * word_size);
      words_[2] = load<std::uint64_t>(&name[size - word_size]) << (64 - 8 * word_size);
      if (size > 16) middle_ = name.substr(8, size - 16);
    }

   private:
    friend RuleCache;

    [[nodiscard]] std::size_t first_slot() const {
      constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
      std::uint64_t hash = words_[0] + words_[1] * kGoldenRatio + words_[2];
      if (!middle_.empty()) hash += std::hash<std::string_view>()(middle_);
      return (hash ^ hash >> 32) * kGoldenRatio >> (64 - kSlotBits);
    }

    std::array<std::uint64_t, 3> words_{};  // length and misere flag; first bytes; last bytes
    std::string_view middle_;
  };

  // Returns null if the key is not cached. The results of `find` and `add` are valid until the next
  // `add`.
  [[nodiscard]] const GamePointer* find(const Key& key) const {
    for (std::size_t slot = key.first_slot(); slots_[slot] != 0; slot = (slot + 1) % kSlots) {
      const Entry& entry = entries_[slots_[slot] - 1];
      const auto& [length, start, end] = entry.words;
      if (length == key.words_[0] && start == key.words_[1] && end == key.words_[2] &&
          (key.middle_.empty() || entry.middle == key.middle_))
        return &entry.game;
    }
    return nullptr;
  }
  const GamePointer& add(const Key& key, const GamePointer& game);

 private:
  static constexpr int kSlotBits = 11;
  static constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;

  struct Entry {
    std::array<std::uint64_t, 3> words;
    std::string middle;
    GamePointer game;
  };

  std::array<std::uint16_t, kSlots> slots_{};  // an index into `entries_` plus 1, or 0 if empty
  std::vector<Entry> entries_;
  std::size_t middle_bytes_ = 0;
};

}  // namespace nimsum
