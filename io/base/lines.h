// Lines that end in LF, CRLF or CR.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimsum {

inline constexpr char kDosEndOfFile = '\x1A';  // Ctrl-Z

// The offset of the first line break, or the text's size.
std::size_t line_length(std::string_view text);
// Removes the first line from `text`, and returns that line without its line break.
std::string_view take_line(std::string_view& text);

// Returns the offset just after the last line break, or 0 if there is none.
std::size_t after_last_line(std::string_view text);

// Breaks a paragraph at its spaces, into indented lines that fit a terminal of 80 columns.
std::string wrapped(std::string_view text, std::string_view indent);

// Whether the line has only separators and quotes, which is how spreadsheets save an empty row.
bool is_empty_row(std::string_view line);

}  // namespace nimsum
