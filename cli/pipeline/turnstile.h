#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace nimsum {

// Lets the holders of tickets 0, 1, 2, ... through one at a time, in that order.
class Turnstile {
 public:
  // False if it was closed before the ticket's turn. Waiting again during one's turn is free.
  [[nodiscard]] bool wait(std::uint64_t ticket);
  void pass();
  void close();

 private:
  std::atomic<std::uint64_t> turn_ = 0;
  std::atomic<bool> closed_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace nimsum
