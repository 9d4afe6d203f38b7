// No thread waits for a turn. A block whose turn has not come stays in a bounded queue while its
// thread starts another, and whoever completes the block before it takes the ordered step.
#include "cli/pipeline/scheduler.h"

#include <algorithm>
#include <bit>
#include <list>

#include "core/base/serial_time.h"

namespace nimsum {
namespace {

// The first blocks are small, since nothing is known of their output yet.
constexpr std::size_t kFirstBlockSize = std::size_t{16} << 10;
constexpr std::size_t kSmallestBlockSize = 256;
constexpr std::size_t kMostOpenInputs = 64;

enum class Step : std::uint8_t { open, guess, cut, decode, stitch, process, commit };

// A block in the queue. While it is running, only its thread touches it, apart from reading the
// first four members under the lock.
struct QueuedBlock {
  Step step = Step::open;
  bool running = false;
  bool holds_back = false;  // later blocks may not be stitched
  std::size_t thread = 0;   // that ran it last, and has it in its cache

  ByteRange range;
  std::unique_ptr<BlockSteps> steps;
  bool guessed = false;
  bool last = false;
  bool stitched = true;  // as far as later blocks are concerned
  bool processed = false;
  bool stalled = false;       // the input had nothing more to give
  std::uint64_t reached = 0;  // how far the input was examined
  std::size_t output = 0;
  std::exception_ptr failure;
};

struct QueuedInput {
  const std::string& path;
  std::optional<std::uint64_t> size;  // of the file, before any decompression
  std::size_t thread;                 // that opened it
  std::unique_ptr<InputSteps> steps;  // null until it is open
  std::list<QueuedBlock> blocks;
  std::list<QueuedBlock> spare;  // kept for their buffers, the latest first
  std::uint64_t seekable_size = 0;
  std::uint64_t claimed = 0;  // the end of the last block's range
  std::uint64_t reached = 0;
  std::size_t uncut = 0;     // among its blocks
  std::size_t retiring = 0;  // on their way from `blocks` to `spare`
  bool ended = false;        // its last block is cut
  bool failed = false;
};

// A step of a block, a new block, or with neither a new input.
struct Task {
  QueuedInput* input = nullptr;
  QueuedBlock* block = nullptr;
};

template <class T>
std::list<T> extract(std::list<T>& list, const T& element) {
  std::list<T> alone;
  alone.splice(alone.end(), list,
               std::ranges::find_if(list, [&element](const T& each) { return &each == &element; }));
  return alone;
}

class Scheduler final : public TaskQueue {
 public:
  Scheduler(const Job& job, const OpenInput& open)
      : job_(job), open_(open), pool_(job.files.pool()) {
    for (const std::string& path : job.paths) {
      sizes_.push_back(job.files.size_of(path));
      known_bytes_ += sizes_.back().value_or(0);
    }
  }

  void run() {
    PoolLock lock(pool_);
    pool_.add(*this);
    start_helpers_if_worthwhile(lock);
    while (!done()) pool_.run_or_wait(lock, 0);
    pool_.remove(*this);
    if (failure_) std::rethrow_exception(failure_);
  }

  bool run_task(PoolLock& lock, std::size_t thread) override {
    const std::optional<Task> task = next_task(thread);
    if (!task) return false;
    ++running_;
    try {
      QueuedInput& input = task->input != nullptr ? *task->input : add_input(thread);
      run_step(lock, thread, input,
               task->block != nullptr ? *task->block : add_block(input, thread));
    } catch (...) {
      stop(std::current_exception());
    }
    --running_;
    if (done()) lock.wake_all();
    return true;
  }

 private:
  [[nodiscard]] bool done() const {
    return running_ == 0 && (failure_ || (inputs_.empty() && opened_ == job_.paths.size()));
  }

  // Choosing a task.

  // The blocks whose next step may run now.
  struct Ready {
    std::optional<Task> ordered;
    std::optional<Task> own;
    std::optional<Task> others;
  };

  // Ordered steps come first, since other blocks wait for them. A step that may wait for a pipe
  // comes last, so that no block is left behind meanwhile.
  std::optional<Task> next_task(std::size_t thread) {
    if (failure_ || (thread != 0 && !has_helpers())) return std::nullopt;
    const Ready ready = ready_blocks(thread);
    if (ready.ordered) return ready.ordered;
    // A stream is read by one thread at a time, so that thread leaves its blocks to any idle one.
    const bool hands_over = ready.own && ready.own->input->seekable_size == 0 &&
                            ready.own->block->step == Step::decode && pool_.has_idle_thread();
    if (ready.own && !hands_over) return ready.own;
    const std::optional<Task> growth = next_growth(thread);
    if (hands_over) return growth ? growth : ready.own;
    // Fresh buffers cost more in page faults than another thread's block does in cache misses.
    const bool is_cheap = growth && (growth->input == nullptr ||
                                     (growth->input->size && !growth->input->spare.empty()));
    return ready.others && !is_cheap ? ready.others : growth;
  }

  Ready ready_blocks(std::size_t thread) {
    Ready ready;
    bool oldest = true;
    bool may_stitch = true;
    for (QueuedInput& input : inputs_) {
      bool may_cut = true;
      may_stitch = may_stitch || job_.independent_inputs;
      for (QueuedBlock& block : input.blocks) {
        if (!block.running && has_turn(block, oldest, may_cut, may_stitch)) {
          if (is_ordered(block.step)) return {.ordered = Task{&input, &block}};
          std::optional<Task>& first = block.thread == thread ? ready.own : ready.others;
          if (!first) first = {&input, &block};
        }
        oldest = false;
        may_cut = may_cut && block.step > Step::cut;
        may_stitch = may_stitch && block.step > Step::stitch && !block.holds_back;
      }
      oldest = false;
      may_stitch = may_stitch && input.ended;
    }
    return ready;
  }

  static bool is_ordered(Step step) {
    return step == Step::cut || step == Step::stitch || step == Step::commit;
  }

  static bool has_turn(const QueuedBlock& block, bool oldest, bool may_cut, bool may_stitch) {
    if (block.failure || block.step == Step::commit) return oldest;
    if (block.step == Step::cut) return may_cut;
    if (block.step == Step::stitch) return may_stitch;
    return oldest || !block.holds_back;
  }

  // A new block or input, if the queue has room. An input leaves room for the rest of those before
  // it, since its blocks stay queued until those are done. Small files are best left to one thread
  // each, which then has their buffers in its cache.
  std::optional<Task> next_growth(std::size_t thread) {
    std::optional<Task> helping;
    std::uint64_t needed = queued_;
    for (QueuedInput& input : inputs_) {
      if (input.failed) return helping;
      if (input.ended) continue;
      const bool is_due = &input == &inputs_.front() && input.blocks.empty();
      const bool has_room = needed < capacity() && input.blocks.size() < capacity_of_input();
      if ((has_room || is_due) && input.steps && (input.uncut == 0 || guesses_next(input))) {
        if (input.thread == thread) return Task{&input};
        if (!helping) helping = Task{&input};
      }
      if (!input.size) return helping;
      needed += (*input.size - std::min(*input.size, input.claimed)) / block_size_ + 1;
    }
    return may_open_next(needed) ? Task{} : helping;
  }

  // Opening a pipe may wait, and standard input may be named twice. So those wait for their turn.
  [[nodiscard]] bool may_open_next(std::uint64_t needed) const {
    if (opened_ == job_.paths.size() || inputs_.size() == kMostOpenInputs) return false;
    return inputs_.empty() ||
           (sizes_[opened_] && job_.paths[opened_] != "-" && needed < capacity());
  }

  // Ranges end at multiples of their size, since that is where long lines are cut.
  [[nodiscard]] ByteRange next_range(const QueuedInput& input) const {
    const std::uint64_t begin =
        input.uncut == 0 ? input.reached : std::max(input.claimed, input.reached);
    return {begin, (begin + block_size_ / 2) / block_size_ * block_size_ + block_size_};
  }

  // The end of a file is left to a cut, which finds out whether the file has grown.
  [[nodiscard]] bool guesses_next(const QueuedInput& input) const {
    return next_range(input).end < input.seekable_size && input.steps->guesses(has_helpers());
  }

  // Changing the queue.

  QueuedInput& add_input(std::size_t thread) {
    inputs_.push_back({job_.paths[opened_], sizes_[opened_], thread});
    ++opened_;
    return inputs_.back();
  }

  QueuedBlock& add_block(QueuedInput& input, std::size_t thread) {
    if (input.spare.empty()) input.spare.emplace_back();
    const auto own = std::ranges::find(input.spare, thread, &QueuedBlock::thread);
    input.blocks.splice(input.blocks.end(), input.spare,
                        own != input.spare.end() ? own : input.spare.begin());
    QueuedBlock& block = input.blocks.back();
    block = {.steps = std::move(block.steps)};
    if (input.steps) {
      block.step = guesses_next(input) ? Step::guess : Step::cut;
      claim_range(input, block);
    }
    ++queued_;
    return block;
  }

  void claim_range(QueuedInput& input, QueuedBlock& block) const {
    block.range = next_range(input);
    input.claimed = block.range.end;
    ++input.uncut;
  }

  // Unmapping takes as long as several blocks do, so it is done outside the queue and the lock.
  void retire(PoolLock& lock, QueuedInput& input, const QueuedBlock& block) {
    std::list<QueuedBlock> retired = extract(input.blocks, block);
    --queued_;
    ++input.retiring;
    wake_if_ready(lock);
    lock.unlocked([&block] {
      if (block.steps) block.steps->release();
    });
    input.spare.splice(input.spare.begin(), retired);
    if (--input.retiring > 0 || !input.ended || !input.blocks.empty()) return;
    std::list<QueuedInput> closed = extract(inputs_, input);
    wake_if_ready(lock);
    lock.unlocked([&closed] { closed.clear(); });
  }

  // Comes before a thread leaves the lock with something to do.
  void wake_if_ready(PoolLock& lock) {
    if (pool_.has_idle_thread() && next_task(SIZE_MAX)) lock.wake_one();
  }

  void stop(std::exception_ptr failure) {
    if (!failure_) failure_ = std::move(failure);
    for (const QueuedInput& input : inputs_) {
      if (input.steps) input.steps->cancel();
    }
  }

  // Running a step.

  void run_step(PoolLock& lock, std::size_t thread, QueuedInput& input, QueuedBlock& block) {
    if (block.failure) return stop(block.failure);
    if (block.step == Step::cut && input.ended) return drop(lock, input, block);
    block.running = true;
    if (!is_ordered(block.step) || block.steps == nullptr) block.thread = thread;
    wake_if_ready(lock);

    std::unique_ptr<InputSteps> opened;
    std::optional<Step> next;
    std::exception_ptr failure;
    lock.unlocked([&] {
      try {
        if (block.step == Step::open) opened = open_(input.path);
        if (!block.steps) block.steps = (opened ? opened : input.steps)->make_block();
        next = is_ordered(block.step) ? run_ordered(input, block) : run_parallel(block);
      } catch (...) {
        failure = std::current_exception();
      }
    });

    block.running = false;
    if (opened) input.steps = std::move(opened);
    block.failure = failure;
    if (!failure) return advance(lock, thread, input, block, next);
    input.failed = block.holds_back = true;
  }

  // These two give the block's next step, if it has one.
  static Step run_parallel(QueuedBlock& block) {
    if (block.step == Step::decode) {
      block.steps->decode();
      return Step::stitch;
    }
    if (block.step == Step::process) {
      block.processed = block.steps->process();
      return Step::commit;
    }
    block.guessed = block.step == Step::guess && block.steps->guess(block.range);
    return Step::cut;
  }

  static std::optional<Step> run_ordered(const QueuedInput& input, QueuedBlock& block) {
    const TimedAsSerial timed;
    if (block.step == Step::cut) return cut(input, block);
    if (block.step == Step::stitch) {
      block.stitched = block.steps->stitch();
      return Step::process;
    }
    block.output += block.steps->commit();
    if (!block.processed) return Step::process;
    if (block.last) input.steps->end();
    return std::nullopt;
  }

  static std::optional<Step> cut(const QueuedInput& input, QueuedBlock& block) {
    block.reached = block.range.end;
    if (block.guessed && block.steps->confirm()) return Step::stitch;
    if (block.range.end <= input.reached) return std::nullopt;  // a long record has covered it
    block.last = !block.steps->cut(block.range.end);
    const Input& bytes = input.steps->input();
    block.reached = bytes.examined();
    block.stalled = bytes.window().empty() && bytes.stalled();
    return Step::decode;
  }

  void advance(PoolLock& lock, std::size_t thread, QueuedInput& input, QueuedBlock& block,
               std::optional<Step> next) {
    const Step done = std::exchange(block.step, next.value_or(block.step));
    block.holds_back = !block.stitched;
    if (done == Step::open) {
      input.seekable_size = input.steps->input().seekable_size();
      input.reached = input.steps->input().offset();
      claim_range(input, block);
    } else if (done == Step::cut) {
      if (!next) return drop(lock, input, block);
      if (next == Step::decode) block.thread = thread;
      --input.uncut;
      input.ended = block.last;
      cut_bytes_ += std::max(block.reached, input.reached) - input.reached;
      block.range = {std::min(input.reached, block.reached), block.reached};
      input.reached = std::max(block.reached, input.reached);
      if (!block.last && !block.stalled) start_helpers_if_worthwhile(lock);
    } else if (!next) {
      fit_block_size(block);
      retire(lock, input, block);
    }
  }

  void drop(PoolLock& lock, QueuedInput& input, const QueuedBlock& block) {
    --input.uncut;
    retire(lock, input, block);
  }

  // Tuning.

  // A block whose output passes kEnoughOutput must wait for its turn to go on. So blocks are sized
  // to give half of that, at the rate of the last one.
  void fit_block_size(const QueuedBlock& block) {
    const std::uint64_t bytes = block.range.end - block.range.begin;
    if (bytes < block_size_ / 8) return;
    const std::uint64_t fitting =
        bytes * (kEnoughOutput / 2) / std::max<std::size_t>(block.output, 1);
    block_size_ = std::min(largest_block_, std::bit_floor(std::max(fitting, kSmallestBlockSize)));
  }

  [[nodiscard]] bool has_helpers() const { return threads_ > 1; }

  // Spare blocks let a thread go on while another is held up, but each takes up to a few MiB.
  [[nodiscard]] std::size_t capacity_of_input() const {
    return threads_ + std::min<std::size_t>(threads_ / 2, 16);
  }
  [[nodiscard]] std::size_t capacity() const {
    return capacity_of_input() + (has_helpers() ? 3 : 0);
  }

  // A small input is done before a thread could start, and a dialogue is quickest without one.
  void start_helpers_if_worthwhile(PoolLock& lock) {
    const bool large = job_.paths.size() > 1 || std::max(known_bytes_, cut_bytes_) > largest_block_;
    if (!large || job_.one_thread || std::exchange(helpers_asked_, true)) return;
    std::size_t threads = 1;
    std::exception_ptr failure;
    lock.unlocked([&] {
      try {
        threads = pool_.start();
      } catch (...) {
        failure = std::current_exception();
      }
    });
    if (failure) stop(failure);
    threads_ = threads;
  }

  const Job& job_;
  const OpenInput& open_;
  ThreadPool& pool_;
  std::vector<std::optional<std::uint64_t>> sizes_;
  std::uint64_t known_bytes_ = 0;
  std::size_t largest_block_ = job_.read.pace.block_size;

  // The pool's lock guards the rest.
  std::list<QueuedInput> inputs_;
  std::size_t opened_ = 0;
  std::size_t queued_ = 0;  // blocks, of all inputs
  std::size_t threads_ = 1;
  std::size_t running_ = 0;
  std::size_t block_size_ = std::min(kFirstBlockSize, largest_block_);
  std::uint64_t cut_bytes_ = 0;
  bool helpers_asked_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void run_steps(const Job& job, const OpenInput& open) { Scheduler(job, open).run(); }

}  // namespace nimsum
