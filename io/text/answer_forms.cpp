#include "io/text/answer_forms.h"

#include <algorithm>

#include "io/base/lines.h"

namespace nimsum {
namespace {

// A single number behind the verdict might as well be a count or a Grundy value.
bool is_surely_a_position(const StatedMove& move, const Question& question) {
  const std::vector<StatedNumber>& after = move.after.numbers;
  if (after.size() >= std::max<std::size_t>(question.piles(), 2)) return true;
  if (after.empty()) return move.parts.empty();
  return question.piles() == 1 && move.parts.size() == 1 && move.parts[0].left == after[0];
}

}  // namespace

AnswerForms::AnswerForms(const AnswerStyle& style) : style_(style) {
  // With --win '{count}' --lose 0, the fixed words must get their chance first.
  const bool lose_first = style.style.lose.constant() && style.style.custom;
  for (const Verdict verdict : {Verdict::win, Verdict::lose}) {
    forms_.insert(lose_first ? forms_.begin() : forms_.end(), {verdict, style.style.line(verdict)});
  }
  if (style.style.custom || style.show_given) return;
  for (const auto& show : {std::vector{Name::move, Name::after}, {Name::moves}, {Name::after}}) {
    for (const Verdict verdict : {Verdict::win, Verdict::lose}) {
      forms_.push_back({verdict, Template::columns(verdict, show), show.back() == Name::after});
    }
  }
}

bool AnswerForms::read(std::string_view text, const Question& question, Claim& claim) const {
  Matcher matcher(style_, question, text);
  return std::ranges::any_of(forms_, [&](const Form& form) {
    return match(form, question, matcher, claim) && matcher.cursor().at_end();
  });
}

std::size_t AnswerForms::end_of_answer(std::string_view text, const Question& question,
                                       Claim& scratch) const {
  Matcher matcher(style_, question, text);
  std::size_t end = 0;
  for (const Form& form : forms_) {
    if (!match(form, question, matcher, scratch)) continue;
    end = std::max(end, matcher.cursor().offset());
    // A line of fixed words is complete, though it might also begin the other template.
    const std::string_view space = matcher.cursor().skip_space();
    if (form.line.constant() && line_length(space) < space.size()) break;
  }
  return end;
}

bool AnswerForms::could_begin_with(std::string_view line) const {
  return std::ranges::any_of(forms_, [&](const Form& form) {
    const Template first = form.line.first_line();
    const Question any_game;
    Matcher matcher(style_, any_game, line);
    Claim claim{.verdict = form.verdict};
    return !first.pieces().empty() && matcher.line(first, claim, !style_.style.custom) &&
           (!first.constant() || matcher.cursor().at_end());
  });
}

bool AnswerForms::match(const Form& form, const Question& question, Matcher& matcher,
                        Claim& claim) const {
  claim.clear();
  claim.verdict = form.verdict;
  matcher.cursor().seek(0);
  if (!matcher.line(form.line, claim, !style_.style.custom)) return false;
  if (style_.style.win == style_.style.lose) claim.verdict.reset();
  return !form.guesses_after || is_surely_a_position(claim.move, question);
}

}  // namespace nimsum
