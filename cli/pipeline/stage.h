// What a command does with the games of one input.
#pragma once

#include <memory>
#include <string>

#include "io/batch/slice.h"
#include "io/formats/contract/format.h"

namespace nimsum {

struct InputFile {
  std::string path;
  Holds holds;  // by its format
};

// One thread's part of a stage. The threads take turns at `join` and at `commit`, in the order of
// their batches. They do the rest in parallel.
class Worker {
 public:
  virtual ~Worker() = default;

  // Pairs the games with another stream. False if that would have to wait: the thread then keeps
  // its turn, and pairs the rest as it processes them.
  virtual bool join(const Batch& /*batch*/) { return true; }
  // Does the first games of the slice and gives how many; or does none and throws GameError.
  virtual std::size_t process(const Slice& slice) = 0;
  // Stands in for a game that failed, under --keep-going.
  virtual void skip(const Batch& batch, std::size_t game, std::string_view cause) = 0;
  // Whether what it holds should be committed before the batch is done.
  [[nodiscard]] virtual bool full() const = 0;
  virtual void commit() = 0;
};

// The stages of several small inputs may be made and run in parallel. `begin` and `end` are always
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

}  // namespace nimsum
