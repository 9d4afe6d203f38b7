#include "io/formats/text/text_cutter.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// The end of the last space or separator, or 0.
std::size_t after_last_separator(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 0;) {
    const Char found = first_char(text.substr(at));
    const char plain_char = ascii_form(found.code);
    if (is_ascii_space(plain_char) || plain_char == ',' || plain_char == ';')
      return at + found.length;
  }
  return 0;
}

// The end of a piece, from the start of a number on.
std::string last_numbers(std::string_view text) {
  constexpr std::size_t kLength = 256;
  if (text.size() > kLength)
    text.remove_prefix(after_last_separator(text.substr(0, text.size() - kLength)));
  text.remove_prefix(leading_space(text));
  if (text.starts_with('[') || text.starts_with('(')) text.remove_prefix(1);
  return std::string(text.substr(text.size() - std::min(text.size(), 2 * kLength)));
}

}  // namespace

void TextCutter::cut(TextBlock& block, const Piece& plain) {
  if (inside_comment_) skip_comment();
  block.lead_in = lead_in_;
  block.open_bracket = open_bracket_;
  block.bytes.clear();
  // Within a long line, one pass mostly shows that there is nothing to look for.
  bool bare = false;
  const auto find_end = [&](std::string_view text, bool at_end) {
    const std::size_t known =
        plain.offset == cutter_.block_offset() ? plain.mapped.bytes.size() : 0;
    bare =
        lead_in_ && !at_end && is_middle_of_line(simd_, text.substr(std::min(known, text.size())));
    return bare ? 0 : end_of_whole_lines(text, at_end);
  };
  const Cut cut = error_.empty() ? cutter_.cut(block.bytes, find_end) : Cut::failed;
  if (cut == Cut::too_long) {
    cut_long_line(block, bare ? std::string_view::npos : block.bytes.text().find('#'));
  } else {
    lead_in_.reset();
    open_bracket_ = '\0';
    bytes_without_number_ = 0;
  }
  if (const auto& error = input_.error(); cut == Cut::failed && error) {
    error_ = error->cause;
  }
  block.error = error_;
  block.last = cut == Cut::last || !error_.empty();
  block.unfinished = cut == Cut::too_long || cut == Cut::failed;
  block.offset = cutter_.block_offset();
  const std::scoped_lock lock(progress_mutex_);
  progress_ = {progress_.blocks + 1, input_.offset(), lead_in_ ? progress_.pieces + 1 : 0};
}

Piece TextCutter::likely_piece(std::uint64_t block) const {
  // The guess fails once at the end of each line, which only a very long one makes up for.
  constexpr std::uint64_t kLeastPieces = 8;
  std::unique_lock lock(progress_mutex_);
  Progress next = progress_;
  lock.unlock();
  Piece piece;
  for (; next.pieces >= kLeastPieces && next.blocks <= block; ++next.blocks) {
    piece = {next.offset, input_.map_at(next.offset, longest_line_)};
    std::string_view& text = piece.mapped.bytes;
    text = text.substr(0, after_last_separator(text));
    next.offset += text.size();
  }
  return piece;
}

void TextCutter::cut_long_line(TextBlock& block, std::size_t comment) {
  std::string_view text = block.bytes.text();
  inside_comment_ = comment != std::string_view::npos;
  text = text.substr(0, inside_comment_ ? comment : after_last_separator(text));
  if (text.empty() && !inside_comment_) {
    error_ = quote(std::string(block.bytes.text())) + " is far too long for a number";
  }
  cutter_.shorten(block.bytes, text.size());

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

// A line may be of any length while it holds numbers. An endless one without any is refused.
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
