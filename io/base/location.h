// Places in an input, as messages name them.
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

// A remark on how doubtful input was read. Under --strict it is an error at its place.
struct Note {
  std::string text;
  Location place;
};

// The cause of the error that --strict makes of a note.
std::string refused_by_strict(std::string_view note);

// How far a text moves a place.
struct Distance {
  std::uint64_t lines = 0;
  std::uint64_t columns = 0;  // on the last line
};
Distance distance_of(std::string_view text);
Location operator+(Location place, Distance distance);

// Turns offsets into places, in linear time overall if they rise.
class LocationFinder {
 public:
  void reset(std::string_view text, Location start);
  Location at(std::size_t offset);

 private:
  std::string_view text_;
  Location start_;
  std::size_t offset_ = 0;
  Location place_;
};

}  // namespace nimsum
