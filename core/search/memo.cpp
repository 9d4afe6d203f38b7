#include "core/search/memo.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nimsum {
namespace {

constexpr std::uint32_t kNeighbours = 1024;
constexpr std::uint64_t kRecordBits = (std::uint64_t{1} << 39) - 1;

// A search often steps through the sizes of the largest pile. Such neighbours differ only in the
// lowest bits of their hash, so their slots are near each other and usually in the cache.
std::uint64_t hash_of(Node node) {
  std::uint64_t hash = node.size();
  for (const std::uint32_t& size : node) {
    hash = (hash ^ (&size == &node.back() ? size / kNeighbours : size)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  }
  return node.empty() ? hash : hash ^ node.back() % kNeighbours;
}

std::uint64_t tag_of(std::uint64_t hash) { return (hash >> 40) ^ hash % kNeighbours; }

}  // namespace

std::optional<bool> Memo::find(Node node) const {
  if (slots_.empty()) return std::nullopt;
  const Slot slot = slots_[slot_of(node, hash_of(node))];
  if (slot.record == 0) return std::nullopt;
  return slot.won != 0;
}

void Memo::insert(Node node, bool won) {
  assert(!find(node));
  if (2 * ++size_ > slots_.size()) grow();
  records_.push_back(static_cast<std::uint32_t>(2 * node.size()) + (won ? 1 : 0));
  records_.insert(records_.end(), node.begin(), node.end());
  add_slot(records_.size() - node.size());
}

void Memo::add_slot(std::size_t record) {
  const Slot slot{record & kRecordBits, records_[record - 1] & 1U};
  const std::uint64_t hash = hash_of(node_in(slot));
  slots_[slot_of(node_in(slot), hash)] = {slot.record, slot.won, tag_of(hash) & 0xFFFFFF};
}

Node Memo::node_in(Slot slot) const {
  return {records_.data() + slot.record, records_[slot.record - 1] / 2};
}

// The slot that holds the node, or the free one where it belongs.
std::size_t Memo::slot_of(Node node, std::uint64_t hash) const {
  const std::size_t step = hash >> 32 | 1;  // odd, so that it reaches every slot
  for (std::size_t probe = hash;; probe += step) {
    const std::size_t index = probe & (slots_.size() - 1);
    const Slot slot = slots_[index];
    if (slot.record == 0) return index;
    if (slot.tag != tag_of(hash)) continue;
    const Node stored = node_in(slot);
    if (std::equal(stored.begin(), stored.end(), node.begin(), node.end())) return index;
  }
}

void Memo::grow() {
  const std::size_t count = std::max<std::size_t>(2 * slots_.size(), 64);
  slots_ = std::vector<Slot>();  // so that the old and the new are never held at once
  slots_.resize(count);
  for (std::size_t at = 0; at < records_.size(); at += 1 + records_[at] / 2) add_slot(at + 1);
}

}  // namespace nimsum
