// Characters and lines as people's files have them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/bytes.h"
#include "io/error.h"

namespace nimsum {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_char(char c) { return is_digit(c) || is_letter(c); }
constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_ascii_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

struct Char {
  char32_t code = 0;
  std::size_t length = 1;
};

// The first character of a text that is not empty. A byte that is not UTF-8 is read as Latin-1.
Char first_char(std::string_view text);
void put_utf8(Bytes& out, char32_t code);

// The ASCII character that one stands for: a space for the many spaces, a comma for the full-width
// one, and so on. Others give '\x7f'.
char ascii_twin(char32_t code);

// The length of the white space, of any script, that a text begins with.
std::size_t leading_space(std::string_view text);
std::string_view trimmed(std::string_view text);

std::string lowered(std::string_view text);
bool same_but_for_case(std::string_view a, std::string_view b);
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// The offset of the first line break, or the text's size.
std::size_t line_length(std::string_view text);
// Removes the first line with its LF, CRLF or CR, and returns it without.
std::string_view take_line(std::string_view& text);

// How far a text moves a place.
struct Distance {
  std::uint64_t lines = 0;
  std::uint64_t columns = 0;  // on the last line
};
Distance distance_of(std::string_view text);
Place operator+(Place place, Distance distance);

// Turns offsets into places, in linear time overall if they rise.
class PlaceFinder {
 public:
  void reset(std::string_view text, Place start);
  Place at(std::size_t offset);

 private:
  std::string_view text_;
  Place start_;
  std::size_t offset_ = 0;
  Place place_;
};

}  // namespace nimsum
