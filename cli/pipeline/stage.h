// What a command does with the games of one input.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "io/batch/slice.h"
#include "io/formats/common/format.h"

namespace nimsum {

struct InputFile {
  std::string path;
  FormatContent content;  // what the input's format can express about a game
};

// Processes one batch (the games of one block) at a time, and is reused for later batches. `join`,
// `commit` and `write` are called in batch order. The other functions run in parallel with other
// workers.
class Worker {
 public:
  virtual ~Worker() = default;

  // Pairs the games with the records of a second stream, such as a file of answers. Returns false
  // if that would block. The worker then pairs the remaining games as it processes them, and later
  // batches wait for this one.
  virtual bool join(const Batch& /*batch*/) { return true; }
  // Returns how many bytes `join` has read from the second stream.
  [[nodiscard]] virtual std::size_t joined_bytes() const { return 0; }
  // Processes one or more games from the start of the slice, and returns how many. If it throws
  // GameError, it must have processed none.
  virtual std::size_t process(const Slice& slice) = 0;
  // Called for a game that failed, with --keep-going. By default the game produces no output.
  virtual void skip(const Batch& /*batch*/, std::size_t /*game*/, std::string_view /*cause*/) {}
  // Returns whether the next game would block on the second stream. If so, the results so far are
  // written first.
  [[nodiscard]] virtual bool about_to_wait() const { return false; }
  // Appends any internally buffered results to `output`.
  virtual void flush() {}

  // Publishes the results that are not part of `output`, such as counts. It may be called in the
  // middle of a batch.
  virtual void commit() {}
  // Called after `commit` with the contents of `output`, in one or more parts. Parts are split only
  // where `flush` was called.
  virtual void write(std::string_view /*part*/) {}

  Bytes output;
};

// A command's work on one input. The stages of several inputs may be made and run in parallel, but
// `begin` and `end` are always called in input order.
class Stage {
 public:
  virtual ~Stage() = default;

  virtual std::unique_ptr<Worker> make_worker() = 0;
  virtual void begin() {}
  // Called only if the whole input was processed.
  virtual void end() {}
  // Interrupts any wait on a second stream, which then fails. Thread-safe.
  virtual void cancel() {}
};

// Returns a stage that only makes workers, each constructed as `ItsWorker(values...)`.
template <class ItsWorker, class... Values>
std::unique_ptr<Stage> stage_of(Values... values) {
  struct SimpleStage final : Stage {
    std::unique_ptr<Worker> make_worker() override { return make(); }
    std::function<std::unique_ptr<Worker>()> make;
  };
  auto stage = std::make_unique<SimpleStage>();
  stage->make = [... values = std::move(values)] { return std::make_unique<ItsWorker>(values...); };
  return stage;
}

}  // namespace nimsum
