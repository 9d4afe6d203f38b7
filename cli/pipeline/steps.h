// What the scheduler does with the blocks of an input:
//
//   guess -> confirm ------------+
//            cut -> decode ------+-> stitch -> process -> commit
//
// `confirm`, `cut` and `stitch` happen in the order of an input's blocks, and `commit` in the order
// of all blocks of the job. The other steps run in parallel. Any step may be on another thread.
#pragma once

#include <functional>
#include <memory>

#include "io/stream/input.h"

namespace nimsum {

// Takes one block through the steps, and is then used for a later one. An exception ends the job
// once all earlier blocks are committed.
class BlockSteps {
 public:
  virtual ~BlockSteps() = default;

  // Reads and decodes what `cut(range.end)` is likely to take, after a cut at `range.begin`. False
  // if it cannot tell.
  virtual bool speculate(ByteRange /*range*/) { return false; }
  // Takes the guessed block from the input, if the guess was right.
  virtual bool confirm() { return false; }

  // Takes a block that ends near this offset. False if it is the last.
  virtual bool cut(std::uint64_t end) = 0;
  virtual void decode() = 0;

  // Does what depends on earlier blocks. False if later blocks must not be stitched until this one
  // is done. It is then processed only after all earlier ones, and so may wait for a pipe.
  virtual bool stitch() = 0;

  // False if it has stopped to commit, and must then be called again.
  virtual bool process() { return true; }
  // Gives how many bytes the block held beside its own, such as its output.
  virtual std::size_t commit() = 0;
  // Lets go of the block's mapping, once no other block waits for this one.
  virtual void release() noexcept = 0;
};

// An open input.
class InputSteps {
 public:
  virtual ~InputSteps() = default;

  [[nodiscard]] virtual Input& input() = 0;
  // Whether blocks should be guessed. It may change at any time. Thread-safe.
  [[nodiscard]] virtual bool speculates(bool /*with_helpers*/) const { return false; }
  // Thread-safe.
  virtual std::unique_ptr<BlockSteps> make_block() = 0;
  // Follows the last commit, in its turn.
  virtual void end() = 0;
  // Makes any wait for a stream fail soon. Thread-safe.
  virtual void cancel() = 0;
};

// Is called for several paths in parallel.
using OpenInput = std::function<std::unique_ptr<InputSteps>(const std::string& path)>;

}  // namespace nimsum
