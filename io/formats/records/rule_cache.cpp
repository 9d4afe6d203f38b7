#include "io/formats/records/rule_cache.h"

namespace nimsum {

const GamePointer& RuleCache::add(const Key& key, const GamePointer& game) {
  constexpr std::size_t kMostMiddleBytes = std::size_t{16} << 10;
  if (entries_.size() == kSlots / 2 || middle_bytes_ > kMostMiddleBytes) *this = {};
  std::size_t slot = key.first_slot();
  while (slots_[slot] != 0) slot = (slot + 1) % kSlots;
  // Each segment copies its rule's shared pointer. Give this thread's pointer its own reference
  // count, so that threads do not contend for one cache line.
  const GamePointer own(std::make_shared<GamePointer>(game), game.get());
  entries_.push_back({key.words_, std::string(key.middle_), own});
  slots_[slot] = static_cast<std::uint16_t>(entries_.size());
  middle_bytes_ += key.middle_.size();
  return entries_.back().game;
}

}  // namespace nimsum
