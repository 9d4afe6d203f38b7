#include "io/spelling/style.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr std::array<std::string_view, 18> kNames{
    "verdict", "move",   "after", "grundy", "count", "moves", "piles", "limit", "set",
    "game",    "misere", "id",    "case",   "file",  "pile",  "size",  "take",  "left"};
constexpr std::size_t kShownNames = static_cast<std::size_t>(Name::pile);

Name find_name(std::string_view word, std::size_t among) {
  const std::span<const std::string_view> names(kNames.data(), among);
  const auto found = std::find(names.begin(), names.end(), word);
  if (found == names.end()) {
    throw Error(str::format("{} is none of {}", quote(word), listed(names)));
  }
  return static_cast<Name>(found - names.begin());
}

}  // namespace

std::string_view name_of(Name name) { return kNames.at(static_cast<std::size_t>(name)); }

std::span<const std::string_view> shown_names() { return std::span(kNames).first(kShownNames); }

std::vector<Name> parse_show(std::string_view list) {
  const std::vector<std::string_view> words = split_words(list, ", ");
  if (words.empty()) throw Error("the list is empty; `verdict` shows nothing more");
  std::vector<Name> names;
  for (const std::string_view word : words) {
    const Name name = find_name(word, kShownNames);
    if (name != Name::verdict && std::count(names.begin(), names.end(), name) == 0) {
      names.push_back(name);
    }
  }
  return names;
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
  const std::string plain = unescaped(text);
  for (std::string_view rest = plain; !rest.empty();) {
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
    pieces_.push_back({find_name(rest.substr(1, close - 1), kNames.size()), {}});
    rest.remove_prefix(close + 1);
  }
}

Template Template::for_moves(std::string_view text) {
  Template format(text);
  const bool fitting =
      std::all_of(format.pieces_.begin(), format.pieces_.end(), [](const Piece& piece) {
        return is_of_a_part(piece.name) || piece.name == Name::after || piece.name == Name::literal;
      });
  if (!fitting || format.constant()) {
    throw Error("a move is spelled with {pile}, {size}, {take}, {left} or {after}");
  }
  return format;
}

Template Template::columns(Verdict verdict, const std::vector<Name>& show) {
  Template line;
  line.add_text(name_of(verdict));
  for (const Name name : show) {
    line.add_text("\t");
    line.pieces_.push_back({name, {}});
  }
  return line;
}

void Template::add_text(std::string_view text) {
  if (pieces_.empty() || pieces_.back().name != Name::literal) pieces_.emplace_back();
  pieces_.back().text += text;
}

bool Template::uses(Name name) const {
  return std::any_of(pieces_.begin(), pieces_.end(),
                     [name](const Piece& piece) { return piece.name == name; });
}

bool Template::constant() const {
  return pieces_.empty() || (pieces_.size() == 1 && pieces_[0].name == Name::literal);
}

bool Template::has_line_break() const {
  return std::any_of(pieces_.begin(), pieces_.end(),
                     [](const Piece& piece) { return piece.text.find('\n') != std::string::npos; });
}

Template Template::first_line() const {
  Template first;
  for (const Piece& piece : pieces_) {
    std::string_view text = piece.text;
    if (first.pieces_.empty()) text.remove_prefix(leading_space(text));
    const std::size_t end = text.find('\n');
    if (piece.name != Name::literal) first.pieces_.push_back(piece);
    if (!text.substr(0, end).empty()) first.add_text(text.substr(0, end));
    if (end != std::string::npos) break;
  }
  return first;
}

std::string_view Template::lead() const {
  return pieces_.empty() ? std::string_view() : trimmed(pieces_[0].text);
}

bool Style::is_default() const {
  const Style defaults;
  return win == defaults.win && lose == defaults.lose && move_formats == defaults.move_formats &&
         !custom;
}

bool Style::needs_first_move() const {
  return uses(Name::move) || uses(Name::after) || uses(Name::pile) || uses(Name::size) ||
         uses(Name::take) || uses(Name::left);
}

bool Style::needs_all_piles() const {
  return uses(Name::after) || uses(Name::count) || uses(Name::moves) || uses(Name::piles) ||
         (uses(Name::move) && move_formats.back().uses(Name::after));
}

void Style::check(const Game& game) const {
  if (!game.abilities().grundy && uses(Name::grundy)) {
    throw GameError(
        str::format("{} has no grundy value", game.misere() ? "misere play" : game.name()));
  }
  if (!game.abilities().move_lists && (uses(Name::count) || uses(Name::moves))) {
    throw GameError(str::format("{} offers no count and no list of moves", game.name()));
  }
}

}  // namespace nimsum
