#pragma once

#include "io/batch/text_column.h"

namespace nimsum {

// The fields that --keep copies: for each game, any number of names with values in JSON.
class KeptColumn {
 public:
  // Games are added to in rising order.
  void add(std::size_t game, std::string_view name, std::string_view json) {
    while (firsts_.size() <= game) firsts_.push_back(texts_.size());
    texts_.set(texts_.size(), name);
    texts_.set(texts_.size(), json);
  }

  // Calls `visit(name, json)`.
  template <class Visit>
  void for_each(std::size_t game, Visit visit) const {
    if (game >= firsts_.size()) return;
    const std::size_t end = game + 1 < firsts_.size() ? firsts_[game + 1] : texts_.size();
    for (std::size_t i = firsts_[game]; i < end; i += 2) visit(texts_[i], texts_[i + 1]);
  }

  void clear() {
    texts_.clear();
    firsts_.clear();
  }

 private:
  TextColumn texts_;
  Buffer<std::size_t> firsts_;
};

}  // namespace nimsum
