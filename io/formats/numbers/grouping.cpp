#include "io/formats/numbers/grouping.h"

#include <algorithm>
#include <functional>

#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

using enum GapKind;

GapKind kind_of(const Gap& gap, const char* at) {
  if (gap.commas > 0) return gap.commas + gap.spaces + gap.semicolons == 1 ? comma : loose_comma;
  if (gap.semicolons > 0) return semicolon;
  if (gap.spaces != 1) return other_space;
  if (gap.space == 0x200B || gap.space == 0xFEFF) {
    throw BadRecord("only an invisible character separates two numbers", at);
  }
  if (gap.space == 0xA0 || gap.space == 0x2009 || gap.space == 0x202F) return typeset_space;
  if (gap.space == '\t') return tab;
  return gap.space == ' ' ? space : other_space;
}

// Returns whether `test` returns 1 for some offset. The loop has no early exit, so the compiler can
// vectorize it.
template <class Test>
bool holds_at_any_offset(std::size_t size, Test test) {
  std::uint8_t found = 0;
  for (std::size_t at = 0; at < size; ++at) found |= static_cast<std::uint8_t>(test(at));
  return found != 0;
}

// Returns whether `mark` is followed by exactly three digits anywhere in the text.
bool has_group_after(char mark, std::string_view text) {
  if (text.size() < 4) return false;
  const auto digit = [text](std::size_t at) { return static_cast<int>(is_digit(text[at])); };
  const auto three_digits = [&](std::size_t at) {
    return static_cast<int>(text[at] == mark) & digit(at + 1) & digit(at + 2) & digit(at + 3);
  };
  const std::size_t last = text.size() - 4;
  return three_digits(last) != 0 || holds_at_any_offset(last, [&](std::size_t at) {
           return three_digits(at) & ~digit(at + 4);
         });
}

bool has_two_commas_in_a_row(std::string_view text) {
  return !text.empty() && holds_at_any_offset(text.size() - 1, [text](std::size_t at) {
    return static_cast<int>(text[at] == ',') & static_cast<int>(text[at + 1] == ',');
  });
}

}  // namespace

void GroupingTracker::see(const Gap& gap, std::string_view word, const char* at) {
  const bool group =
      word.size() == 3 && may_lead_group_ && std::all_of(word.begin(), word.end(), is_digit);
  if (started_) {
    const GapKind kind = kind_of(gap, at);
    seen_ |= bit(kind);
    if (!group) not_before_group_ |= bit(kind);
    judge(kind, group && word[0] == '0', at);
  }
  may_lead_group_ = word.size() <= 3 && (word[0] != '0' || group);
  started_ = true;
}

// Throws BadRecord if a separator seems to be part of a number. In `1,234 5,678` every comma
// precedes three digits and the line has another separator, so the commas look like thousands
// separators. In `1,5;2,5` they may be decimal commas. `padded` means a group with a leading zero.
void GroupingTracker::judge(GapKind kind, bool padded, const char* at) const {
  const auto stands_out = [this](GapKind mark) {
    return like_thousands(mark) && saw_other_than(bit(mark));
  };
  const bool punctuated = saw(loose_comma) || saw(semicolon);
  if ((padded && (kind == comma || kind == typeset_space)) || stands_out(comma) ||
      stands_out(typeset_space) || (like_thousands(space) && punctuated)) {
    throw BadRecord("a number seems to have a thousands separator; write digits only", at);
  }
  if ((not_before_group_ & bit(comma)) != 0 && saw_other_than(bit(comma) | bit(loose_comma))) {
    throw BadRecord("commas are mixed with other separators, so one may be a decimal comma", at);
  }
}

bool GroupingTracker::doubts(GapKind kind) const {
  return like_thousands(kind) && (kind != space || saw(tab));
}

bool GroupingTracker::settles(GapKind kind) const {
  return bracketed_ || (not_before_group_ & bit(kind)) != 0 || (kind == comma && saw(loose_comma));
}

void GroupingDoubts::add(const GroupingTracker& tracker, std::string_view line) {
  settle(tracker);
  for (std::size_t kind = 0; kind < kGroupingKinds; ++kind) {
    if (lines_[kind].empty() && tracker.doubts(static_cast<GapKind>(kind))) lines_[kind] = line;
  }
}

void GroupingDoubts::settle(const GroupingTracker& tracker) {
  for (std::size_t kind = 0; kind < kGroupingKinds; ++kind) {
    if (tracker.settles(static_cast<GapKind>(kind))) settled_[kind] = true;
  }
}

void GroupingDoubts::rule_out_by_bytes(std::string_view text) {
  if (holds_at_any_offset(text.size(), [text](std::size_t at) { return !is_ascii(text[at]); }))
    return;
  const auto has = [text](char c) { return text.find(c) != std::string_view::npos; };
  const auto rule_out = [this](GapKind kind) { settled_[static_cast<std::size_t>(kind)] = true; };
  rule_out(typeset_space);
  // The lexer divides a gap's spaces among its commas, rounding down. So both commas in
  // `1,, 234` count as bare commas, although no group directly follows either.
  if (!has(',') || !(has_group_after(',', text) || has_two_commas_in_a_row(text))) rule_out(comma);
  if (!has('\t') || !has_group_after(' ', text)) rule_out(space);
}

bool GroupingDoubts::all_settled() const { return std::ranges::all_of(settled_, std::identity()); }

std::string_view GroupingDoubts::line() const {
  for (std::size_t kind = 0; kind < kGroupingKinds; ++kind) {
    if (!settled_[kind] && !lines_[kind].empty()) return lines_[kind];
  }
  return {};
}

std::size_t find_zero_group(std::string_view text) {
  for (std::size_t at = 0; (at = text.find(" 000", at + 1)) != std::string_view::npos;) {
    if (is_digit(text[at - 1]) && (at + 4 == text.size() || !is_digit(text[at + 4]))) return at + 1;
  }
  return std::string_view::npos;
}

bool is_column_numbering(std::string_view line, bool with_index) {
  constexpr std::size_t kMostChecked = 1000;
  const std::vector<std::string_view> names =
      split_words(line.substr(0, 8 * kMostChecked), ",;\t\" ");
  const std::size_t separator = line.find_first_of(",;\t");
  const bool indexed = separator < line.find('0');
  if (separator == std::string_view::npos || indexed != with_index) return false;
  for (std::size_t i = 0; i < std::min(names.size(), kMostChecked); ++i) {
    if (names[i] != std::to_string(i)) return false;
  }
  return names.size() >= (with_index ? 1 : 2);
}

}  // namespace nimsum
