#include "io/stream/chunked_sink.h"

#include <algorithm>
#include <list>

#include "core/base/serial_time.h"
#include "io/base/bytes.h"

namespace nimsum {
namespace {

// The pool's threads only encode. The thread that calls the sink writes the encoded chunks, so a
// failure is thrown from `write` or `finish`, as with any other sink.
class ChunkedSink final : public Sink, TaskQueue {
 public:
  ChunkedSink(std::unique_ptr<StreamEncoder> stream, ThreadPool& pool)
      : stream_(std::move(stream)), options_(stream_->chunk_options()), pool_(pool), spare_(1) {
    const PoolLock lock(pool_);
    pool_.add(*this);
  }
  ChunkedSink(const ChunkedSink&) = delete;
  ChunkedSink& operator=(const ChunkedSink&) = delete;

  ~ChunkedSink() override {
    PoolLock lock(pool_);
    pool_.remove(*this);
    while (first_in(State::running) != nullptr) lock.wait(encoded_);
  }

  void write(std::string_view bytes) override {
    while (!bytes.empty()) {
      Chunk& chunk = spare_.front();
      const std::size_t room = options_.size - std::min(options_.size, chunk.text().size() + 1);
      const std::size_t last = options_.whole_lines ? bytes.find('\n', room) : room;
      if (last >= bytes.size()) return append(chunk.bytes, bytes);
      append(chunk.bytes, bytes.substr(0, last + 1));
      bytes.remove_prefix(last + 1);
      if (most_queued_ == 0) most_queued_ = queue_limit(pool_.start());
      submit();
      write_until_fewer_than(most_queued_);
    }
  }

  void finish() override {
    spare_.front().last = true;
    submit();
    write_until_fewer_than(1);
    stream_->finish();
  }

  [[nodiscard]] bool is_terminal() const override { return stream_->is_terminal(); }

 private:
  enum class State : std::uint8_t { waiting, running, encoded };

  struct Chunk {
    Bytes bytes;
    std::size_t history = 0;  // how many leading bytes are copied from earlier chunks
    bool last = false;
    State state = State::waiting;
    std::unique_ptr<ChunkEncoder> encoder;
    std::exception_ptr failure;

    [[nodiscard]] std::string_view text() const { return view(bytes).substr(history); }
  };

  [[nodiscard]] std::size_t queue_limit(std::size_t threads) const {
    constexpr std::size_t kMostQueuedBytes = std::size_t{32} << 20;
    return threads == 1 ? 1 : std::min(2 * threads + 2, kMostQueuedBytes / options_.size);
  }

  Chunk* first_in(State state) {
    const auto found = std::ranges::find(queue_, state, &Chunk::state);
    return found != queue_.end() ? &*found : nullptr;
  }

  // Queues the chunk that was being filled, and begins the next.
  void submit() {
    if (spare_.size() == 1) spare_.emplace_back();
    Chunk& full = spare_.front();
    if (!full.encoder) full.encoder = stream_->make_chunk_encoder();
    full.state = State::waiting;
    Chunk& next = *std::next(spare_.begin());
    next.history = std::min(options_.history, full.bytes.size());
    next.bytes.clear();
    append(next.bytes, view(full.bytes).substr(full.bytes.size() - next.history));
    PoolLock lock(pool_);
    queue_.splice(queue_.end(), spare_, spare_.begin());
    lock.wake_one();
  }

  // Writes the encoded chunks at the front of the queue. While `limit` or more chunks are queued,
  // the calling thread helps to encode them.
  void write_until_fewer_than(std::size_t limit) {
    while (pop_encoded(limit)) {
      Chunk& chunk = spare_.back();
      if (chunk.failure) std::rethrow_exception(chunk.failure);
      chunk.encoder->write();
    }
  }

  bool pop_encoded(std::size_t limit) {
    const ExcludedFromSerialTime encoding;
    PoolLock lock(pool_);
    while (queue_.empty() || queue_.front().state != State::encoded) {
      if (queue_.size() < limit) return false;
      if (!run_task(lock, 0)) lock.wait(encoded_);
    }
    spare_.splice(spare_.end(), queue_, queue_.begin());
    return true;
  }

  bool run_task(PoolLock& lock, std::size_t /*thread*/) override {
    Chunk* chunk = first_in(State::waiting);
    if (chunk == nullptr) return false;
    chunk->state = State::running;
    // This thread may have been woken for a task of another queue, so wake another thread for that.
    lock.wake_one();
    chunk->failure = lock.unlocked([chunk] {
      chunk->encoder->encode(view(chunk->bytes).substr(0, chunk->history), chunk->text(),
                             chunk->last);
    });
    chunk->state = State::encoded;
    encoded_.notify_one();
    return true;
  }

  std::unique_ptr<StreamEncoder> stream_;
  ChunkOptions options_;
  ThreadPool& pool_;
  std::list<Chunk> spare_;  // reusable chunks; the first is being filled
  std::size_t most_queued_ = 0;
  std::list<Chunk> queue_;  // guarded by the pool's lock
  std::condition_variable encoded_;
};

}  // namespace

std::unique_ptr<Sink> make_chunked_sink(std::unique_ptr<StreamEncoder> encoder, ThreadPool& pool) {
  return std::make_unique<ChunkedSink>(std::move(encoder), pool);
}

}  // namespace nimsum
