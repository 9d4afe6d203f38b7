// Some steps must run in the order of the blocks, but no thread waits for them. A block that cannot
// run such a step yet stays in the queue while its thread starts another block. The thread that
// finishes the step for the preceding block then picks it up.
#include "cli/pipeline/scheduler.h"

#include <algorithm>

#include "cli/pipeline/block_queue.h"
#include "core/base/serial_time.h"

namespace nimsum {
namespace {

// `run_parallel_step`, `cut_block` and `run_ordered_step` run without the lock. Each returns the
// block's next step, or nullopt if the block is finished.
Step run_parallel_step(QueuedBlock& block) {
  if (block.step == Step::decode) {
    block.steps->decode();
    return Step::stitch;
  }
  if (block.step == Step::process) {
    block.processed = block.steps->process();
    return Step::commit;
  }
  block.speculated = block.step == Step::speculate && block.steps->speculate(block.range);
  return Step::cut;
}

std::optional<Step> cut_block(const QueuedInput& input, QueuedBlock& block) {
  const std::uint64_t end = block.range.end;
  block.range = {input.examined, input.examined};
  if (input.ended) return std::nullopt;
  if (block.speculated && block.steps->confirm()) {
    block.range.end = std::max(end, input.examined);
    return Step::stitch;
  }
  // The previous block read past this one to finish a record.
  if (end <= input.examined) return std::nullopt;
  block.last = !block.steps->cut(end);
  const Input& bytes = input.steps->input();
  block.range.end = std::max(bytes.examined(), input.examined);
  block.stalled = bytes.window().empty() && bytes.stalled();
  return Step::decode;
}

std::optional<Step> run_ordered_step(const QueuedInput& input, QueuedBlock& block) {
  const TimedAsSerial timed;
  if (block.step == Step::cut) return cut_block(input, block);
  if (block.step == Step::stitch) {
    block.asked_to_hold_back = !block.steps->stitch();
    return Step::process;
  }
  block.output_bytes += block.steps->commit();
  if (!block.processed) return Step::process;
  if (block.last) input.steps->end();
  return std::nullopt;
}

class Scheduler final : public TaskQueue {
 public:
  Scheduler(const Job& job, const OpenInput& open)
      : open_(open), pool_(job.files.pool()), queue_(job), may_start_helpers_(!job.one_thread) {}

  void run() {
    PoolLock lock(pool_);
    pool_.add(*this);
    start_helpers_if_worthwhile(lock);
    while (!is_done()) pool_.run_or_wait(lock, 0);
    pool_.remove(*this);
    if (failure_) std::rethrow_exception(failure_);
  }

  bool run_task(PoolLock& lock, std::size_t thread) override {
    const std::optional<Task> task = next_task(thread);
    if (!task) return false;
    ++running_;
    try {
      const auto [input, block] = queue_.fill_in(*task, thread);
      run_step(lock, thread, *input, *block);
    } catch (...) {
      stop(std::current_exception());
    }
    --running_;
    if (is_done()) lock.wake_all();
    return true;
  }

 private:
  [[nodiscard]] bool is_done() const { return running_ == 0 && (failure_ || queue_.is_done()); }

  // A single-threaded job runs only on thread 0, even if the pool has other threads, as it may for
  // compressing an output.
  std::optional<Task> next_task(std::size_t thread) {
    if (failure_ || (thread != 0 && !queue_.has_helpers())) return std::nullopt;
    return queue_.next_task(thread, pool_.has_idle_thread());
  }

  // Wakes an idle thread if there is a task for it. Call it before releasing the lock to do work.
  void wake_if_ready(PoolLock& lock) {
    constexpr std::size_t kAnotherThread = SIZE_MAX;
    if (pool_.has_idle_thread() && next_task(kAnotherThread)) lock.wake_one();
  }

  // If the step throws, the exception stays with the block in the queue. It stops the job only once
  // all earlier blocks are committed.
  void run_step(PoolLock& lock, std::size_t thread, QueuedInput& input, QueuedBlock& block) {
    if (block.failure) return stop(block.failure);
    block.running = true;
    if (!is_ordered(block.step)) block.thread = thread;
    wake_if_ready(lock);

    std::unique_ptr<InputSteps> opened;
    std::optional<Step> next;
    block.failure = lock.unlocked([&] {
      if (block.step == Step::open) opened = open_(input.path);
      if (!block.steps) block.steps = (opened ? opened : input.steps)->make_block();
      next = is_ordered(block.step) ? run_ordered_step(input, block) : run_parallel_step(block);
    });

    block.running = false;
    block.holds_back = block.asked_to_hold_back || block.failure;
    if (opened) input.steps = std::move(opened);
    if (block.failure) {
      input.failed = true;
    } else {
      if (next == Step::decode) block.thread = thread;
      advance(lock, input, block, next);
    }
  }

  void advance(PoolLock& lock, QueuedInput& input, QueuedBlock& block, std::optional<Step> next) {
    const Step done = block.step;
    if (done == Step::open) queue_.record_open(input, block);
    if (done == Step::cut) queue_.record_cut(input, block);
    if (done == Step::commit && !next) queue_.record_commit(block);
    if (!next) return retire(lock, input, block);
    block.step = *next;
    if (done == Step::cut && !block.last && !block.stalled) start_helpers_if_worthwhile(lock);
  }

  // Removes a finished block, and closes its input if that is finished too. Both may unmap file
  // memory, which is slow, so they are first unlinked from the queue and then freed without the
  // lock.
  void retire(PoolLock& lock, QueuedInput& input, const QueuedBlock& block) {
    std::list<QueuedBlock> retired = queue_.remove(input, block);
    ++input.retiring;
    wake_if_ready(lock);
    lock.unlocked([&block] { block.steps->release(); });
    input.spare.splice(input.spare.begin(), retired);
    if (--input.retiring > 0 || !input.ended || !input.blocks.empty()) return;
    std::list<QueuedInput> closed = queue_.remove(input);
    wake_if_ready(lock);
    lock.unlocked([&closed] { closed.clear(); });
  }

  // Starts the helper threads only for a large job. A small input is finished before a thread could
  // start, and an interactive exchange over a pipe is fastest on one thread.
  void start_helpers_if_worthwhile(PoolLock& lock) {
    if (!queue_.is_large() || !std::exchange(may_start_helpers_, false)) return;
    std::size_t threads = 1;
    if (const std::exception_ptr failure = lock.unlocked([&] { threads = pool_.start(); }))
      stop(failure);
    queue_.set_threads(threads);
  }

  void stop(const std::exception_ptr& failure) {
    if (!failure_) failure_ = failure;
    for (const QueuedInput& input : queue_.inputs()) {
      if (input.steps) input.steps->cancel();
    }
  }

  const OpenInput& open_;
  ThreadPool& pool_;

  // The pool's lock guards the members below.
  BlockQueue queue_;
  bool may_start_helpers_;
  std::size_t running_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_steps(const Job& job, const OpenInput& open) { Scheduler(job, open).run(); }

}  // namespace nimsum
