#include "io/spelling/text_speller.h"

#include "io/base/digits.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"
#include "io/batch/rulebook.h"

namespace nimsum {
namespace {

constexpr char kNoValue = '-';

template <class T>
void append_list(Bytes& out, std::span<const T> numbers) {
  if (numbers.empty()) append(out, kNoValue);
  append_numbers(out, numbers, ' ');
}

void append_pieces(Bytes& out, const Part& part) {
  append_number(out, part.left);
  if (part.split == 0) return;
  for (const Pile piece : part.middle_pieces()) {
    append(out, '+');
    append_number(out, piece);
  }
  append(out, '+');
  append_number(out, part.split);
}

void append_json_text(Bytes& out, JsonText text) {
  thread_local Bytes scratch;
  append_escaped(out, json_text(text.json, scratch));
}

}  // namespace

[[gnu::flatten]] void append_plain_cell(Bytes& out, const Cell& cell) {
  std::visit(Overloaded{
                 [&](std::monostate) { append(out, kNoValue); },
                 [&](Verdict verdict) { append(out, name_of(verdict)); },
                 [&](Wide number) { append_number(out, number); },
                 [&](std::string_view text) { append_escaped(out, text); },
                 [&](JsonText text) { append_json_text(out, text); },
                 [&](const Numbers& list) {
                   std::visit([&](auto typed) { append_list(out, typed); }, list);
                 },
                 [&](std::span<const Wide> list) { append_list(out, list); },
                 [&](Pieces left) { append_pieces(out, *left.part); },
                 [&](const Game* game) { append(out, full_name(*game)); },
                 [](Move) { assert(false); },
                 [](const MoveList*) { assert(false); },
             },
             cell);
}

TextSpeller::TextSpeller(const Style& style, std::string file)
    : style_(style),
      format_(style.move_formats.back()),
      whole_format_(format_.uses(column::after)),
      file_(std::move(file)) {}

[[gnu::flatten]] void TextSpeller::append_line(Bytes& out, Solution& solution,
                                               std::size_t i) const {
  for (const auto& [column, text] : style_.line(solution.verdict(i)).pieces()) {
    if (column == nullptr) {
      append(out, text);
    } else {
      append_cell(out, column->value(solution, i, file_, style_.index_base), solution, i);
    }
  }
}

void TextSpeller::append_cell(Bytes& out, const Cell& cell, Solution& solution,
                              std::size_t i) const {
  if (const Move* move = std::get_if<Move>(&cell)) return append_move(out, *move, solution, i);
  if (const auto* moves = std::get_if<const MoveList*>(&cell))
    return append_moves(out, **moves, solution, i);
  append_plain_cell(out, cell);
}

void TextSpeller::append_move(Bytes& out, Move move, Solution& solution, std::size_t i) const {
  for (const Part& part : whole_format_ ? move.first(1) : move) {
    if (&part != move.data()) append(out, ',');
    for (const Template::Piece& piece : format_.pieces()) {
      if (piece.column == nullptr) {
        append(out, piece.text);
      } else if (piece.is(column::after)) {
        append_list(out, solution.after(i, move));
      } else if (whole_format_ && move.size() > 1) {
        append(out, kNoValue);
      } else {
        append_plain_cell(out,
                          std::get<Column::OfPart>(piece.column->getter)(part, style_.index_base));
      }
    }
  }
}

void TextSpeller::append_moves(Bytes& out, const MoveList& moves, Solution& solution,
                               std::size_t i) const {
  if (moves.size() == 0) append(out, kNoValue);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (move > 0) append(out, style_.move_separator);
    append_move(out, moves[move], solution, i);
  }
}

}  // namespace nimsum
