#include "io/replies/free_text.h"

#include <algorithm>

#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/replies/matcher.h"

namespace nimsum {
namespace {

struct Hit {
  std::size_t begin = 0;
  std::size_t end = 0;
  const Template* pattern = nullptr;
  Verdict verdict = Verdict::lose;

  // Of two that end together the longer counts, so that "Second win" is not "win".
  [[nodiscard]] bool later_than(const Hit& other) const {
    return end != other.end ? end > other.end : begin < other.begin;
  }
  [[nodiscard]] bool earlier_than(const Hit& other) const {
    return begin != other.begin ? begin < other.begin : end > other.end;
  }
};

bool joins_numbers(char c) { return c == ',' || c == '/' || c == '^'; }

// No match begins inside a word, nor inside a number such as -2, .2, 1,002 or 3/2.
bool may_begin(const Cursor& cursor) {
  const std::string_view before = cursor.text().substr(0, cursor.offset());
  if (cursor.inside_word()) return false;
  if (before.empty() || !is_digit(cursor.peek())) return true;
  const bool after_number = before.size() > 1 && is_digit(before[before.size() - 2]);
  return before.back() != '.' &&
         (after_number ? !joins_numbers(before.back()) : before.back() != '-');
}

// Nor does one end inside 2,000 or 2/3.
bool may_end(const Cursor& cursor) {
  if (!is_digit(cursor.text()[cursor.offset() - 1]) || !joins_numbers(cursor.peek())) return true;
  return !is_digit(cursor.peek(1)) || (cursor.peek() == ',' && !is_digit(cursor.peek(3)));
}

// Typeset prose has a minus sign or a dash in front of a negative number.
std::string with_plain_signs(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Char next = first_char(text);
    const std::string_view rest = text.substr(next.length);
    const bool sign = ascii_form(next.code) == '-' && !rest.empty() && is_digit(rest[0]) &&
                      (plain.empty() || !is_digit(plain.back()));
    plain += sign ? "-" : text.substr(0, next.length);
    text = rest;
  }
  return plain;
}

class Search {
 public:
  Search(const AnswerStyle& style, const Question& question, std::string_view text)
      : style_(style), question_(question), text_(text) {}

  [[nodiscard]] Hit find_move() {
    Hit best;
    for (const Template& format : style_.style.move_formats) {
      const auto match = [&](Matcher& matcher) {
        scratch_.move.clear();
        return matcher.move(format, Matcher::Next::other, scratch_.move);
      };
      scan(format, match, [&](const Hit& hit) {
        const bool better = style_.match_first ? hit.earlier_than(best) : hit.later_than(best);
        if (best.pattern == nullptr || better) best = hit;
      });
    }
    return best;
  }

  // The last verdict; or, given a move, one in fixed words that holds it, as "take -1 coins" does.
  [[nodiscard]] Hit find_verdict(const Hit& move) {
    static const Template kWin("win");
    static const Template kLose("lose");
    const Style& style = style_.style;
    Hit best;
    if (style.custom) {
      find_later(style.lose, Verdict::lose, move, best);
      find_later(style.win, Verdict::win, move, best);
    }
    // Where both verdicts have words of their own, those outrank the rest: "Watson will win".
    const bool settled = best.pattern != nullptr && style.win != kWin && style.lose != kLose;
    if (move.pattern == nullptr && !settled) {
      find_later(kLose, Verdict::lose, move, best);
      find_later(kWin, Verdict::win, move, best);
    }
    return best;
  }

  [[nodiscard]] Matcher matcher_at(std::size_t offset) const {
    Matcher matcher(style_, question_, text_);
    matcher.cursor().seek(offset);
    return matcher;
  }

  static bool read_line(Matcher& matcher, const Template& line, Verdict verdict, Claim& claim) {
    claim.clear();
    claim.verdict = verdict;
    return matcher.line(line, claim);
  }

 private:
  void find_later(const Template& line, Verdict verdict, const Hit& move, Hit& best) {
    if (move.pattern != nullptr && !line.constant()) return;
    const auto match = [&](Matcher& matcher) {
      return read_line(matcher, line, verdict, scratch_);
    };
    scan(line, match, [&](Hit hit) {
      hit.verdict = verdict;
      const bool holds =
          move.pattern == nullptr || (hit.begin <= move.begin && move.end <= hit.end);
      if (holds && hit.later_than(best)) best = hit;
    });
  }

  // Reports the matches from left to right, none inside another.
  template <class Match, class Report>
  void scan(const Template& pattern, Match match, Report report) const {
    if (pattern.pieces().empty()) return;
    const std::string_view lead = pattern.lead();
    Matcher matcher = matcher_at(0);
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const char c = text_[at];
      const bool promising = lead.empty() ? is_ascii(c) && c > ' ' : lower(c) == lower(lead[0]);
      matcher.cursor().seek(at);
      if (!promising || !may_begin(matcher.cursor())) continue;
      if (match(matcher) && matcher.cursor().offset() > at && may_end(matcher.cursor())) {
        const std::size_t end =
            at + trimmed(text_.substr(at, matcher.cursor().offset() - at)).size();
        report(Hit{at, end, &pattern});
        at = matcher.cursor().offset() - 1;
      } else {
        matcher.skip_last_list();
      }
    }
  }

  const AnswerStyle& style_;
  const Question& question_;
  std::string_view text_;
  Claim scratch_;
};

}  // namespace

void read_free_text(const AnswerStyle& style, const Question& question, std::string_view text,
                    Claim& claim) {
  claim.missing = trimmed(text).empty();
  const std::string plain = std::ranges::all_of(text, is_ascii) ? "" : with_plain_signs(text);
  Search search(style, question, plain.empty() ? text : plain);
  const Hit move = search.find_move();
  if (const Hit verdict = search.find_verdict(move); verdict.pattern != nullptr) {
    Matcher matcher = search.matcher_at(verdict.begin);
    Search::read_line(matcher, *verdict.pattern, verdict.verdict, claim);
    if (style.free_text_needs_move && claim.move.empty() && !claim.moves)
      claim.withholds_move = true;
  } else if (move.pattern != nullptr) {
    search.matcher_at(move.begin).move(*move.pattern, Matcher::Next::other, claim.move);
  } else {
    claim.unreadable = "no move and no verdict was found in the text";
  }
}

}  // namespace nimsum
