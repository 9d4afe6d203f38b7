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
  if (numbers.empty()) {
    append(out, kNoValue);
  } else {
    append_numbers(out, numbers, ' ');
  }
}

}  // namespace

TextSpeller::TextSpeller(const Style& style, std::string file)
    : style_(style),
      format_(style.move_formats.back()),

      whole_format_(format_.uses(Name::after)),
      file_(std::move(file)) {}

void TextSpeller::append_line(Bytes& out, Solution& solution, std::size_t i) {
  for (const Template::Piece& piece : style_.line(solution.verdict(i)).pieces()) {
    if (piece.name == Name::literal) {
      append(out, piece.text);
    } else {
      append_value(out, piece.name, solution, i);
    }
  }
}

void TextSpeller::append_value(Bytes& out, Name name, Solution& solution, std::size_t i) {
  switch (name) {
    case Name::verdict:
      return append(out, name_of(solution.verdict(i)));
    case Name::move:
      return append_move(out, solution.move(i), solution, i);
    case Name::after:
      if (solution.move(i).empty()) return append(out, kNoValue);
      return append_list(out, solution.after(i, solution.move(i)));
    case Name::grundy:
      return append_number(out, solution.grundy(i));
    case Name::count:
      return append_number(out, solution.count(i));
    case Name::moves:
      return append_moves(out, solution, i);
    default:
      if (!is_of_a_part(name)) return append_input_value(out, name, solution, i);
      if (solution.move(i).size() != 1) return append(out, kNoValue);
      return append_part_value(out, name, solution.move(i)[0]);
  }
}

void TextSpeller::append_input_value(Bytes& out, Name name, Solution& solution, std::size_t i) {
  const Slice& slice = solution.slice();
  switch (name) {
    case Name::piles:
      return append_list(out, solution.position(i).piles);
    case Name::limit:
      return slice.run.limits == nullptr ? append(out, kNoValue)
                                         : append_number(out, slice.run.limits[i]);
    case Name::set:
      return append_list(out, slice.run.set(i));
    case Name::game:
      return append(out, full_name(slice.game()));
    case Name::misere:
      return append(out, slice.game().misere() ? "true" : "false");
    case Name::id:
      if (slice.id(i).empty()) return append(out, kNoValue);
      return append_escaped(out, json_text(slice.id(i), scratch_));
    case Name::case_number:
      return append_number(out, slice.case_of(i));
    default:
      return append_escaped(out, file_);
  }
}

void TextSpeller::append_part_value(Bytes& out, Name name, const Part& part) const {
  append_number(out, name == Name::pile   ? Pile{part.pile} + style_.index_base
                     : name == Name::size ? part.size
                     : name == Name::take ? part.take()
                                          : part.left);
  if (name != Name::left || part.split == 0) return;
  for (const Pile piece : part.middle_pieces()) {
    append(out, '+');
    append_number(out, piece);
  }
  append(out, '+');
  append_number(out, part.split);
}

void TextSpeller::append_move(Bytes& out, Move move, Solution& solution, std::size_t i) const {
  if (move.empty()) return append(out, kNoValue);

  for (const Part& part : whole_format_ ? move.first(1) : move) {
    if (&part != move.data()) append(out, ',');
    for (const Template::Piece& piece : format_.pieces()) {
      if (piece.name == Name::literal) {
        append(out, piece.text);
      } else if (piece.name == Name::after) {
        append_list(out, solution.after(i, move));
      } else {
        if (whole_format_ && move.size() > 1) {
          append(out, kNoValue);
        } else {
          append_part_value(out, piece.name, part);
        }
      }
    }
  }
}

void TextSpeller::append_moves(Bytes& out, Solution& solution, std::size_t i) const {
  const MoveList& moves = solution.moves(i);
  if (moves.size() == 0) append(out, kNoValue);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (move > 0) append(out, style_.move_separator);
    append_move(out, moves[move], solution, i);
  }
}

}  // namespace nimsum
