#include "core/search/memo.h"

#include <algorithm>
#include <utility>

namespace nimsum {
namespace {

constexpr std::uint32_t kNeighbours = 1024;
constexpr std::uint64_t kRecordBits = (std::uint64_t{1} << 40) - 1;

// A search often steps through consecutive sizes of the largest pile. The hashes of such nodes
// differ only in their lowest bits, so their slots are close together and usually cached.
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

std::optional<std::uint32_t> Memo::find(Node node) const {
  const Slot slot = slots_.empty() ? Slot() : slots_[slot_of(node, hash_of(node))];
  return slot.record == 0 ? std::nullopt : std::optional(records_[slot.record - 2]);
}

void Memo::set(Node node, std::uint32_t number) {
  if (2 * size_ >= slots_.size()) grow();
  const std::uint64_t hash = hash_of(node);
  Slot& slot = slots_[slot_of(node, hash)];
  if (slot.record == 0) {
    records_.insert(records_.end(), {0, static_cast<std::uint32_t>(node.size())});
    slot = {records_.size() & kRecordBits, tag_of(hash) & 0xFFFFFF};
    records_.insert(records_.end(), node.begin(), node.end());
    ++size_;
  }
  records_[slot.record - 2] = number;
}

Node Memo::node_in(Slot slot) const {
  return {records_.data() + slot.record, records_[slot.record - 1]};
}

// Returns the index of the slot that holds the node, or of the free slot where it belongs.
std::size_t Memo::slot_of(Node node, std::uint64_t hash) const {
  const std::size_t step = hash >> 32 | 1;  // an odd step visits every slot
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
  slots_ = std::vector<Slot>();  // free the old table first, to lower peak memory
  slots_.resize(count);
  for (std::size_t record = 2; record <= records_.size(); record += 2 + records_[record - 1]) {
    const Node node = node_in({record & kRecordBits});
    const std::uint64_t hash = hash_of(node);
    slots_[slot_of(node, hash)] = {record & kRecordBits, tag_of(hash) & 0xFFFFFF};
  }
}

}  // namespace nimsum
