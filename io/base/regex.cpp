#include "io/base/regex.h"

#include <re2/re2.h>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"

namespace nimsum {

Regex::Regex(std::string_view pattern, bool case_sensitive) {
  RE2::Options options;
  options.set_log_errors(false);
  options.set_case_sensitive(case_sensitive);
  compiled_ = std::make_shared<RE2>(std::string(pattern), options);
  if (!compiled_->ok()) {
    const bool other_syntax = pattern.find("(?<") != std::string_view::npos;
    throw Error(str::format("{} is no pattern: {}{}", quote(pattern),
                            without_controls(compiled_->error()),
                            other_syntax ? "; a group is named as in (?P<name>...)" : ""));
  }
  for (const auto& [number, name] : compiled_->CapturingGroupNames())
    groups_.push_back({name, static_cast<std::size_t>(number)});
}

bool Regex::find(std::string_view text, std::size_t from, std::size_t end, bool whole,
                 Match& match) const {
  thread_local std::vector<re2::StringPiece> pieces;
  const RE2& compiled = *compiled_;
  pieces.resize(static_cast<std::size_t>(compiled.NumberOfCapturingGroups()) + 1);
  if (!compiled.Match({text.data(), text.size()}, from, end,
                      whole ? RE2::ANCHOR_BOTH : RE2::UNANCHORED, pieces.data(),
                      static_cast<int>(pieces.size())))
    return false;
  match.clear();
  for (const re2::StringPiece piece : pieces) match.emplace_back(piece.data(), piece.size());
  return true;
}

bool Regex::matches_whole(std::string_view text, Match& match) const {
  return find(text, 0, text.size(), true, match);
}

bool Regex::Search::find_before(std::size_t end, Match& match) const {
  return regex_.find(text_, from_, end, false, match);
}

bool Regex::Search::Allowance::covers(std::size_t bytes) {
  constexpr std::size_t kSearches = 1000;
  constexpr std::size_t kBytes = std::size_t{256} << 20;
  bytes_ += bytes;
  return ++searches_ <= kSearches || bytes_ <= kBytes;
}

bool Regex::Search::find_nearby(Match& match) {
  constexpr std::size_t kReach = 1024;
  for (std::size_t end = 0; (end = from_ + 2 * kReach) < text_.size(); from_ += kReach) {
    if (find_before(end, match) && match[0].data() < &text_[from_ + kReach]) {
      // A match that was still growing may be as long as it likes.
      if (match[0].end() != &text_[end]) return true;
      break;
    }
    if (past_gaps_.covers(text_.size() - from_)) break;
  }
  return find_before(text_.size(), match);
}

// Each search may read to the end of the text, in the hope of a longer match. That would make very
// many of them quadratic, so past an allowance they look only a little way ahead.
bool Regex::Search::next(Match& match) {
  if (from_ > text_.size()) return false;
  const bool whole = anywhere_.covers(text_.size() - from_);
  if (!(whole ? find_before(text_.size(), match) : find_nearby(match))) return false;
  from_ = match[0].data() - text_.data() + std::max<std::size_t>(match[0].size(), 1);
  return true;
}

}  // namespace nimsum
