#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "io/base/lines.h"
#include "io/stream/input.h"
#include "io/stream/mapping.h"

namespace nimsum {

// What a block holds after BlockCutter::cut.
enum class Cut : std::uint8_t {
  more,      // whole records, and more input may follow
  last,      // the rest of the input
  too_long,  // the first `most` bytes of a record that is too long
  failed,    // nothing, because reading failed
};

// A `find_end` callback for BlockCutter::cut, for formats in which every line break ends a record.
inline std::size_t end_of_whole_lines(std::string_view text, bool at_end) {
  return at_end ? text.size() : after_last_line(text);
}

// Returns the offset at which a block begins if the previous block ends at `end`. If `end` splits a
// CRLF, the LF is skipped.
inline std::size_t start_after(std::string_view text, std::size_t end) {
  return end > 0 && text.substr(end - 1, 2) == "\r\n" ? end + 1 : end;
}

// Cuts text into blocks of whole records. Once it has a whole record, it never waits for more
// input.
class BlockCutter {
 public:
  explicit BlockCutter(Input& input) : input_(input) {}

  // Must be called before each block. Returns the block's offset in the input.
  std::uint64_t begin_block() {
    if (std::exchange(after_return_, false) && input_.starts_with("\n")) input_.consume(1);
    return input_.offset();
  }

  // Reads into `block` the whole records that end by the input offset `end`. If there is none, it
  // reads further, up to `most` bytes in all. `find_end(text, at_end)` must return the end of the
  // last whole record in `text`, or 0 if there is none, in which case it is called again with more
  // text.
  template <class FindEnd>
  Cut cut(Bytes& block, std::uint64_t end, std::size_t most, FindEnd find_end) {
    block.resize(0);
    for (std::size_t size = size_up_to(end, most);;
         size = std::min(most, std::max(size, 2 * block.size()))) {
      input_.read_some(block, size - block.size());
      if (input_.exhausted() && !input_.error()) {
        if (view(block).ends_with(kDosEndOfFile)) block.resize(block.size() - 1);
        find_end(view(block), true);
        return Cut::last;
      }
      if (const std::size_t whole = find_end(view(block), false); whole > 0) {
        shorten(block, whole);
        return Cut::more;
      }
      if (block.size() >= most) return Cut::too_long;
      if (input_.exhausted()) {
        block.clear();
        return Cut::failed;
      }
    }
  }

  // Like the overload above, but maps the file instead of copying it where possible. `find_end`
  // must therefore be safe on bytes that can change (see Mapped).
  template <class FindEnd>
  Cut cut(BlockBytes& block, std::uint64_t end, std::size_t most, FindEnd find_end) {
    block.clear();
    for (std::size_t size = size_up_to(end, most); !(block.mapped = input_.map(size)).empty();
         size = std::min(most, 2 * size)) {
      if (const std::size_t whole = find_end(block.text(), false); whole > 0) {
        shorten(block, whole);
        return Cut::more;
      }
      if (size == most) return Cut::too_long;
    }
    return cut(block.copy, end, most, find_end);
  }

  // Skips a block that was read by other means. Call this instead of `cut`.
  void skip(std::string_view block) {
    input_.skip(block.size());
    after_return_ = block.ends_with('\r');
  }

  // Truncates the block to `size` bytes, and puts the rest back for the next block.
  void shorten(Bytes& block, std::size_t size) {
    input_.put_back(view(block).substr(size));
    block.resize(size);
    after_return_ = view(block).ends_with('\r');
  }

  // Truncates the block to `size` bytes. Only this call consumes mapped bytes from the input, so
  // the caller must make it after Cut::too_long.
  void shorten(BlockBytes& block, std::size_t size) {
    if (block.mapped.empty()) return shorten(block.copy, size);
    block.mapped.bytes = block.text().substr(0, size);
    skip(block.text());
  }

 private:
  [[nodiscard]] std::size_t size_up_to(std::uint64_t end, std::size_t most) const {
    return std::min(most, std::max(end, input_.offset() + 1) - input_.offset());
  }

  Input& input_;
  bool after_return_ = false;  // the last block ended in CR, so the LF of a CRLF may follow
};

}  // namespace nimsum
