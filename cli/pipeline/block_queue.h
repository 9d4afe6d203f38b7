// The queue of blocks in progress, and the policy that chooses each thread's next step. The queue
// is bounded, so memory use stays bounded even if the output is slow. Unless noted otherwise, every
// access requires the pool's lock.
#pragma once

#include <exception>
#include <list>
#include <optional>

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

// The steps of a block, in order. steps.h describes them.
enum class Step : std::uint8_t { open, speculate, cut, decode, stitch, process, commit };

inline bool is_ordered(Step step) {
  return step == Step::cut || step == Step::stitch || step == Step::commit;
}

struct QueuedBlock {
  Step step = Step::open;  // the step that is running, or else the next one
  bool running = false;
  // Later blocks must not be stitched until this one is done. See BlockSteps::stitch for when.
  bool holds_back = false;
  std::size_t thread = 0;  // the last thread to read or process it, whose cache may still hold it
  std::exception_ptr failure;

  // The thread that is running a step may use the members below without the lock.
  std::unique_ptr<BlockSteps> steps;
  ByteRange range;  // the planned byte range; after the cut, the range actually examined
  bool speculated = false;
  bool last = false;
  bool stalled = false;  // after the cut, the input had no more bytes ready
  // A copy of `holds_back` that `stitch` can set without the lock.
  bool asked_to_hold_back = false;
  bool processed = false;
  std::size_t output_bytes = 0;  // the sum of what `BlockSteps::commit` has returned
};

struct QueuedInput {
  const std::string& path;
  std::optional<std::uint64_t> size;  // the file's size before any decompression, if known
  std::size_t thread;                 // the thread that opened the input
  std::unique_ptr<InputSteps> steps;  // null until the input is open
  std::list<QueuedBlock> blocks;
  std::list<QueuedBlock> spare;  // finished blocks whose buffers can be reused, newest first
  std::uint64_t seekable_size = 0;
  std::uint64_t claimed = 0;   // where the range of the newest block ends
  std::uint64_t examined = 0;  // the offset up to which cuts have examined the input
  std::size_t uncut = 0;       // how many of `blocks` have not been cut yet
  std::size_t retiring = 0;    // how many blocks have left `blocks` but are not yet in `spare`
  bool ended = false;          // the input's last block has been cut
  bool failed = false;
};

// A request to run the next step of a block. A null `block` means to start a new block of `input`,
// and a null `input` means to open the next input.
struct Task {
  QueuedInput* input = nullptr;
  QueuedBlock* block = nullptr;
};

class BlockQueue {
 public:
  explicit BlockQueue(const Job& job);

  [[nodiscard]] bool is_done() const { return inputs_.empty() && opened_ == job_.paths.size(); }
  [[nodiscard]] const std::list<QueuedInput>& inputs() const { return inputs_; }
  // Returns whether the job has several inputs, or is known to be larger than one full-size block.
  [[nodiscard]] bool is_large() const;

  // The thread count is 1 until this is called.
  void set_threads(std::size_t threads) { threads_ = threads; }
  [[nodiscard]] bool has_helpers() const { return threads_ > 1; }

  // Returns what `thread` should do next, or nullopt if nothing can run now.
  std::optional<Task> next_task(std::size_t thread, bool another_is_idle);
  // If the task has no input or no block yet, creates it and adds it to the queue. Returns the task
  // with both pointers set.
  Task fill_in(Task task, std::size_t thread);

  // Call each of these after the corresponding step has finished.
  void record_open(QueuedInput& input, QueuedBlock& block);
  void record_cut(QueuedInput& input, const QueuedBlock& block);
  void record_commit(const QueuedBlock& block);

  // Each overload unlinks the element and returns it as a one-element list, so that the caller can
  // release it outside the lock.
  std::list<QueuedBlock> remove(QueuedInput& input, const QueuedBlock& block);
  std::list<QueuedInput> remove(const QueuedInput& input);

 private:
  // The earliest runnable block in each category: one at an ordered step, one in this thread's
  // cache, and one in another thread's cache.
  struct Ready {
    std::optional<Task> ordered;
    std::optional<Task> own;
    std::optional<Task> others;
  };

  Ready ready_blocks(std::size_t thread);
  std::optional<Task> next_new_work(std::size_t thread);
  [[nodiscard]] bool may_open_next(std::uint64_t needed) const;
  [[nodiscard]] std::size_t capacity_of_input() const;
  [[nodiscard]] std::size_t capacity() const;
  [[nodiscard]] ByteRange next_range(const QueuedInput& input) const;
  [[nodiscard]] bool speculates_next(const QueuedInput& input) const;
  void claim_range(QueuedInput& input, QueuedBlock& block) const;

  const Job& job_;
  std::vector<std::optional<std::uint64_t>> sizes_;
  std::uint64_t known_bytes_ = 0;
  std::uint64_t cut_bytes_ = 0;
  std::list<QueuedInput> inputs_;
  std::size_t opened_ = 0;
  std::size_t queued_ = 0;  // the number of queued blocks across all inputs
  std::size_t threads_ = 1;
  std::size_t block_size_;
};

}  // namespace nimsum
