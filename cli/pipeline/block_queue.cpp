#include "cli/pipeline/block_queue.h"

#include <algorithm>
#include <bit>

namespace nimsum {
namespace {

// The first blocks are small, since nothing is known of their output yet.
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

// The ordered steps that the blocks before one leave open to it.
struct Turns {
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

// Ordered steps come first, since other blocks wait for them. A cut that may wait for a pipe comes
// last, so that no block is left behind meanwhile.
std::optional<Task> BlockQueue::next_task(std::size_t thread, bool another_is_idle) {
  const auto [ordered, own, others] = ready_blocks(thread);
  if (ordered) return ordered;
  // A stream is read by one thread at a time, so that thread leaves its blocks to any idle one.
  const bool hands_over =
      another_is_idle && own && own->input->seekable_size == 0 && own->block->step == Step::decode;
  if (own && !hands_over) return own;
  const std::optional<Task> growth = next_growth(thread);
  if (!growth) return own ? own : others;
  // Fresh buffers cost more in page faults than another thread's block does in cache misses.
  const QueuedInput* input = growth->input;
  const bool is_cheap = input == nullptr || (input->size && !input->spare.empty());
  return others && !is_cheap && !hands_over ? others : growth;
}

BlockQueue::Ready BlockQueue::ready_blocks(std::size_t thread) {
  Ready ready;
  Turns turns;
  for (QueuedInput& input : inputs_) {
    for (QueuedBlock& block : input.blocks) {
      if (!block.running && turns.allow(block)) {
        if (is_ordered(block.step)) return {.ordered = Task{&input, &block}};
        std::optional<Task>& first = block.thread == thread ? ready.own : ready.others;
        if (!first) first = {&input, &block};
      }
      turns.pass(block);
    }
    turns = {.stitch = job_.independent_inputs || (turns.stitch && input.ended), .commit = false};
  }
  return ready;
}

// A new block or input, if the queue has room. An input leaves room for the rest of those before
// it, since its blocks stay queued until those are done. Small files are best left to one thread
// each, which then has their buffers in its cache.
std::optional<Task> BlockQueue::next_growth(std::size_t thread) {
  std::optional<Task> helping;
  std::uint64_t needed = queued_;
  for (QueuedInput& input : inputs_) {
    if (input.failed) return helping;
    if (input.ended) continue;
    const bool is_due = &input == &inputs_.front() && input.blocks.empty();
    const bool has_room = needed < capacity() && input.blocks.size() < capacity_of_input();
    if ((has_room || is_due) && input.steps && (input.uncut == 0 || speculates_next(input))) {
      if (input.thread == thread) return Task{&input};
      if (!helping) helping = Task{&input};
    }
    if (!input.size) return helping;
    needed += (*input.size - std::min(*input.size, input.claimed)) / block_size_ + 1;
  }
  return may_open_next(needed) ? Task{} : helping;
}

// Opening a pipe may wait, and standard input may be named twice. So those wait for their turn.
bool BlockQueue::may_open_next(std::uint64_t needed) const {
  if (opened_ == job_.paths.size() || inputs_.size() == kMostOpenInputs) return false;
  const bool may_wait = job_.one_input_at_a_time || !sizes_[opened_] || job_.paths[opened_] == "-";
  return inputs_.empty() || (!may_wait && needed < capacity());
}

// Spare blocks let a thread go on while another is held up, but each takes up to a few MiB.
std::size_t BlockQueue::capacity_of_input() const {
  return threads_ + std::min<std::size_t>(threads_ / 2, 16);
}

std::size_t BlockQueue::capacity() const { return capacity_of_input() + (has_helpers() ? 3 : 0); }

// Ranges end at multiples of their size, since that is where long lines are cut.
ByteRange BlockQueue::next_range(const QueuedInput& input) const {
  const std::uint64_t begin = std::max(input.uncut == 0 ? 0 : input.claimed, input.examined);
  return {begin, (begin + block_size_ / 2) / block_size_ * block_size_ + block_size_};
}

// The end of a file is left to a cut, which finds out whether the file has grown.
bool BlockQueue::speculates_next(const QueuedInput& input) const {
  return next_range(input).end < input.seekable_size && input.steps->speculates(has_helpers());
}

Task BlockQueue::complete(Task task, std::size_t thread) {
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

// A block whose output passes kEnoughOutput must wait for its turn to go on. So blocks are sized to
// give half of that, at the rate of the last one that was large enough to tell.
void BlockQueue::record_commit(const QueuedBlock& block) {
  if (block.range.size() < block_size_ / 8) return;
  const std::size_t fitting =
      block.range.size() * (kEnoughOutput / 2) / std::max<std::size_t>(block.output, 1);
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
