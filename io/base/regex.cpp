#include "io/base/regex.h"

#include <re2/re2.h>

#include "core/base/compose.h"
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
    throw Error(compose("{} is no pattern: {}{}", quote(pattern),
                        without_controls(compiled_->error()),
                        other_syntax ? "; a group is named as in (?P<name>...)" : ""));
  }
  for (const auto& [number, name] : compiled_->CapturingGroupNames())
    groups_.push_back({name, static_cast<std::size_t>(number)});
}

bool Regex::find(std::string_view text, std::size_t& from, Match& match) const {
  thread_local std::vector<re2::StringPiece> pieces;
  pieces.resize(static_cast<std::size_t>(compiled_->NumberOfCapturingGroups()) + 1);
  if (from > text.size() ||
      !compiled_->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED,
                        pieces.data(), static_cast<int>(pieces.size())))
    return false;
  match.clear();
  for (const re2::StringPiece piece : pieces) match.emplace_back(piece.data(), piece.size());
  from = static_cast<std::size_t>(match[0].data() - text.data()) +
         std::max<std::size_t>(match[0].size(), 1);
  return true;
}

}  // namespace nimsum
