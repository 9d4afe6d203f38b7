#pragma once

#include <string_view>
#include <vector>

#include "core/base/simd.h"
#include "core/model/run.h"
#include "io/base/bytes.h"

namespace nimsum {

// The text of the answers to one batch of games. Answers are added in the ordered step, which must
// be short, so many lines can be added in bulk and split later.
class AnswerTexts {
 public:
  void clear();
  [[nodiscard]] std::size_t size() const { return ranges_.size(); }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  // Drops the text of all answers so far, which must not be read again. They still count in
  // `size`, so later answers keep their indices.
  void discard_text();

  void add(std::string_view answer);
  // Adds `count` lines, each ending in LF or CRLF. They must not be read until `split` is called.
  void add_lines(std::string_view lines, std::size_t count);
  // Adds records, given as extents of `text` in ascending order.
  void add_records(const char* text, std::span<const Extent> records);

  void split(Simd simd);

  // Returns the text of answer `i`, which is followed by padding.
  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    return {text_.data() + ranges_[i].begin, ranges_[i].size};
  }

 private:
  struct Range {
    std::size_t begin;
    std::size_t size;
  };

  Bytes text_;
  Buffer<Range> ranges_;
  // The first answer of each `add_lines` call that is not yet split.
  std::vector<std::size_t> unsplit_;
  Buffer<std::uint32_t> breaks_;
};

}  // namespace nimsum
