#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace nimsum {

// The base class of values in a Cache. A value is expensive to build, and may grow while in use.
class Cached {
 public:
  virtual ~Cached() = default;
  // Returns the value's current memory use. Must be thread-safe.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

// A thread-safe LRU cache, bounded by the total memory of its values.
class Cache {
 public:
  using Pointer = std::shared_ptr<const Cached>;

  // Returns the value for `key`, calling `make` if it is not cached. Then evicts the least recently
  // used of the other entries until the total fits in `most_bytes`.
  Pointer find(const std::string& key, std::size_t most_bytes,
               const std::function<Pointer()>& make);

 private:
  struct Entry {
    std::string key;
    Pointer value;
    std::size_t bytes = 0;
  };
  using Position = std::list<Entry>::iterator;

  // Updates the sizes of the entries in `in_use_`, and drops from that list any no longer held.
  void remeasure_in_use();

  std::mutex mutex_;
  std::list<Entry> entries_;  // most recently used first
  std::unordered_map<std::string_view, Position> by_key_;
  std::vector<Position> in_use_;  // entries that a caller may still hold, and so may grow
  std::size_t bytes_ = 0;
};

}  // namespace nimsum
