// Locations in an input, for use in messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace nimsum {

// A line and column, both counted from 1. In a binary file the line is 0 and the column is a byte
// offset.
struct Location {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  static Location byte(std::uint64_t offset) { return {0, offset}; }
  [[nodiscard]] std::string to_string() const;
};

// A warning that says how ambiguous input was interpreted. In strict mode it becomes an error at
// its location.
struct Note {
  std::string text;
  Location location;
};

// Returns the error message that replaces a note in strict mode.
std::string refused_by_strict(std::string_view note);

// The lines and columns that a text spans. Adding it to the text's start location yields its end.
struct Distance {
  std::uint64_t lines = 0;
  std::uint64_t columns = 0;  // on the last line
};
Distance distance_of(std::string_view text);
Location operator+(Location start, Distance distance);

// Converts byte offsets in a text to locations. The total time is linear if the offsets ascend.
class LocationFinder {
 public:
  void reset(std::string_view text, Location start);
  Location at(std::size_t offset);

 private:
  std::string_view text_;
  Location start_;
  std::size_t offset_ = 0;
  Location location_;
};

}  // namespace nimsum
