#pragma once

#include <array>
#include <atomic>
#include <mutex>

namespace nimsum {

// A reader-writer lock for frequent, short reads. Readers of a std::shared_mutex all write to one
// cache line, which costs more than a short read. Here a reader locks only the mutex assigned to
// its thread, and a writer locks all of the mutexes.
class ReadMostlyLock {
 public:
  void lock() {
    for (Lane& lane : lanes_) lane.mutex.lock();
  }
  void unlock() {
    for (Lane& lane : lanes_) lane.mutex.unlock();
  }
  void lock_shared() { own_lane().lock(); }
  void unlock_shared() { own_lane().unlock(); }

 private:
  struct alignas(64) Lane {
    std::mutex mutex;
  };

  std::mutex& own_lane() {
    static std::atomic<std::size_t> threads = 0;
    static thread_local const std::size_t kThread = threads++;
    return lanes_[kThread % lanes_.size()].mutex;
  }

  std::array<Lane, 16> lanes_;
};

}  // namespace nimsum
