#pragma once

#include <mutex>

#include "io/stream/input.h"

namespace nimsum {

// Lets threads copy their blocks of a regular file at the same time, where those are not mapped.
// Where a block begins is known only once the one before is cut, but blocks are much alike in size.
// So before its turn, a thread reads around the likely place. A wrong guess costs a second read,
// and changes nothing else.
class ReadAhead {
 public:
  explicit ReadAhead(const Input& input) : input_(input), end_(input.offset()) {}

  // Blocks count from 0. Thread-safe.
  void fetch(std::uint64_t block, Excerpt& excerpt);

  // To be called after each cut, in turn.
  void count_block();

 private:
  const Input& input_;
  std::mutex mutex_;
  std::uint64_t blocks_ = 0;
  std::uint64_t end_;
  std::uint64_t last_size_ = 0;
  std::uint64_t spread_ = 0;  // by how much the sizes have differed of late
  bool mapped_ = false;
};

}  // namespace nimsum
