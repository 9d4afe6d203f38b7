#pragma once

#include <array>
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
  // Whether that would take no time.
  [[nodiscard]] bool is_open_to(std::uint64_t ticket) const { return turn_ == ticket || closed_; }
  void pass();
  void close();

 private:
  std::atomic<std::uint64_t> turn_ = 0;
  std::atomic<bool> closed_ = false;
  std::mutex mutex_;
  // By ticket, so that a turn wakes only the thread whose turn it is.
  std::array<std::condition_variable, 64> called_;
};

}  // namespace nimsum
