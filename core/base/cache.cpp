#include "core/base/cache.h"

#include <algorithm>
#include <utility>

#include "core/base/serial_time.h"

namespace nimsum {

Cache::Pointer Cache::find(const std::string& key, std::size_t most_bytes,
                           const std::function<Pointer()>& make) {
  const std::scoped_lock lock(mutex_);
  const TimedAsSerial timed;
  if (const auto found = by_key_.find(key); found != by_key_.end()) {
    entries_.splice(entries_.begin(), entries_, found->second);
  } else {
    entries_.push_front({key, make()});
    by_key_.emplace(entries_.front().key, entries_.begin());
  }
  Pointer value = entries_.front().value;
  if (std::ranges::count(in_use_, entries_.begin()) == 0) in_use_.push_back(entries_.begin());
  remeasure_in_use();
  while (bytes_ > most_bytes && entries_.size() > 1) {
    const auto oldest = std::prev(entries_.end());
    bytes_ -= oldest->bytes;
    std::erase(in_use_, oldest);
    by_key_.erase(oldest->key);
    entries_.pop_back();
  }
  return value;
}

void Cache::remeasure_in_use() {
  constexpr std::size_t kBookkeeping = 256;
  std::erase_if(in_use_, [this](Position entry) {
    const bool returned = entry->value.use_count() == 1;
    const std::size_t bytes = kBookkeeping + entry->key.size() + entry->value->bytes();
    bytes_ += bytes - std::exchange(entry->bytes, bytes);
    return returned;
  });
}

}  // namespace nimsum
