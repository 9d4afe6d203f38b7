#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "io/base/lines.h"
#include "io/stream/input.h"
#include "io/stream/mapping.h"

namespace nimsum {

enum class Cut : std::uint8_t {
  more,      // whole records, and others follow
  last,      // all that was left
  too_long,  // the first `most` bytes of one record
  failed,    // nothing: the input has failed
};

// A `find_end` for BlockCutter, where every line break ends a record.
inline std::size_t end_of_whole_lines(std::string_view text, bool at_end) {
  return at_end ? text.size() : after_last_line(text);
}

// Cuts text into blocks of whole records. It never waits for more input while it holds one.
class BlockCutter {
 public:
  BlockCutter(Input& input, std::size_t block_size, std::size_t most)
      : input_(input), block_size_(std::min(block_size, most)), most_(most) {}

  // `find_end(text, at_end)` gives the end of the last whole record, or 0. It sees the text again,
  // longer, if it finds none.
  template <class FindEnd>
  Cut cut(Bytes& block, FindEnd find_end) {
    block.resize(0);
    begin_block();
    for (std::size_t size = block_size_;;
         size = std::min(most_, std::max(size, 2 * block.size()))) {
      input_.read_some(block, size - block.size());
      if (input_.exhausted() && !input_.error()) {
        if (view(block).ends_with(kDosEndOfFile)) block.resize(block.size() - 1);
        find_end(view(block), true);
        return Cut::last;
      }
      if (const std::size_t end = find_end(view(block), false); end > 0) {
        shorten(block, end);
        return Cut::more;
      }
      if (block.size() >= most_) return Cut::too_long;
      if (input_.exhausted()) {
        block.clear();
        return Cut::failed;
      }
    }
  }

  // The same with no copy, where the input allows. `find_end` must then be fit for mapped bytes.
  template <class FindEnd>
  Cut cut(BlockBytes& block, FindEnd find_end) {
    block.clear();
    begin_block();
    for (std::size_t size = block_size_; !(block.mapped = input_.map(size)).empty();
         size = std::min(most_, 2 * size)) {
      if (const std::size_t end = find_end(block.text(), false); end > 0) {
        shorten(block, end);
        return Cut::more;
      }
      if (size == most_) return Cut::too_long;
    }
    return cut(block.copy, find_end);
  }

  // Where the last block began in the input.
  [[nodiscard]] std::uint64_t block_offset() const { return block_offset_; }

  // Leaves the rest of the block for the next one.
  void shorten(Bytes& block, std::size_t size) {
    input_.put_back(view(block).substr(size));
    block.resize(size);
    after_return_ = view(block).ends_with('\r');
  }

  // Mapped bytes are taken from the input only here, so it must follow Cut::too_long.
  void shorten(BlockBytes& block, std::size_t size) {
    if (block.mapped.empty()) return shorten(block.copy, size);
    block.mapped.bytes = block.text().substr(0, size);
    input_.skip(size);
    after_return_ = block.text().ends_with('\r');
  }

 private:
  void begin_block() {
    if (std::exchange(after_return_, false) && input_.starts_with("\n")) input_.consume(1);
    block_offset_ = input_.offset();
  }

  Input& input_;
  std::size_t block_size_;
  std::size_t most_;
  std::uint64_t block_offset_ = 0;
  bool after_return_ = false;  // the LF of a CRLF may be still to come
};

}  // namespace nimsum
