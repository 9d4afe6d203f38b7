// The thread pool of a command. Its threads take tasks from queues that all share one lock. A task
// processes a block of input or encodes a chunk of output.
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

  // Runs one task, releasing the lock while it runs. Returns false if no task is ready. Must not
  // throw. `thread` is 0 for the command's main thread, and 1 or more for a helper thread.
  virtual bool run_task(PoolLock& lock, std::size_t thread) = 0;
};

// Helper threads that are started on demand and run the tasks of the registered TaskQueues.
class ThreadPool {
 public:
  using CountThreads = std::function<std::size_t()>;

  ~ThreadPool() { reset(); }

  // Joins the helper threads, and sets the callback from which the next `start` gets the number of
  // threads (1 if null). It is a callback because counting cores is slow and often unnecessary.
  void reset(CountThreads count = nullptr);

  // Starts the helper threads unless they are running. Returns the total number of threads, which
  // is less than requested if the system cannot create more. The caller must not hold the lock.
  std::size_t start();

  // The caller must hold the lock for the functions below.

  // The helpers serve a queue from `add` until `remove`. None of its tasks may be running when it
  // is removed.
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
  bool spinning_ = false;  // whether an idle thread is spinning before it sleeps
  bool stopping_ = false;
  std::atomic<std::uint64_t> wakeups_ = 0;
  std::condition_variable sleepers_;
};

// A scoped lock on a ThreadPool. Waking a thread takes a system call, so wake-ups are deferred
// until the lock is released.
class PoolLock {
 public:
  explicit PoolLock(ThreadPool& pool) : pool_(pool) { lock(); }
  PoolLock(const PoolLock&) = delete;
  PoolLock& operator=(const PoolLock&) = delete;
  ~PoolLock() { unlock(); }

  void lock();
  void unlock();

  // Releases the lock until the condition is notified or a spurious wake-up occurs.
  void wait(std::condition_variable& condition);

  // Wakes one idle thread because a task is ready. A thread that takes a task wakes the next thread
  // if more are ready.
  void wake_one();
  void wake_all();

  // Calls `work` with the lock released. Returns the exception that it threw, or null.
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
