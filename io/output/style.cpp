#include "io/output/style.h"

#include <functional>

#include "core/base/format.h"
#include "core/explain/explanation.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

const Column& column_among(std::span<const std::string_view> names, std::string_view word) {
  if (std::ranges::count(names, word) == 0)
    throw Error(str::format("{} is none of {}", quote(word), listed(names)));
  return *std::ranges::find(columns(), word, &Column::name);
}

const Column& column_in_braces(std::string_view word) {
  std::vector<std::string_view> names;
  for (const Column& each : columns()) {
    if (each.role != Role::synonym) names.push_back(each.name);
  }
  return column_among(names, word);
}

// Returns the first column, in table order, that the win or lose template uses and that passes
// `test`. Returns null if there is none.
template <class Test>
const Column* find_used(const Style& style, Test test) {
  const Column* first = nullptr;
  for (const Template* line : {&style.win, &style.lose}) {
    for (const Template::Element& element : line->elements()) {
      if (element.column != nullptr && (first == nullptr || element.column < first) &&
          std::invoke(test, *element.column))
        first = element.column;
    }
  }
  return first;
}

}  // namespace

Shown parse_show(std::string_view list) {
  const std::vector<std::string_view> words = split_words(list, ", ");
  if (words.empty()) throw Error("the list is empty; `verdict` shows nothing more");
  Shown shown;
  for (const std::string_view word : words) {
    const Column* named = &column_among(shown_names(), word);
    if (named != &column::verdict && std::ranges::count(shown, named) == 0) shown.push_back(named);
  }
  return shown;
}

std::string unescaped(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    const bool escape = pair == "\\n" || pair == "\\t" || pair == "\\\\";
    result += pair == "\\n" ? '\n' : pair == "\\t" ? '\t' : text[at];
    at += escape ? 1 : 0;
  }
  return result;
}

Template::Template(std::string_view text) {
  const std::string unescaped_text = unescaped(text);
  for (std::string_view rest = unescaped_text; !rest.empty();) {
    const bool doubled = rest.starts_with("{{") || rest.starts_with("}}");
    if (doubled || (rest[0] != '{' && rest[0] != '}')) {
      add_text(rest.substr(0, 1));
      rest.remove_prefix(doubled ? 2 : 1);
      continue;
    }
    const std::size_t close = rest.find('}');
    if (close == 0 || close == std::string_view::npos) {
      throw Error("a brace is not matched; write {{ or }} for the brace itself");
    }
    elements_.push_back({&column_in_braces(rest.substr(1, close - 1)), {}});
    rest.remove_prefix(close + 1);
  }
}

Template Template::for_moves(std::string_view text) {
  Template format(text);
  const bool fitting =
      std::all_of(format.elements_.begin(), format.elements_.end(), [](const Element& element) {
        return element.column == nullptr || element.column->role == Role::part ||
               element.is(column::after);
      });
  if (!fitting || format.constant()) {
    throw Error("a move is spelled with {pile}, {size}, {take}, {left} or {after}");
  }
  return format;
}

Template Template::columns(Verdict verdict, const Shown& show) {
  Template line;
  line.add_text(name_of(verdict));
  for (const Column* shown : show) {
    if (shown == &column::why) continue;
    line.add_text("\t");
    line.elements_.push_back({shown, {}});
  }
  if (std::ranges::count(show, &column::why) > 0) {
    line.add_text("\n");
    line.elements_.push_back({&column::why, {}});
  }
  return line;
}

void Template::add_text(std::string_view text) {
  if (elements_.empty() || elements_.back().column != nullptr) elements_.emplace_back();
  elements_.back().text += text;
}

bool Template::uses(const Column& column) const {
  return std::ranges::find(elements_, &column, &Element::column) != elements_.end();
}

bool Template::constant() const {
  return elements_.empty() || (elements_.size() == 1 && elements_[0].column == nullptr);
}

bool Template::has_line_break() const {
  return std::any_of(elements_.begin(), elements_.end(), [](const Element& element) {
    return element.text.find('\n') != std::string::npos;
  });
}

Template Template::first_line() const {
  Template first;
  for (const Element& element : elements_) {
    std::string_view text = element.text;
    if (first.elements_.empty()) text.remove_prefix(leading_space(text));
    const std::size_t end = text.find('\n');
    if (element.column != nullptr) first.elements_.push_back(element);
    if (!text.substr(0, end).empty()) first.add_text(text.substr(0, end));
    if (end != std::string::npos) break;
  }
  return first;
}

std::string_view Template::lead() const {
  return elements_.empty() ? std::string_view() : trimmed(elements_[0].text);
}

bool Style::is_default() const {
  const Style defaults;
  return win == defaults.win && lose == defaults.lose && move_formats == defaults.move_formats &&
         !custom;
}

bool Style::needs_first_move() const {
  return find_used(*this, &Column::needs_first_move) != nullptr;
}

bool Style::needs_all_piles() const {
  return find_used(*this, &Column::needs_all_piles) != nullptr ||
         (uses(column::move) && move_formats.back().uses(column::after));
}

void Style::check(const Game& game) const {
  const Column* lacking =
      find_used(*this, [&game](const Column& used) { return !used.is_offered_by(game); });
  if (lacking == nullptr) return;
  if (lacking->needs == Needs::words) throw GameError(std::string(kNoWords));
  if (lacking->needs == Needs::grundy)
    throw GameError(
        str::format("{} has no grundy value", game.misere() ? "misere play" : game.name()));
  if (!game.capabilities().moves) throw GameError(std::string(kFormulaHasNoMoves));
  throw GameError(str::format("{} offers no count and no list of moves", game.name()));
}

}  // namespace nimsum
