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

bool Regex::find(std::string_view text, std::size_t from, bool whole, Match& match) const {
  thread_local std::vector<re2::StringPiece> captures;
  const RE2& compiled = *compiled_;
  captures.resize(static_cast<std::size_t>(compiled.NumberOfCapturingGroups()) + 1);
  if (!compiled.Match({text.data(), text.size()}, from, text.size(),
                      whole ? RE2::ANCHOR_BOTH : RE2::UNANCHORED, captures.data(),
                      static_cast<int>(captures.size())))
    return false;
  match.clear();
  for (const re2::StringPiece capture : captures)
    match.emplace_back(capture.data(), capture.size());
  return true;
}

bool Regex::matches_whole(std::string_view text, Match& match) const {
  return find(text, 0, true, match);
}

bool Regex::Search::next(Match& match) {
  if (from_ > text_.size() || !regex_.find(text_, from_, false, match)) return false;
  if (++matches_ > kMostMatches) return false;
  from_ = match[0].data() - text_.data() + std::max<std::size_t>(match[0].size(), 1);
  return true;
}

}  // namespace nimsum
