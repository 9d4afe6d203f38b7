#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace nimsum {

// Something that is costly to make, and may grow while it is used.
class Cached {
 public:
  virtual ~Cached() = default;
  // Thread-safe.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

// Keeps what was used last, up to a number of bytes. Thread-safe.
class Cache {
 public:
  using Pointer = std::shared_ptr<const Cached>;

  // Finds or makes the key's entry, and drops the oldest others until all fit into `most_bytes`.
  Pointer find(const std::string& key, std::size_t most_bytes,
               const std::function<Pointer()>& make);

 private:
  struct Entry {
    std::string key;
    Pointer value;
    std::size_t bytes = 0;
  };
  using Position = std::list<Entry>::iterator;

  void measure_lent();

  std::mutex mutex_;
  std::list<Entry> entries_;  // the latest first
  std::unordered_map<std::string_view, Position> by_key_;
  std::vector<Position> lent_;  // those that a caller may still be making larger
  std::size_t bytes_ = 0;
};

}  // namespace nimsum
