// The threads of a command. They take tasks from queues that all share one lock: the blocks of the
// inputs, and the pieces of compressed outputs.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace nimsum {

class PoolLock;

class TaskQueue {
 public:
  virtual ~TaskQueue() = default;

  // Runs one task, and releases the lock meanwhile. False if none is ready. It must not throw.
  // Thread 0 is the command's own, and the others are its helpers.
  virtual bool run_task(PoolLock& lock, std::size_t thread) = 0;
};

class ThreadPool {
 public:
  using CountThreads = std::function<std::size_t()>;

  ~ThreadPool() { reset(); }

  // Joins the helpers, and says how many threads the next `start` should make. By default that is
  // one. Counting cores takes time, so it is done only if they are needed.
  void reset(CountThreads count = nullptr);

  // Starts the helpers unless they run, and gives the number of threads. That is less than was
  // asked for if the system has no more to give. The caller must not hold the lock.
  std::size_t start();

  // The rest needs the lock.

  // The helpers serve a queue until it is removed. None of its tasks may be running then.
  void add(TaskQueue& queue) { queues_.push_back(&queue); }
  void remove(TaskQueue& queue) { std::erase(queues_, &queue); }

  // Runs a task of any queue, or else waits to be woken.
  void run_or_wait(PoolLock& lock, std::size_t thread);
  [[nodiscard]] bool has_idle_thread() const { return idle_ > 0; }

 private:
  friend PoolLock;

  bool woken_while_spinning(PoolLock& lock);

  CountThreads count_;
  std::mutex start_mutex_;
  std::optional<std::size_t> threads_;
  std::vector<std::jthread> helpers_;

  std::mutex mutex_;
  std::vector<TaskQueue*> queues_;
  std::size_t idle_ = 0;
  bool spinning_ = false;  // one idle thread stays awake for a moment
  bool stopping_ = false;
  std::atomic<std::uint64_t> wakeups_ = 0;
  std::condition_variable sleepers_;
};

// Holds the lock of a pool. Threads are woken only once it is released, since that takes a system
// call.
class PoolLock {
 public:
  explicit PoolLock(ThreadPool& pool) : pool_(pool) { lock(); }
  PoolLock(const PoolLock&) = delete;
  PoolLock& operator=(const PoolLock&) = delete;
  ~PoolLock() { unlock(); }

  void lock();
  void unlock();

  // Releases the lock until the condition is notified, or spuriously.
  void wait(std::condition_variable& condition);

  // For a task that is ready. A thread that takes one wakes the next, if more are ready.
  void wake_one();
  void wake_all();

  // Calls `work` without the lock, and gives what it has thrown.
  template <class Work>
  std::exception_ptr unlocked(Work work) {
    std::exception_ptr thrown;
    unlock();
    try {
      work();
    } catch (...) {
      thrown = std::current_exception();
    }
    lock();
    return thrown;
  }

 private:
  void notify();

  ThreadPool& pool_;
  bool notify_one_ = false;
  bool notify_all_ = false;
  bool was_serial_ = false;
};

}  // namespace nimsum
