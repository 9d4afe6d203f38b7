#include "core/search/memo.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nimsum {
namespace {

constexpr std::uint64_t kRecordBits = (std::uint64_t{1} << 39) - 1;

std::uint64_t hash_of(Node node) {
  std::uint64_t hash = node.size();
  for (const std::uint32_t size : node) {
    hash = (hash ^ size) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  }
  return hash;
}

std::uint64_t tag_of(std::uint64_t hash) { return hash >> 40; }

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
  records_.push_back(static_cast<std::uint32_t>(node.size()));
  const std::size_t record = records_.size();
  records_.insert(records_.end(), node.begin(), node.end());
  const std::uint64_t hash = hash_of(node);
  slots_[slot_of(node, hash)] = {record & kRecordBits, won ? 1U : 0U, tag_of(hash) & 0xFFFFFF};
}

Node Memo::node_in(Slot slot) const {
  return {records_.data() + slot.record, records_[slot.record - 1]};
}

// The slot that holds the node, or the free one where it belongs.
std::size_t Memo::slot_of(Node node, std::uint64_t hash) const {
  for (std::size_t probe = hash;; ++probe) {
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
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(count))) {
    if (slot.record != 0) slots_[slot_of(node_in(slot), hash_of(node_in(slot)))] = slot;
  }
}

}  // namespace nimsum
