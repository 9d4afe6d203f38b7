#pragma once

#include <cstdint>
#include <string_view>

#include "io/base/location.h"
#include "io/stream/input.h"

namespace nimsum {

// The words of an input, between white space. Failures throw Error, or BadData with their place.
class WordStream {
 public:
  // The input outlives this.
  explicit WordStream(Input& input) : input_(input) {}

  // Whether there is another word.
  bool more();
  // It lasts until the next call.
  std::string_view word();

  struct Number {
    std::int64_t value;
    bool abbreviated = false;  // as 1e3 is
  };
  Number number();

  // Whether asking for more might have to wait.
  [[nodiscard]] bool stalled() const;
  // Of the last word, or after `more` of the next.
  [[nodiscard]] Location place() const { return place_; }
  [[nodiscard]] bool any_taken() const { return any_taken_; }

 private:
  void pass(std::size_t size);

  Input& input_;
  Location place_;
  std::size_t taken_ = 0;  // the size of the last word, which is still in the window
  bool any_taken_ = false;
  bool after_return_ = false;
};

}  // namespace nimsum
