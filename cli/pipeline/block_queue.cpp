#include "cli/pipeline/block_queue.h"

#include <algorithm>
#include <bit>

namespace nimsum {
namespace {

// The first blocks are small, since it is not yet known how much output a block produces.
constexpr std::size_t kFirstBlockSize = std::size_t{16} << 10;
constexpr std::size_t kSmallestBlockSize = 256;
constexpr std::size_t kMostOpenInputs = 64;

template <class T>
std::list<T> extract(std::list<T>& list, const T& element) {
  std::list<T> alone;
  alone.splice(alone.end(), list,
               std::ranges::find_if(list, [&element](const T& each) { return &each == &element; }));
  return alone;
}

// Which ordered steps a block may run, given the state of the blocks before it. To walk the queue,
// call `pass` on each block in order.
struct AllowedSteps {
  bool cut = true;
  bool stitch = true;
  bool commit = true;

  [[nodiscard]] bool allow(const QueuedBlock& block) const {
    if (block.failure || block.step == Step::commit) return commit;
    if (block.step == Step::cut) return cut;
    if (block.step == Step::stitch) return stitch;
    return commit || !block.holds_back;
  }

  void pass(const QueuedBlock& block) {
    cut = cut && block.step > Step::cut;
    stitch = stitch && block.step > Step::stitch && !block.holds_back;
    commit = false;
  }
};

}  // namespace

BlockQueue::BlockQueue(const Job& job)
    : job_(job), block_size_(std::min(kFirstBlockSize, job.read.tuning.block_size)) {
  for (const std::string& path : job.paths) {
    sizes_.push_back(job.files.size_of(path));
    known_bytes_ += sizes_.back().value_or(0);
  }
}

bool BlockQueue::is_large() const {
  return job_.paths.size() > 1 || std::max(known_bytes_, cut_bytes_) > job_.read.tuning.block_size;
}

// Ordered steps have priority, since other blocks wait for them. Starting a block whose cut may
// wait on a pipe has the lowest priority, so that no runnable block sits idle during that wait.
std::optional<Task> BlockQueue::next_task(std::size_t thread, bool another_is_idle) {
  const auto [ordered, own, others] = ready_blocks(thread);
  if (ordered) return ordered;
  // Only one thread at a time can read a stream, so the reading thread leaves decoding to an idle
  // thread and goes on reading.
  const bool hands_over =
      another_is_idle && own && own->input->seekable_size == 0 && own->block->step == Step::decode;
  if (own && !hands_over) return own;
  const std::optional<Task> new_work = next_new_work(thread);
  if (!new_work) return own ? own : others;
  // Page faults in fresh buffers cost more than the cache misses of running another thread's block.
  const QueuedInput* input = new_work->input;
  const bool is_cheap = input == nullptr || (input->size && !input->spare.empty());
  return others && !is_cheap && !hands_over ? others : new_work;
}

BlockQueue::Ready BlockQueue::ready_blocks(std::size_t thread) {
  Ready ready;
  AllowedSteps allowed;
  for (QueuedInput& input : inputs_) {
    for (QueuedBlock& block : input.blocks) {
      if (!block.running && allowed.allow(block)) {
        if (is_ordered(block.step)) return {.ordered = Task{&input, &block}};
        std::optional<Task>& first = block.thread == thread ? ready.own : ready.others;
        if (!first) first = {&input, &block};
      }
      allowed.pass(block);
    }
    allowed = {.stitch = job_.independent_inputs || (allowed.stitch && input.ended),
               .commit = false};
  }
  return ready;
}

// Returns a task that starts a new block or opens the next input, if the queue has capacity.
// Capacity is reserved for the unread blocks of earlier inputs, since a later input's blocks stay
// queued until those are done. A thread prefers opening a new input to helping with another
// thread's, so that each small file stays in one thread's cache.
std::optional<Task> BlockQueue::next_new_work(std::size_t thread) {
  std::optional<Task> helping;
  std::uint64_t needed = queued_;
  for (QueuedInput& input : inputs_) {
    if (input.failed) return helping;
    if (input.ended) continue;
    const bool is_due = &input == &inputs_.front() && input.blocks.empty();
    const bool has_capacity = needed < capacity() && input.blocks.size() < capacity_of_input();
    if ((has_capacity || is_due) && input.steps && (input.uncut == 0 || speculates_next(input))) {
      if (input.thread == thread) return Task{&input};
      if (!helping) helping = Task{&input};
    }
    if (!input.size) return helping;
    needed += (*input.size - std::min(*input.size, input.claimed)) / block_size_ + 1;
  }
  return may_open_next(needed) ? Task{} : helping;
}

// Opening a pipe may block, and standard input may be named twice. Such inputs are therefore opened
// only after all earlier inputs are done.
bool BlockQueue::may_open_next(std::uint64_t needed) const {
  if (opened_ == job_.paths.size() || inputs_.size() == kMostOpenInputs) return false;
  const bool may_wait = job_.one_input_at_a_time || !sizes_[opened_] || job_.paths[opened_] == "-";
  return inputs_.empty() || (!may_wait && needed < capacity());
}

// Allows more blocks than threads, so that a thread can go on while another is delayed. The surplus
// is capped because each block uses up to a few MiB.
std::size_t BlockQueue::capacity_of_input() const {
  return threads_ + std::min<std::size_t>(threads_ / 2, 16);
}

std::size_t BlockQueue::capacity() const { return capacity_of_input() + (has_helpers() ? 3 : 0); }

// Ranges end at multiples of the block size, since that is where long lines are cut.
ByteRange BlockQueue::next_range(const QueuedInput& input) const {
  const std::uint64_t begin = std::max(input.uncut == 0 ? 0 : input.claimed, input.examined);
  return {begin, (begin + block_size_ / 2) / block_size_ * block_size_ + block_size_};
}

// The last block of a file is never speculated, because only a cut detects that the file has grown.
bool BlockQueue::speculates_next(const QueuedInput& input) const {
  return next_range(input).end < input.seekable_size && input.steps->speculates(has_helpers());
}

Task BlockQueue::fill_in(Task task, std::size_t thread) {
  if (task.block != nullptr) return task;
  if (task.input == nullptr) {
    inputs_.push_back({job_.paths[opened_], sizes_[opened_], thread});
    ++opened_;
  }
  QueuedInput& input = task.input != nullptr ? *task.input : inputs_.back();
  if (input.spare.empty()) input.spare.emplace_back();
  const auto own = std::ranges::find(input.spare, thread, &QueuedBlock::thread);
  input.blocks.splice(input.blocks.end(), input.spare,
                      own != input.spare.end() ? own : input.spare.begin());
  QueuedBlock& block = input.blocks.back();
  block = {.thread = thread, .steps = std::move(block.steps)};
  if (input.steps) {
    block.step = speculates_next(input) ? Step::speculate : Step::cut;
    claim_range(input, block);
  }
  ++queued_;
  return {&input, &block};
}

void BlockQueue::claim_range(QueuedInput& input, QueuedBlock& block) const {
  block.range = next_range(input);
  input.claimed = block.range.end;
  ++input.uncut;
}

void BlockQueue::record_open(QueuedInput& input, QueuedBlock& block) {
  input.seekable_size = input.steps->input().seekable_size();
  input.examined = input.steps->input().offset();
  claim_range(input, block);
}

void BlockQueue::record_cut(QueuedInput& input, const QueuedBlock& block) {
  --input.uncut;
  input.ended = input.ended || block.last;
  input.examined += block.range.size();
  cut_bytes_ += block.range.size();
}

// Adapts the block size. A block whose output exceeds kEnoughOutput must pause until it can commit,
// so blocks are sized to produce half of that. The ratio of output to input comes from the latest
// block that was large enough to be representative.
void BlockQueue::record_commit(const QueuedBlock& block) {
  if (block.range.size() < block_size_ / 8) return;
  const std::size_t fitting =
      block.range.size() * (kEnoughOutput / 2) / std::max<std::size_t>(block.output_bytes, 1);
  block_size_ =
      std::min(job_.read.tuning.block_size, std::bit_floor(std::max(fitting, kSmallestBlockSize)));
}

std::list<QueuedBlock> BlockQueue::remove(QueuedInput& input, const QueuedBlock& block) {
  --queued_;
  return extract(input.blocks, block);
}

std::list<QueuedInput> BlockQueue::remove(const QueuedInput& input) {
  return extract(inputs_, input);
}

}  // namespace nimsum
