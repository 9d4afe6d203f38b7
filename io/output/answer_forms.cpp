#include "io/output/answer_forms.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// Whether the numbers read as `move.after` must be a position. A single number after the verdict
// could just as well be a count or a Grundy value.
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
  return std::ranges::count_if(line.elements(), [](const Template::Element& element) {
           return element.column != nullptr;
         }) > 1;
}

bool is_numeric(const Template::Element& element) {
  return element.column != nullptr && !element.is(column::verdict) &&
         element.column->read_back != ReadBack::same_text;
}

// Returns the elements of `line`, with {move} and {moves} expanded into the move format. A list of
// moves is represented by two moves and their separator.
std::vector<Template::Element> with_moves_expanded(const Template& line, const Style& style) {
  const std::vector<Template::Element>& move = style.move_formats.back().elements();
  std::vector<Template::Element> elements;
  for (const Template::Element& element : line.elements()) {
    if (element.is(column::moves)) {
      elements.insert(elements.end(), move.begin(), move.end());
      elements.push_back({nullptr, style.move_separator});
    }
    if (element.is(column::move) || element.is(column::moves)) {
      elements.insert(elements.end(), move.begin(), move.end());
    } else {
      elements.push_back(element);
    }
  }
  return elements;
}

}  // namespace

AnswerForms::AnswerForms(const AnswerStyle& style) : style_(style) {
  // A literal lose template is tried first. With "{count}" for a win and "0" for a loss, the answer
  // 0 matches both, and means a loss.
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

bool AnswerForms::read(std::string_view text, const Question& question, Claim& claim) {
  constexpr std::size_t kLongestKnown = 256;
  Matcher matcher(style_, question, text);
  const bool matches = std::ranges::any_of(forms_, [&](const Form& form) {
    return match(form, question, matcher, claim) && matcher.cursor().at_end();
  });
  if (matches && claim.verdict && !matcher.reached_value() && text.size() <= kLongestKnown)
    known_.at(static_cast<std::size_t>(*claim.verdict)) = text;
  return matches;
}

std::size_t AnswerForms::end_of_answer(std::string_view text, const Question& question,
                                       Claim& scratch) const {
  const auto begins_answer = [this](std::string_view rest) {
    constexpr std::size_t kEnoughToDecide = 4096;
    rest = rest.substr(0, kEnoughToDecide);
    return could_begin_with(
        style_.grammar() == Grammar::tokens ? rest : rest.substr(0, line_length(rest)));
  };
  Matcher matcher(style_, question, text, Matcher::ManyAnswers{begins_answer});
  std::array<std::size_t, 2> ends{};  // where the longest match ends, for each verdict
  for (const Form& form : forms_) {
    if (!match(form, question, matcher, scratch)) continue;
    std::size_t& end = ends.at(static_cast<std::size_t>(form.verdict));
    end = std::max(end, matcher.cursor().offset());
  }
  const bool tie = ends[0] != 0 && ends[1] != 0 && ends[0] != ends[1];
  const std::optional<Verdict> truth = tie ? true_verdict(question) : std::nullopt;
  if (!truth) return std::max(ends[0], ends[1]);
  // Both templates match. Prefer a literal one that ends the line, if the other template has
  // several values on its first line.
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
    // An id or a file name can be any text, so it is enough to match the literal text before it.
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
  return !form.assumes_after || is_surely_a_position(claim.move, question);
}

std::string why_ambiguous(const Template& line, const Style& style, const Game& game) {
  const MoveRules& rules = game.rules();
  if (line.uses(column::moves) && rules.several_piles && style.move_separator == "," &&
      !style.move_formats.back().uses(column::after)) {
    return str::format("in {} a comma joins the parts of one move, so {} must be more than that",
                       game.name(), hint::kMoveSeparatorFlag);
  }
  const auto is_list = [](const Template::Element& element) { return element.is(column::moves); };
  if (std::ranges::count_if(line.elements(), is_list) > 1 && style.move_separator == "\n")
    return "nothing shows which lines belong to which {moves}; use it once";
  const std::vector<Template::Element> elements = with_moves_expanded(line, style);
  for (std::size_t i = 0; i + 1 < elements.size(); ++i) {
    if (!is_numeric(elements[i])) continue;
    std::string between;
    std::size_t next = i + 1;
    for (; next < elements.size() && elements[next].column == nullptr; ++next)
      between += elements[next].text;
    const bool number_follows = next < elements.size() && is_numeric(elements[next]);
    const auto comes_number_after = [&](std::string_view separators) {
      const std::size_t mark = between.find_first_not_of(separators);
      return mark == std::string::npos ? number_follows : is_digit(between[mark]);
    };
    const std::string_view name = elements[i].column->name;
    if (comes_number_after(""))
      return str::format(
          "nothing shows where {{{}}} ends and the next number begins; put a space or a mark "
          "between them",
          name);
    const bool list_may_grow = elements[i].is(column::after) && comes_number_after(" ,");
    const bool looks_split = elements[i].is(column::left) && trimmed(between).starts_with('+');
    if (rules.splits && (list_may_grow || looks_split)) {
      return str::format(
          "in {} a split adds a number to {{{}}}, so nothing shows where that ends; put a tab, a "
          "line break or a bracket behind it",
          game.name(), name);
    }
  }
  return {};
}

}  // namespace nimsum
