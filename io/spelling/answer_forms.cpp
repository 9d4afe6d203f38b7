#include "io/spelling/answer_forms.h"

#include <algorithm>
#include <array>

#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// A single number behind the verdict might as well be a count or a Grundy value.
bool is_surely_a_position(const StatedMove& move, const Question& question) {
  const std::vector<StatedNumber>& after = move.after.numbers;
  if (after.size() >= std::max<std::size_t>(question.piles(), 2)) return true;
  if (after.empty()) return move.parts.empty();
  return question.piles() == 1 && move.parts.size() == 1 && move.parts[0].left == after[0];
}

bool ends_line(std::string_view text, std::size_t at) {
  const std::string_view space = text.substr(at, leading_space(text.substr(at)));
  return line_length(space) < space.size();
}

bool has_two_values(const Template& line) {
  return std::ranges::count_if(line.pieces(), [](const Template::Piece& piece) {
           return piece.column != nullptr;
         }) > 1;
}

}  // namespace

AnswerForms::AnswerForms(const AnswerStyle& style) : style_(style) {
  // With --win '{count}' --lose 0, the fixed words must get their chance first.
  const bool lose_first = style.style.lose.constant() && style.style.custom;
  for (const Verdict verdict : {Verdict::win, Verdict::lose}) {
    forms_.insert(lose_first ? forms_.begin() : forms_.end(), {verdict, style.style.line(verdict)});
    const Template first = style.style.line(verdict).first_line();
    if (!first.blank()) first_lines_.push_back({verdict, first});
  }
  if (style.style.custom || style.show_given) return;
  for (const auto& show :
       {Shown{&column::move, &column::after}, {&column::moves}, {&column::after}}) {
    for (const Verdict verdict : {Verdict::win, Verdict::lose}) {
      forms_.push_back({verdict, Template::columns(verdict, show), show.back() == &column::after});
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
  const auto begins_answer = [this](std::string_view rest) {
    constexpr std::size_t kEnough = 4096;
    rest = rest.substr(0, kEnough);
    return could_begin_with(
        style_.grammar() == Grammar::tokens ? rest : rest.substr(0, line_length(rest)));
  };
  Matcher matcher(style_, question, text, Matcher::ManyAnswers{begins_answer});
  std::array<std::size_t, 2> ends{};  // by verdict
  for (const Form& form : forms_) {
    if (!match(form, question, matcher, scratch)) continue;
    std::size_t& end = ends.at(static_cast<std::size_t>(form.verdict));
    end = std::max(end, matcher.cursor().offset());
  }
  const bool tie = ends[0] != 0 && ends[1] != 0 && ends[0] != ends[1];
  const std::optional<Verdict> truth = tie ? true_verdict(question) : std::nullopt;
  if (!truth) return std::max(ends[0], ends[1]);
  // A line of fixed words is complete, if the other template would have more on that line.
  for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
    const std::size_t end = ends.at(static_cast<std::size_t>(verdict));
    const Template& other =
        style_.style.line(verdict == Verdict::win ? Verdict::lose : Verdict::win);
    if (style_.grammar() != Grammar::tokens && style_.style.line(verdict).constant() &&
        ends_line(text, end) && has_two_values(other.first_line())) {
      return end;
    }
  }
  return ends.at(static_cast<std::size_t>(*truth));
}

bool AnswerForms::could_begin_with(std::string_view line) const {
  return std::ranges::any_of(first_lines_, [&](const Form& form) {
    Matcher matcher(style_, kAnyQuestion, line);
    Claim claim{.verdict = form.verdict};
    // An id or a file's name may be any text, so a match up to there is all that can be asked.
    return (matcher.line(form.line, claim, !style_.style.custom) &&
            (!form.line.constant() || style_.grammar() == Grammar::tokens ||
             matcher.cursor().at_end())) ||
           (matcher.reached_free_text() && !form.line.lead().empty());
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
