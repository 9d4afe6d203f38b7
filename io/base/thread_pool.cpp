#include "io/base/thread_pool.h"

#include <pthread.h>
#include <sched.h>

#include <chrono>
#include <memory>
#include <system_error>

#include "core/base/serial_time.h"

namespace nimsum {
namespace {

// In a virtual machine, an idle core looks busy to Linux, which then keeps a new thread on its
// parent's core for longer than most commands run. So the new thread is forced onto another core
// once, and then gets its full affinity mask back.
std::jthread start_on_another_core(const std::function<void()>& work) {
  cpu_set_t allowed;
  const int here = ::sched_getcpu();
  if (here < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return std::jthread(work);

  const auto moving = std::make_shared<std::mutex>();
  const std::scoped_lock until_moved(*moving);
  std::jthread thread([work, moving, allowed] {
    { const std::scoped_lock wait(*moving); }
    ::sched_setaffinity(0, sizeof allowed, &allowed);
    work();
  });
  CPU_CLR(here, &allowed);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
  return thread;
}

}  // namespace

void ThreadPool::reset(CountThreads count) {
  {
    PoolLock lock(*this);
    stopping_ = true;
    lock.wake_all();
  }
  helpers_.clear();
  stopping_ = false;
  threads_.reset();
  count_ = std::move(count);
}

std::size_t ThreadPool::start() {
  const std::scoped_lock starting(start_mutex_);
  if (threads_) return *threads_;
  const std::size_t wanted = count_ ? count_() : 1;
  // Reserve first: if push_back threw, it would destroy and join a thread that never exits.
  helpers_.reserve(wanted);
  try {
    while (helpers_.size() + 1 < wanted) {
      helpers_.push_back(start_on_another_core([this, thread = helpers_.size() + 1] {
        for (PoolLock lock(*this); !stopping_;) run_or_wait(lock, thread);
      }));
    }
  } catch (const std::system_error&) {
    return threads_.emplace(helpers_.size() + 1);
  }
  return threads_.emplace(wanted);
}

void ThreadPool::run_or_wait(PoolLock& lock, std::size_t thread) {
  for (TaskQueue* queue : queues_) {
    if (queue->run_task(lock, thread)) return;
  }
  ++idle_;
  if (spinning_ || !woken_while_spinning(lock)) lock.wait(sleepers_);
  --idle_;
}

// Spins briefly and returns whether a wake-up arrived. Waking a sleeping thread takes about as long
// as processing a block, so one idle thread spins for that long before it sleeps.
bool ThreadPool::woken_while_spinning(PoolLock& lock) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds kAwake(60);
  const std::uint64_t seen = wakeups_;
  spinning_ = true;
  lock.unlocked([&] {
    const Clock::time_point until = Clock::now() + kAwake;
    while (wakeups_ == seen && Clock::now() < until) std::this_thread::yield();
  });
  spinning_ = false;
  return wakeups_ != seen;
}

// Spins before blocking, because the lock is held for much less time than going to sleep takes.
void PoolLock::lock() {
  constexpr int kTries = 200;
  int tries = 0;
  while (tries < kTries && !pool_.mutex_.try_lock()) ++tries;
  if (tries == kTries) pool_.mutex_.lock();
  was_serial_ = SerialTime::count(true);
}

void PoolLock::unlock() {
  SerialTime::count(was_serial_);
  pool_.mutex_.unlock();
  notify();
}

void PoolLock::wait(std::condition_variable& condition) {
  const ExcludedFromSerialTime waiting;
  notify();
  std::unique_lock held(pool_.mutex_, std::adopt_lock);
  condition.wait(held);
  held.release();
}

void PoolLock::notify() {
  if (std::exchange(notify_one_, false)) pool_.sleepers_.notify_one();
  if (std::exchange(notify_all_, false)) pool_.sleepers_.notify_all();
}

void PoolLock::wake_one() {
  if (pool_.idle_ == 0) return;
  ++pool_.wakeups_;
  notify_one_ = !pool_.spinning_;
}

void PoolLock::wake_all() {
  ++pool_.wakeups_;
  notify_all_ = true;
}

}  // namespace nimsum
