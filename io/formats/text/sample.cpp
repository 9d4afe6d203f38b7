#include "io/formats/text/sample.h"

#include <algorithm>

namespace nimsum {

Sample::Sample(std::string_view text, bool whole, const ReadOptions& options) : whole_(whole) {
  // The last word of a text that was cut is not all there.
  if (!whole) text = text.substr(0, text.find_last_of(" \t\r\n,;") + 1);
  tokens_.narrow.resize(text.size() / 4);  // mostly enough, which spares moving them
  // Only the lexer sees that the spaces in `7 500<tab>12 250` are doubtful.
  const bool mixed =
      text.find('\t') != std::string_view::npos && text.find(' ') != std::string_view::npos;
  if (text.empty() || mixed || !tokenize(options.pace.simd, text, true, tokens_)) {
    lex(text,
        {.lists = true,
         .keep_going = options.faults.keep_going,
         .words = options.shape.record && options.shape.record->has(Slot::skip),
         .unfinished = !whole},
        tokens_);
  }
  if (has_error() && !options.faults.keep_going) whole_ = false;
  ends_.reserve(tokens_.line_ends.size() + 1);
  for (const std::uint32_t end : tokens_.line_ends) add_line(end);
  whole_lines_ = ends_.size();
  add_line(size());
  if (whole_) whole_lines_ = ends_.size();
}

void Sample::add_line(std::size_t end) {
  if (end > (ends_.empty() ? 0 : ends_.back())) ends_.push_back(static_cast<std::uint32_t>(end));
}

bool Sample::fits(const Record& record, std::size_t at, std::optional<Pile> count) const {
  auto line_end = ends_.begin();
  for (Pile done = 0; done != count; ++done) {
    if (at == size()) return !count || !whole_;
    while (*line_end < at) ++line_end;
    if (at != 0 && *line_end != at) return false;
    const std::optional<std::size_t> end = end_of(record, at);
    if (!end) return false;
    at = *end;
    if (at > size()) return !whole_;
  }
  return at == size();
}

// Lies past the sample if the record does. Nothing if it announces more piles than a game may have.
std::optional<std::size_t> Sample::end_of(const Record& record, std::size_t at) const {
  Pile piles = 0;
  Pile members = 0;
  for (const Slot slot : record.slots()) {
    const bool counts = slot == Slot::n || slot == Slot::set_size;
    if (counts && at < size()) (slot == Slot::n ? piles : members) = (*this)[at];
    if (std::max(piles, members) > kMostPiles) return std::nullopt;
    at += slot == Slot::piles ? piles : slot == Slot::set ? members : 1;
  }
  return at;
}

}  // namespace nimsum
