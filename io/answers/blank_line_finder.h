#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {

// Finds the first blank line that was skipped before an answer. The caller must report all of the
// text in order: the white space between answers, and the number of line breaks within each answer.
class BlankLineFinder {
 public:
  BlankLineFinder() = default;
  // For a table, where the reported text starts at the end of the header on line `header_line`.
  explicit BlankLineFinder(std::uint64_t header_line) : line_(header_line), line_has_text_(true) {}

  void pass_space(std::string_view space) {
    for (const char c : space) {
      const bool ends_line = c == '\r' || (c == '\n' && !after_carriage_return_);
      after_carriage_return_ = c == '\r';
      if (!ends_line) continue;
      if (!std::exchange(line_has_text_, false) && !first_blank_) first_blank_ = line_;
      ++line_;
    }
  }

  void pass_answer(std::size_t line_breaks) {
    line_ += line_breaks;
    line_has_text_ = true;
    after_carriage_return_ = false;
    if (first_blank_) first_before_answer_ = first_blank_;
  }

  // Call this when the answers run out before the games. A skipped blank line may have been meant
  // as an empty answer, in which case all later answers were graded against the wrong games. Blank
  // lines after the last answer are harmless.
  void throw_if_found() const {
    if (!first_before_answer_) return;
    throw Error(
        str::format("line {} is blank, and the answers ran out before the games did; write - on "
                    "each line that stands for no answer, and remove the other blank lines",
                    *first_before_answer_));
  }

 private:
  std::uint64_t line_ = 1;
  bool line_has_text_ = false;
  bool after_carriage_return_ = false;
  std::optional<std::uint64_t> first_blank_;
  std::optional<std::uint64_t> first_before_answer_;
};

}  // namespace nimsum
