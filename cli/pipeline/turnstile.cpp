#include "cli/pipeline/turnstile.h"

#include <thread>

namespace nimsum {

// A turn usually comes within a few microseconds, and waking a sleeping thread takes tens.
bool Turnstile::wait(std::uint64_t ticket) {
  constexpr int kPolls = 400;
  const auto ready = [&] { return turn_ == ticket || closed_; };
  for (int i = 0; i < kPolls && !ready(); ++i) std::this_thread::yield();
  if (!ready()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, ready);
  }
  return !closed_;
}

void Turnstile::pass() {
  {
    const std::lock_guard lock(mutex_);
    ++turn_;
  }
  changed_.notify_all();
}

void Turnstile::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
}

}  // namespace nimsum
