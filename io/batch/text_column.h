#pragma once

#include <cassert>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Strings stored flat, one for each game. Those never added are empty.
class TextColumn {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] bool blank() const { return text_.empty(); }

  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    if (i >= ends_.size()) return {};
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return {text_.data() + begin, ends_[i] - begin};
  }

  // Entries are set in rising order.
  void set(std::size_t i, std::string_view text) {
    skip_to(i);
    append(text_, text);
    ends_.push_back(text_.size());
  }

  // The same for a short text that is followed by padding.
  void set_padded(std::size_t i, std::string_view text) {
    skip_to(i);
    append_padded<32>(text_, text);
    ends_.push_back(text_.size());
  }

  void clear() {
    text_.clear();
    ends_.clear();
  }

 private:
  void skip_to(std::size_t i) {
    assert(i >= ends_.size());
    while (ends_.size() < i) ends_.push_back(text_.size());
  }

  Bytes text_;
  Buffer<std::size_t> ends_;
};

}  // namespace nimsum
