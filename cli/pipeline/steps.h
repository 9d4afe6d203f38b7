// The steps through which the scheduler runs each block of an input:
//
//   speculate -> confirm --------+
//                cut -> decode --+-> stitch -> process -> commit
//
// `confirm`, `cut` and `stitch` run in block order within an input, and `commit` in block order
// across the whole job. The other steps run in parallel. Each step may run on a different thread.
#pragma once

#include <functional>
#include <memory>

#include "io/stream/input.h"

namespace nimsum {

// Implements the steps for one block at a time, and is reused for later blocks. An exception ends
// the job once all earlier blocks are committed.
class BlockSteps {
 public:
  virtual ~BlockSteps() = default;

  // Reads and decodes the bytes that `cut(range.end)` would probably consume after a cut at
  // `range.begin`. Returns false if it cannot predict them.
  virtual bool speculate(ByteRange /*range*/) { return false; }
  // If the speculation was right, consumes the block's bytes from the input and returns true.
  virtual bool confirm() { return false; }

  // Consumes a block that ends near offset `end`. Returns false if it is the input's last block.
  virtual bool cut(std::uint64_t end) = 0;
  virtual void decode() = 0;

  // Does the work that depends on earlier blocks. Returns false if later blocks must not be
  // stitched until this one is done. This block is then processed only after all earlier ones are
  // committed, so its `process` may safely wait on a pipe.
  virtual bool stitch() = 0;

  // Returns false if it stopped early to commit. It is then called again after `commit`.
  virtual bool process() { return true; }
  // Writes the results. Returns how many bytes the block held besides its input, such as its
  // output. The queue uses that to size later blocks.
  virtual std::size_t commit() = 0;
  // Releases the block's memory mapping. Called once no other block is waiting for this one.
  virtual void release() noexcept = 0;
};

// An open input.
class InputSteps {
 public:
  virtual ~InputSteps() = default;

  [[nodiscard]] virtual Input& input() = 0;
  // Returns whether new blocks should be read speculatively, which may change at any time.
  // `with_helpers` says whether the job runs on several threads. Thread-safe.
  [[nodiscard]] virtual bool speculates(bool /*with_helpers*/) const { return false; }
  // Thread-safe.
  virtual std::unique_ptr<BlockSteps> make_block() = 0;
  // Called after the input's last commit, as part of the same ordered step.
  virtual void end() = 0;
  // Interrupts any wait on a stream, which then fails. Thread-safe.
  virtual void cancel() = 0;
};

// Opens one input. It may be called for several paths concurrently.
using OpenInput = std::function<std::unique_ptr<InputSteps>(const std::string& path)>;

}  // namespace nimsum
