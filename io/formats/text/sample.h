#pragma once

#include <vector>

#include "io/formats/contract/reader.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// The numbers at the start of a text, by lines, to try layouts on.
class Sample {
 public:
  // The text is `whole` if the input ends with it.
  Sample(std::string_view text, bool whole, const ReadOptions& options);

  // Whether the input ends with these numbers, and whether they end early at a bad one.
  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] bool has_error() const { return !tokens_.errors.empty(); }

  // A line whose separators may be those of thousands, if there is one.
  [[nodiscard]] const std::string& doubtful() const { return tokens_.doubtful; }

  [[nodiscard]] std::size_t size() const { return size_of(tokens_.numbers()); }
  [[nodiscard]] Pile operator[](std::size_t i) const {
    return tokens_.is_wide ? tokens_.wide[i] : tokens_.narrow[i];
  }

  // Those that hold numbers, with or without one that is cut off.
  [[nodiscard]] std::size_t lines() const { return ends_.size(); }
  [[nodiscard]] std::size_t whole_lines() const { return whole_lines_; }

  // Whether nothing contradicts `count` records from number `at` on, each beginning a line. With no
  // count, they run to the end.
  [[nodiscard]] bool fits(const Record& record, std::size_t at, std::optional<Pile> count) const;

 private:
  void add_line(std::size_t end);
  [[nodiscard]] std::optional<std::size_t> end_of(const Record& record, std::size_t at) const;

  Tokens tokens_;
  std::vector<std::uint32_t> ends_;
  std::size_t whole_lines_ = 0;
  bool whole_;
};

}  // namespace nimsum
