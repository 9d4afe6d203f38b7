#include "io/answers/replies/free_text.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/answers/replies/move_regex.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/output/matcher.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

bool joins_numbers(char c) { return c == ',' || c == '/' || c == '^'; }

// Whether a match may begin at the cursor. It may not begin inside a word, nor inside a number such
// as -2, .2, 1,002 or 3/2.
bool may_begin(const Cursor& cursor) {
  const std::string_view before = cursor.text().substr(0, cursor.offset());
  if (cursor.inside_word()) return false;
  if (before.empty() || !is_digit(cursor.peek())) return true;
  const bool after_number = before.size() > 1 && is_digit(before[before.size() - 2]);
  return before.back() != '.' &&
         (after_number ? !joins_numbers(before.back()) : before.back() != '-');
}

// Whether a match may end at the cursor: not inside a number such as 2,000 or 2/3.
bool may_end(const Cursor& cursor) {
  if (!is_digit(cursor.text()[cursor.offset() - 1]) || !joins_numbers(cursor.peek())) return true;
  return !is_digit(cursor.peek(1)) || (cursor.peek() == ',' && !is_digit(cursor.peek(3)));
}

// Whether the match [begin, end) covers only part of a number, as \d+ does in 2.5 or 2,000.
bool cuts_number(std::string_view text, std::size_t begin, std::size_t end) {
  Cursor cursor(text, true);
  cursor.seek(begin);
  const bool after_letter = begin > 0 && is_letter(text[begin - 1]);
  if (is_digit(text[begin]) && !after_letter && !may_begin(cursor)) return true;
  cursor.seek(end);
  const bool goes_on = is_digit(cursor.peek(cursor.peek() == '.' ? 1 : 0));
  return is_digit(text[end - 1]) && (goes_on || !may_end(cursor));
}

// Returns the length in bytes of the minus sign or dash at `at`. Returns 0 if there is none, or if
// it does not make a number negative.
std::size_t typeset_sign_at(std::string_view text, std::size_t at) {
  const Char sign = first_char(text.substr(at));
  const std::size_t next = at + sign.length;
  const bool found = ascii_form(sign.code) == '-' && next < text.size() && is_digit(text[next]) &&
                     (at == 0 || !is_digit(text[at - 1]));
  return found ? sign.length : 0;
}

// Returns the text with each Unicode minus sign before a number replaced by '-', or "" if it has
// none.
std::string with_ascii_minus_signs(std::string_view text) {
  bool any = false;
  for (const char lead :
       {'\xE2', '\xEF'}) {  // the first UTF-8 bytes of the dashes, which are all 3 bytes long
    for (std::size_t at = 0; !any && (at = text.find(lead, at)) != std::string_view::npos; ++at)
      any = at + 3 < text.size() && is_digit(text[at + 3]) && typeset_sign_at(text, at) > 0;
  }
  std::string normalized;
  for (std::size_t at = 0; any && at < text.size();) {
    const std::size_t sign = is_continuation(text[at]) ? 0 : typeset_sign_at(text, at);
    normalized += sign > 0 ? '-' : text[at];
    at += std::max<std::size_t>(sign, 1);
  }
  return normalized;
}

}  // namespace

FreeTextSearch::FreeTextSearch(const AnswerStyle& style, const Question& question,
                               std::string_view text)
    : style_(style),
      question_(question),
      normalized_(with_ascii_minus_signs(text)),
      text_(normalized_.empty() ? text : normalized_) {}

// Calls `report` for each non-overlapping match of the pattern, from left to right.
template <class Try, class Report>
void FreeTextSearch::scan(const Template& pattern, Try match, Report report) const {
  if (pattern.elements().empty()) return;
  // Search only for the pattern's first word or symbol, since the white space after it may vary.
  std::string_view lead = pattern.lead();
  const auto word =
      static_cast<std::size_t>(std::ranges::find_if_not(lead, is_word_char) - lead.begin());
  lead = lead.substr(0, std::max<std::size_t>(word, 1));

  Matcher matcher(style_, question_, text_, Matcher::Prose{});
  Cursor& cursor = matcher.cursor();
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (!lead.empty())
      at = is_letter(lead[0]) ? find_word(style_.simd, text_, lead, at) : text_.find(lead, at);
    if (at == std::string_view::npos) return;
    if (lead.empty() && (!is_ascii(text_[at]) || text_[at] <= ' ')) continue;
    cursor.seek(at);
    if (!may_begin(cursor)) continue;
    if (match(matcher) && cursor.offset() > at && may_end(cursor)) {
      report(Hit{at, at + trimmed(text_.substr(at, cursor.offset() - at)).size()});
      at = cursor.offset() - 1;
    } else {
      matcher.skip_last_list();
    }
  }
}

void FreeTextSearch::offer_move(const Hit& hit, bool readable) {
  const StatedMove& move = scratch_.move;
  first_move_ = std::min(first_move_, hit.begin);
  if (style_.match == Match::only) moves_.push_back(text_.substr(hit.begin, hit.end - hit.begin));
  if (move_hit_ && style_.match == Match::only && !hit.holds(*move_hit_) &&
      !move_hit_->holds(hit)) {
    moves_differ_ =
        moves_differ_ || move.parts != move_.parts || move.after.numbers != move_.after.numbers;
  }
  const bool better = !move_hit_ || (style_.match == Match::first ? hit.earlier_than(*move_hit_)
                                                                  : hit.later_than(*move_hit_));
  if (!better) return;
  move_hit_ = hit;
  move_readable_ = readable;
  std::swap(move_, scratch_.move);
}

void FreeTextSearch::find_moves(const Template& format) {
  const auto match = [&](Matcher& matcher) {
    scratch_.move.clear();
    return matcher.move(format, Matcher::Next::other, scratch_.move);
  };
  scan(format, match, [this](const Hit& hit) { offer_move(hit, true); });
}

bool FreeTextSearch::find_moves(const Regex& regex) {
  Regex::Match match;
  std::optional<Hit> run;  // spans the consecutive matches that form one move
  bool readable = true;
  Regex::Search search(regex, text_);
  while (search.next(match)) {
    if (match[0].empty()) continue;
    const auto begin = static_cast<std::size_t>(match[0].data() - text_.data());
    const bool joined = run && joins_parts() && !scratch_.move.after.given &&
                        trimmed(text_.substr(run->end, begin - run->end)) == ",";
    if (!joined) {
      if (run) offer_move(*run, readable);
      run = Hit{begin};
      readable = true;
      scratch_.move.clear();
    }
    run->end = begin + match[0].size();
    readable = add_matched_move(regex, match, question_, style_.style.index_base, scratch_.move) &&
               !cuts_number(text_, begin, run->end) && readable;
  }
  if (run) offer_move(*run, readable);
  return !search.past_limit();
}

bool FreeTextSearch::find_all_moves() {
  for (const Regex& regex : style_.move_regexes) {
    if (!find_moves(regex)) return false;
  }
  if (style_.move_format_given || style_.move_regexes.empty()) {
    for (const Template& format : style_.style.move_formats) find_moves(format);
  }
  return true;
}

// Searches for a win or lose template. If a move was found, the template counts only if it has no
// placeholders and its match contains the move, as with the template "take -1 coins".
void FreeTextSearch::find_lines(const Template& line, Verdict verdict) {
  if (move_hit_ && !line.constant()) return;
  const auto match = [&](Matcher& matcher) {
    scratch_.clear();
    scratch_.verdict = verdict;
    return matcher.line(line, scratch_);
  };
  scan(line, match, [&](Hit hit) {
    hit.line = &line;
    hit.verdict = verdict;
    if (style_.match == Match::only) line_hits_.push_back(hit);
    if (move_hit_ && !hit.holds(*move_hit_)) return;
    if (!line_hit_ || hit.later_than(*line_hit_)) line_hit_ = hit;
  });
}

// Whether both verdicts were matched. A match that lies inside another is ignored.
bool FreeTextSearch::verdicts_differ() {
  std::ranges::sort(line_hits_, &Hit::earlier_than);
  std::size_t end = 0;
  return std::ranges::any_of(line_hits_, [&](const Hit& hit) {
    const bool counts = hit.end > end;
    end = std::max(end, hit.end);
    return counts && hit.verdict != line_hits_[0].verdict;
  });
}

FreeTextSearch::Found FreeTextSearch::read(Claim& claim, bool with_words) {
  static const Template kWin("win");
  static const Template kLose("lose");
  const Style& style = style_.style;
  if (!find_all_moves()) {
    claim.unreadable = str::format("the pattern matches more than {} times", Regex::kMostMatches);
    return {Found::Kind::move, text_.substr(0, 0)};
  }
  if (style.custom) {
    find_lines(style.lose, Verdict::lose);
    find_lines(style.win, Verdict::win);
  }
  // If both verdicts have custom templates, a match has priority over the words "win" and "lose".
  // So "Watson will win" is matched by the template "Watson".
  const bool settled = line_hit_ && style.win != kWin && style.lose != kLose;
  if (with_words && !move_hit_ && !settled) {
    find_lines(kLose, Verdict::lose);
    find_lines(kWin, Verdict::win);
  }
  if (!line_hit_ && !move_hit_) return {};

  const Hit hit = line_hit_ ? *line_hit_ : *move_hit_;
  if (moves_differ_ || verdicts_differ()) {
    claim.unreadable = moves_differ_ ? "it names several moves" : "it gives both verdicts";
  } else if (hit.line != nullptr) {
    Matcher matcher(style_, question_, text_, Matcher::Prose{});
    matcher.cursor().seek(hit.begin);
    claim.verdict = hit.verdict;
    matcher.line(*hit.line, claim);
  } else if (move_readable_) {
    std::swap(claim.move, move_);
  } else {
    claim.unreadable = "a group of the pattern holds no whole number";
  }
  using enum Found::Kind;
  const bool bare = hit.line != nullptr && (*hit.line == kWin || *hit.line == kLose);
  return {hit.line == nullptr ? move
          : bare              ? word
                              : line,
          text_.substr(hit.begin, hit.end - hit.begin)};
}

}  // namespace nimsum
