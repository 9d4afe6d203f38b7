#include "cli/pipeline/turnstile.h"

#include <chrono>
#include <thread>

namespace nimsum {

// The thread that is next in line stays awake for about as long as waking it would take.
bool Turnstile::wait(std::uint64_t ticket) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds kAwake(60);
  const auto ready = [&] { return is_open_to(ticket); };
  if (!ready() && turn_ + 1 == ticket) {
    const Clock::time_point until = Clock::now() + kAwake;
    while (!ready() && Clock::now() < until) std::this_thread::yield();
  }
  if (!ready()) {
    std::unique_lock lock(mutex_);
    called_[ticket % called_.size()].wait(lock, ready);
  }
  return !closed_;
}

void Turnstile::pass() {
  std::unique_lock lock(mutex_);
  const std::uint64_t turn = ++turn_;
  lock.unlock();
  called_[turn % called_.size()].notify_all();
}

void Turnstile::close() {
  std::unique_lock lock(mutex_);
  closed_ = true;
  lock.unlock();
  for (std::condition_variable& sleepers : called_) sleepers.notify_all();
}

}  // namespace nimsum
