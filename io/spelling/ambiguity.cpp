#include "io/spelling/ambiguity.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

bool is_numeric(const Template::Piece& piece) {
  return piece.column != nullptr && !piece.is(column::verdict) &&
         piece.column->read_back != ReadBack::same_text;
}

// With the move format in place of each move. Two moves stand for a list of any length.
std::vector<Template::Piece> written_out(const Template& line, const Style& style) {
  const std::vector<Template::Piece>& move = style.move_formats.back().pieces();
  std::vector<Template::Piece> pieces;
  for (const Template::Piece& piece : line.pieces()) {
    if (piece.is(column::moves)) {
      pieces.insert(pieces.end(), move.begin(), move.end());
      pieces.push_back({nullptr, style.move_separator});
    }
    if (piece.is(column::move) || piece.is(column::moves)) {
      pieces.insert(pieces.end(), move.begin(), move.end());
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

}  // namespace

std::string why_ambiguous(const Template& line, const Style& style, const Game& game) {
  const MoveRules& rules = game.rules();
  if (line.uses(column::moves) && rules.several_piles && style.move_separator == "," &&
      !style.move_formats.back().uses(column::after)) {
    return str::format(
        "in {} a comma joins the parts of one move, so --move-separator must be more than that",
        game.name());
  }
  const auto is_list = [](const Template::Piece& piece) { return piece.is(column::moves); };
  if (std::ranges::count_if(line.pieces(), is_list) > 1 && style.move_separator == "\n")
    return "nothing shows which lines belong to which {moves}; use it once";
  const std::vector<Template::Piece> pieces = written_out(line, style);
  for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
    if (!is_numeric(pieces[i])) continue;
    std::string between;
    std::size_t next = i + 1;
    for (; next < pieces.size() && pieces[next].column == nullptr; ++next)
      between += pieces[next].text;
    const bool number_follows = next < pieces.size() && is_numeric(pieces[next]);
    const auto comes_number_after = [&](std::string_view separators) {
      const std::size_t mark = between.find_first_not_of(separators);
      return mark == std::string::npos ? number_follows : is_digit(between[mark]);
    };
    const std::string_view name = pieces[i].column->name;
    if (comes_number_after(""))
      return str::format(
          "nothing shows where {{{}}} ends and the next number begins; put a space or a mark "
          "between them",
          name);
    const bool list_may_grow = pieces[i].is(column::after) && comes_number_after(" ,");
    const bool looks_split = pieces[i].is(column::left) && trimmed(between).starts_with('+');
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
