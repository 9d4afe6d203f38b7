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
  FormatContent content;  // by its format
};

// Works on one batch, and then on a later one. `join`, `commit` and `write` are called in the order
// of the batches, and the rest in parallel.
class Worker {
 public:
  virtual ~Worker() = default;

  // Pairs the games with another stream. False if that would have to wait: the worker then pairs
  // the rest as it processes them, and later batches wait for it.
  virtual bool join(const Batch& /*batch*/) { return true; }
  // The size of what `join` has taken from that stream.
  [[nodiscard]] virtual std::size_t joined_bytes() const { return 0; }
  // Does the first games of the slice and gives how many; or does none and throws GameError.
  virtual std::size_t process(const Slice& slice) = 0;
  // Stands in for a game that failed, under --keep-going. By default the game is left out.
  virtual void skip(const Batch& /*batch*/, std::size_t /*game*/, std::string_view /*cause*/) {}
  // Whether the next game would wait for that stream, so that the results should be written first.
  [[nodiscard]] virtual bool about_to_wait() const { return false; }
  // Appends to the output whatever it has held back.
  virtual void flush() {}

  // Hands over what it has worked out beside its output. That may come in the middle of a batch.
  virtual void commit() {}
  // Then it is given all of its output, in parts. Each is what came between two flushes.
  virtual void write(std::string_view /*part*/) {}

  Bytes output;
};

// The stages of several inputs may be made and run in parallel. `begin` and `end` are always
// called in the order of the inputs.
class Stage {
 public:
  virtual ~Stage() = default;

  virtual std::unique_ptr<Worker> make_worker() = 0;
  virtual void begin() {}
  // Only if the whole input was done.
  virtual void end() {}
  // Makes any wait for another stream fail soon. Thread-safe.
  virtual void cancel() {}
};

// A stage with nothing to do but make workers, each from these values.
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
