#include "io/formats/text/text_cutter.h"

#include <algorithm>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// Returns the offset after the last space, comma or semicolon, or 0 if there is none.
std::size_t after_last_separator(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 0;) {
    const Char found = first_char(text.substr(at));
    const char ascii_char = ascii_form(found.code);
    if (is_ascii_space(ascii_char) || ascii_char == ',' || ascii_char == ';')
      return at + found.length;
  }
  return 0;
}

// Returns the lead-in for the next part of a line: about the last 256 bytes of `text`, beginning at
// the start of a number.
std::string last_numbers(std::string_view text) {
  constexpr std::size_t kLength = 256;
  if (text.size() > kLength)
    text.remove_prefix(after_last_separator(text.substr(0, text.size() - kLength)));
  text.remove_prefix(leading_space(text));
  if (text.starts_with('[') || text.starts_with('(')) text.remove_prefix(1);
  return std::string(text.substr(text.size() - std::min(text.size(), 2 * kLength)));
}

}  // namespace

void TextCutter::cut(TextBlock& block, std::uint64_t end) {
  if (inside_comment_) skip_comment();
  block = {std::move(block.bytes), cutter_.begin_block(), false, {}, lead_in_, open_bracket_};
  block.bytes.clear();
  // Inside a long line, one fast pass usually shows that there is no line break or comment, which
  // saves searching for each.
  bool bare = false;
  const auto find_end = [&](std::string_view text, bool at_end) {
    bare = lead_in_ && !at_end && is_middle_of_line(simd_, text);
    return bare ? 0 : end_of_whole_lines(text, at_end);
  };
  const std::size_t most = furthest_end(block.offset) - block.offset;
  const Cut cut = error_.empty() ? cutter_.cut(block.bytes, end, most, find_end) : Cut::failed;
  if (cut == Cut::too_long) {
    cut_long_line(block, bare ? std::string_view::npos : block.bytes.text().find('#'));
  } else {
    pass_whole_lines();
  }
  if (const auto& error = input_.error(); cut == Cut::failed && error) {
    error_ = error->cause;
  }
  block.error = error_;
  block.last = cut == Cut::last || !error_.empty();
  block.unfinished = cut == Cut::too_long || cut == Cut::failed;
}

bool TextCutter::speculate(TextBlock& block, ByteRange range, bool inside_line) const {
  const std::size_t lead = std::min(range.begin, longest_line_);
  const std::uint64_t first = range.begin - lead;
  block = {std::move(block.bytes)};
  std::string_view& text = (block.bytes.mapped = input_.map_at(first, range.end - first)).bytes;
  if (text.empty()) return false;

  const std::string_view before = text.substr(0, lead);
  std::size_t begin = inside_line || is_middle_of_line(simd_, before) ? 0 : after_last_line(before);
  if (begin == 0) {
    begin = after_last_separator(before);
    block.lead_in = last_numbers(before.substr(0, begin));
  }
  begin = start_after(text, begin);
  block.offset = first + begin;
  text.remove_prefix(begin);

  const std::uint64_t furthest = furthest_end(block.offset);
  block.unfinished = range.end == furthest && (inside_line || is_middle_of_line(simd_, text));
  text = text.substr(0, block.unfinished ? after_last_separator(text) : after_last_line(text));
  return !text.empty() && range.end <= furthest;
}

bool TextCutter::confirm(const TextBlock& block) {
  if (inside_comment_ || !error_.empty() || !block.error.empty() || open_bracket_ != '\0' ||
      cutter_.begin_block() != block.offset || lead_in_ != block.lead_in)
    return false;
  const std::string_view text = block.bytes.text();
  if (!block.unfinished) {
    pass_whole_lines();
  } else if (std::ranges::any_of(text, is_digit)) {
    pass_line_part(text);
  } else {
    return false;  // leave it to `cut`, which limits the length of text without a number
  }
  cutter_.skip(text);
  return count_use(FastPath::speculated_block);
}

void TextCutter::pass_whole_lines() {
  lead_in_.reset();
  open_bracket_ = '\0';
  bytes_without_number_ = 0;
}

void TextCutter::cut_long_line(TextBlock& block, std::size_t comment) {
  std::string_view text = block.bytes.text();
  inside_comment_ = comment != std::string_view::npos;
  text = text.substr(0, inside_comment_ ? comment : after_last_separator(text));
  if (text.empty() && !inside_comment_) {
    error_ = quote(std::string(block.bytes.text())) + " is far too long for a number";
  }
  cutter_.shorten(block.bytes, text.size());
  pass_line_part(text);
}

void TextCutter::pass_line_part(std::string_view text) {
  const std::string_view content = trimmed(text);
  if (!lead_in_ && (content.starts_with('[') || content.starts_with('('))) {
    open_bracket_ = content[0];
  }
  if (content.ends_with(']') || content.ends_with(')')) open_bracket_ = '\0';
  lead_in_ = last_numbers(text.size() > 1024 ? text : lead_in_.value_or("").append(text));
  if (std::any_of(text.begin(), text.end(), is_digit)) {
    bytes_without_number_ = 0;
  } else {
    count_bytes_without_number(text.size());
  }
}

// A line may be of any length as long as it holds numbers. A long stretch without any is rejected,
// since it might never end.
void TextCutter::count_bytes_without_number(std::size_t count) {
  bytes_without_number_ += count;
  if (bytes_without_number_ > most_mebibytes_ << 20)
    error_ = str::format("a line goes on for {} MiB without a number", most_mebibytes_);
}

void TextCutter::skip_comment() {
  inside_comment_ = false;
  do {
    const std::size_t length = line_length(input_.window());
    input_.consume(length);
    count_bytes_without_number(length);
  } while (error_.empty() && input_.window().empty() && input_.fill());
}

}  // namespace nimsum
