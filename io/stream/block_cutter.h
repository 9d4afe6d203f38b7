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

// Where a block begins if the one before ends at this offset of the text. That may be between the
// two bytes of a CRLF.
inline std::size_t start_after(std::string_view text, std::size_t end) {
  return end > 0 && text.substr(end - 1, 2) == "\r\n" ? end + 1 : end;
}

// Cuts text into blocks of whole records. It never waits for more input while it holds one.
class BlockCutter {
 public:
  explicit BlockCutter(Input& input) : input_(input) {}

  // Must come before each block, and gives its offset in the input.
  std::uint64_t begin_block() {
    if (std::exchange(after_return_, false) && input_.starts_with("\n")) input_.consume(1);
    return input_.offset();
  }

  // Takes the whole records before the offset `end`. If there is none it reads on, up to `most`
  // bytes. `find_end(text, at_end)` gives the end of the last whole record, or 0. It sees the text
  // again, longer, if it finds none.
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

  // The same with no copy, where the input allows. `find_end` must then be fit for mapped bytes.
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

  // In place of a cut, passes over a block that was read by other means.
  void skip(std::string_view block) {
    input_.skip(block.size());
    after_return_ = block.ends_with('\r');
  }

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
    skip(block.text());
  }

 private:
  [[nodiscard]] std::size_t size_up_to(std::uint64_t end, std::size_t most) const {
    return std::min(most, std::max(end, input_.offset() + 1) - input_.offset());
  }

  Input& input_;
  bool after_return_ = false;  // the LF of a CRLF may be still to come
};

}  // namespace nimsum
