#pragma once

#include <optional>

#include "io/batch/text_column.h"

namespace nimsum {

// What follows the result of each game in text, in place of a line break. It may be empty.
class EndingColumn {
 public:
  [[nodiscard]] bool blank() const { return given_.empty(); }

  [[nodiscard]] std::optional<std::string_view> operator[](std::size_t i) const {
    return i < given_.size() && given_[i] ? std::optional(texts_[i]) : std::nullopt;
  }

  // Entries are set in rising order.
  void set(std::size_t i, std::string_view ending) {
    texts_.set(i, ending);
    given_.resize(i);
    given_.push_back(true);
  }

  void clear() {
    texts_.clear();
    given_.clear();
  }

 private:
  TextColumn texts_;
  std::vector<bool> given_;
};

}  // namespace nimsum
