// The blocks of a job that are under way, and the choice of what a thread does next. The queue is
// bounded, which bounds memory also when the output is slow. All of it needs the pool's lock.
#pragma once

#include <exception>
#include <list>
#include <optional>

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

enum class Step : std::uint8_t { open, speculate, cut, decode, stitch, process, commit };

inline bool is_ordered(Step step) {
  return step == Step::cut || step == Step::stitch || step == Step::commit;
}

struct QueuedBlock {
  Step step = Step::open;  // the next, or the one that is running
  bool running = false;
  bool holds_back = false;  // later blocks may not be stitched
  std::size_t thread = 0;   // that has it in its cache
  std::exception_ptr failure;

  // The thread that runs a step may use the rest without the lock.
  std::unique_ptr<BlockSteps> steps;
  ByteRange range;  // what it should take, and after its cut what it did examine
  bool guessed = false;
  bool last = false;
  bool stalled = false;   // the input had nothing more to give
  bool in_order = false;  // its stitch asked to hold later blocks back
  bool processed = false;
  std::size_t output = 0;
};

struct QueuedInput {
  const std::string& path;
  std::optional<std::uint64_t> size;  // of the file, before any decompression
  std::size_t thread;                 // that opened it
  std::unique_ptr<InputSteps> steps;  // null until it is open
  std::list<QueuedBlock> blocks;
  std::list<QueuedBlock> spare;  // kept for their buffers, the latest first
  std::uint64_t seekable_size = 0;
  std::uint64_t claimed = 0;   // the end of the last block's range
  std::uint64_t examined = 0;  // by the blocks that are cut
  std::size_t uncut = 0;       // among its blocks
  std::size_t retiring = 0;    // on their way from `blocks` to `spare`
  bool ended = false;          // its last block is cut
  bool failed = false;
};

// A step of a block. Without a block it is to begin one, and without an input to open the next.
struct Task {
  QueuedInput* input = nullptr;
  QueuedBlock* block = nullptr;
};

class BlockQueue {
 public:
  explicit BlockQueue(const Job& job);

  [[nodiscard]] bool is_done() const { return inputs_.empty() && opened_ == job_.paths.size(); }
  [[nodiscard]] const std::list<QueuedInput>& inputs() const { return inputs_; }
  // Whether the job is known to have more than one block of the full size, or several inputs.
  [[nodiscard]] bool is_large() const;

  // It is one until this is called.
  void set_threads(std::size_t threads) { threads_ = threads; }
  [[nodiscard]] bool has_helpers() const { return threads_ > 1; }

  std::optional<Task> next_task(std::size_t thread, bool another_is_idle);
  // Adds any input and block that the task lacks.
  Task complete(Task task, std::size_t thread);

  // These follow the steps of their names.
  void record_open(QueuedInput& input, QueuedBlock& block);
  void record_cut(QueuedInput& input, const QueuedBlock& block);
  void record_commit(const QueuedBlock& block);

  // These give the element in a list of its own.
  std::list<QueuedBlock> remove(QueuedInput& input, const QueuedBlock& block);
  std::list<QueuedInput> remove(const QueuedInput& input);

 private:
  // The first blocks whose next step may run now.
  struct Ready {
    std::optional<Task> ordered;
    std::optional<Task> own;
    std::optional<Task> others;
  };

  Ready ready_blocks(std::size_t thread);
  std::optional<Task> next_growth(std::size_t thread);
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
  std::size_t queued_ = 0;  // blocks, of all inputs
  std::size_t threads_ = 1;
  std::size_t block_size_;
};

}  // namespace nimsum
