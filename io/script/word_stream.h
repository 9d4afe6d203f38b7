#pragma once

#include <cstdint>
#include <string_view>

#include "io/base/location.h"
#include "io/stream/input.h"

namespace nimsum {

// Splits an input into words at white space. Throws Error if reading fails, and BadData with a
// location for invalid input.
class WordStream {
 public:
  // `input` must outlive the stream.
  explicit WordStream(Input& input) : input_(input) {}

  // Whether there is another word.
  bool more();
  // Consumes and returns the next word, which is valid until the next call.
  std::string_view word();

  struct Number {
    std::int64_t value;
    bool abbreviated = false;  // written with an exponent, like 1e3
  };
  Number number();

  // Whether reading another word might block.
  [[nodiscard]] bool stalled() const;
  // Returns the location of the last word read or, after a call to `more`, of the next word.
  [[nodiscard]] Location location() const { return location_; }
  [[nodiscard]] bool any_word_read() const { return any_word_read_; }

 private:
  void advance(std::size_t size);

  Input& input_;
  Location location_;
  std::size_t word_size_ = 0;  // the size of the last word, which is still in the window
  bool any_word_read_ = false;
  bool after_return_ = false;
};

}  // namespace nimsum
