#pragma once

#include <string_view>
#include <vector>

#include "core/base/simd.h"
#include "core/model/run.h"
#include "io/base/bytes.h"

namespace nimsum {

// The answers to the games of a batch. Adding them is an ordered step, so they can be added in bulk
// and split later.
class AnswerTexts {
 public:
  void clear();
  [[nodiscard]] std::size_t size() const { return ranges_.size(); }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  // Drops the text of all answers so far, which must not be read again.
  void forget();

  void add(std::string_view answer);
  // So many lines, each with its LF or CRLF. They can be read only after `split`.
  void add_lines(std::string_view lines, std::size_t count);
  // Records in rising order, which lie at these offsets from `text`.
  void add_records(const char* text, std::span<const Extent> records);

  void split(Simd simd);

  // The text is followed by padding.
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
  std::vector<std::size_t> unsplit_;  // answers whose range still holds the lines behind them too
  Buffer<std::uint32_t> breaks_;
};

}  // namespace nimsum
