#include "io/formats/numbers/list_tokenizer.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/fast_path.h"
#include "io/base/ascii.h"

namespace nimsum {
namespace {

constexpr std::size_t kNoBit = std::string_view::npos;

std::uint64_t bits_from(std::size_t at) { return ~std::uint64_t{0} << at % kBytesPerMask; }

// Returns the index of the first set bit at or after `at`, or kNoBit.
std::size_t next_bit(const ByteMasks& masks, std::size_t at) {
  std::uint64_t wanted = bits_from(at);
  for (std::size_t i = at / kBytesPerMask; i < masks.size(); ++i, wanted = bits_from(0)) {
    if (const std::uint64_t found = masks[i] & wanted; found != 0)
      return i * kBytesPerMask + static_cast<std::size_t>(std::countr_zero(found));
  }
  return kNoBit;
}

// Returns the index just after the last set bit before `at`, or 0 if there is none.
std::size_t after_previous_bit(const ByteMasks& masks, std::size_t at) {
  std::uint64_t wanted = ~bits_from(at);
  for (std::size_t i = at / kBytesPerMask + 1; i-- > 0; wanted = bits_from(0)) {
    if (const std::uint64_t found = masks[i] & wanted; found != 0)
      return (i + 1) * kBytesPerMask - static_cast<std::size_t>(std::countl_zero(found));
  }
  return 0;
}

void clear_bits(ByteMasks& masks, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; at += kBytesPerMask - at % kBytesPerMask) {
    const std::size_t i = at / kBytesPerMask;
    masks[i] &= ~bits_from(at) | (i == end / kBytesPerMask ? bits_from(end) : 0);
  }
}

// Returns whether the kernels can treat the lead-in and the text after it as one ordinary line.
// That requires a lead-in that begins with a digit and ends with a separator.
bool reads_like_a_line(std::string_view lead_in) {
  return !lead_in.empty() && is_digit(lead_in.front()) &&
         std::string_view(" \t,;").find(lead_in.back()) != std::string_view::npos;
}

}  // namespace

void ListTokenizer::read(Simd simd, std::string_view text, const LexOptions& options,
                         Tokens& tokens) {
  const Reading reading{simd, options, tokens};
  tokens.clear();
  lexed_.clear();
  scan(reading, text);

  // Alternate between the kernel and the lexer. The kernel resumes at the line break that ends the
  // lexed lines, so it is the kernel that counts that break.
  const std::size_t size = scan_.text.size();
  std::size_t done = start_;
  for (std::size_t doubt = next_bit(scan_.doubts, 0); doubt != kNoBit && !reading.stopped();
       doubt = next_bit(scan_.doubts, done + 1)) {
    const std::size_t line = std::max(start_, after_previous_bit(scan_.breaks, doubt));
    read_lines(reading, done, line);
    done = end_of_doubtful_lines(std::max(start_, doubt));
    if (!reading.stopped()) lex_lines(reading, line, done);
  }
  if (!reading.stopped()) read_lines(reading, done, size + 1);
  count_use(FastPath::list_tokenizer, size_of(tokens.numbers()) > lexed_.size());
  mask_index_ = reading.stopped() ? 0 : scan_.number_ends.size();
  ends_before_mask_ = reading.stopped() ? 0 : size_of(tokens.numbers()) - lexed_.size();
}

void ListTokenizer::scan(const Reading& reading, std::string_view text) {
  const LexOptions& options = reading.options;
  scan_.text.clear();
  if (options.lead_in && options.open_bracket != '\0') append(scan_.text, options.open_bracket);
  append(scan_.text, options.lead_in.value_or(""));
  start_ = scan_.text.size();
  scan_lists(reading.simd, text, options, scan_);
  clear_bits(scan_.number_ends, 0, start_);
  if (options.lead_in && !reads_like_a_line(*options.lead_in)) scan_.doubts[0] |= 1;
}

// Returns the offset of the line break that ends the consecutive doubtful lines starting at
// `doubt`. They are lexed together because calling the lexer costs more than lexing a short line.
// The length is capped because a longer stretch would only use more memory.
std::size_t ListTokenizer::end_of_doubtful_lines(std::size_t doubt) const {
  constexpr std::size_t kLongestRun = 4096;
  std::size_t end = next_bit(scan_.breaks, doubt);
  while (end < std::min(scan_.text.size(), doubt + kLongestRun)) {
    const std::size_t next_end = next_bit(scan_.breaks, end + 1);
    if (next_bit(scan_.doubts, end + 1) > next_end) break;
    end = next_end;
  }
  return end;
}

// Reads lines without doubts. The scan cannot detect a number that is too large, so if the kernel
// fails, retries line by line and passes the failing lines to the lexer.
void ListTokenizer::read_lines(const Reading& reading, std::size_t begin, std::size_t end) {
  if (try_kernel(reading, begin, end)) return;
  while (begin < end && !reading.stopped()) {
    const std::size_t line_break = next_bit(scan_.breaks, begin);
    if (try_kernel(reading, begin, line_break + 1)) {
      begin = line_break + 1;
    } else {
      lex_lines(reading, std::exchange(begin, line_break), line_break);
    }
  }
}

// Runs the kernel on a range of the text. On failure, restores the tokens and returns false.
bool ListTokenizer::try_kernel(const Reading& reading, std::size_t begin, std::size_t end) const {
  Tokens& tokens = reading.tokens;
  const std::size_t numbers = size_of(tokens.numbers());
  const std::size_t lines = tokens.line_breaks;
  if (tokenize_scanned(reading.simd, scan_, begin, end, reading.options.lists, tokens)) return true;
  tokens.wide.resize(numbers);
  tokens.line_breaks = lines;
  if (reading.options.lists) tokens.line_ends.resize(lines);
  return false;
}

void ListTokenizer::lex_lines(const Reading& reading, std::size_t begin, std::size_t end) {
  LexOptions options = reading.options;
  if (begin > start_) options.lead_in.reset();
  options.unfinished = options.unfinished && end == scan_.text.size();
  std::string_view lines = view(scan_.text).substr(begin, end - begin);
  if (lines.ends_with('\r') && end < scan_.text.size()) lines.remove_suffix(1);
  lex(lines, options, from_lexer_);
  times_taken(FastPath::lexed_line) += from_lexer_.line_breaks + 1;
  append_lexed(reading, begin - start_);
  clear_bits(scan_.number_ends, begin, end + 1);
}

// Appends `from_lexer_` to the tokens. `offset` is where the lexed lines begin in the text.
void ListTokenizer::append_lexed(const Reading& reading, std::size_t offset) {
  Tokens& tokens = reading.tokens;
  const auto first = static_cast<std::uint32_t>(size_of(tokens.numbers()));
  for (LexError& error : from_lexer_.errors)
    tokens.errors.push_back(
        {tokens.line_breaks + error.line, offset + error.offset, std::move(error.cause)});
  for (const UnusualNumber& unusual : from_lexer_.unusual)
    tokens.unusual.push_back({first + unusual.index, unusual.kind, unusual.word});
  for (std::uint32_t i = 0; i < from_lexer_.offsets.size(); ++i)
    lexed_.push_back({first + i, static_cast<std::uint32_t>(offset + from_lexer_.offsets[i])});
  if (reading.options.lists) {
    for (const std::uint32_t end : from_lexer_.line_ends) tokens.line_ends.push_back(first + end);
  }
  tokens.line_breaks += from_lexer_.line_breaks;

  if (std::ranges::any_of(from_lexer_.wide, [](Pile number) { return number > UINT32_MAX; }))
    tokens.widen();
  if (tokens.is_wide) {
    tokens.wide.append(from_lexer_.wide.span());
  } else {
    tokens.narrow.append(from_lexer_.wide.span());
  }
}

std::size_t ListTokenizer::offset_of(std::size_t number) {
  const auto lexed = std::ranges::lower_bound(lexed_, number, {}, &Lexed::index);
  if (lexed != lexed_.end() && lexed->index == number) return lexed->offset;

  const std::size_t ends_before = number - static_cast<std::size_t>(lexed - lexed_.begin());
  const ByteMasks& ends = scan_.number_ends;
  const auto ends_in = [&](std::size_t i) { return static_cast<unsigned>(std::popcount(ends[i])); };
  while (ends_before_mask_ > ends_before) ends_before_mask_ -= ends_in(--mask_index_);
  while (mask_index_ < ends.size() && ends_before_mask_ + ends_in(mask_index_) <= ends_before)
    ends_before_mask_ += ends_in(mask_index_++);
  if (mask_index_ == ends.size()) return 0;

  std::uint64_t mask = ends[mask_index_];
  for (std::size_t i = ends_before_mask_; i < ends_before; ++i) mask &= mask - 1;
  std::size_t at = mask_index_ * kBytesPerMask + static_cast<std::size_t>(std::countr_zero(mask));
  while (at > start_ && is_digit(scan_.text[at - 1])) --at;
  return at - start_;
}

}  // namespace nimsum
