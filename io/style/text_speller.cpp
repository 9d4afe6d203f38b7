#include "io/style/text_speller.h"

#include "io/base/digits.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"
#include "io/batch/rulebook.h"

namespace nimsum {
namespace {

constexpr char kNoValue = '-';

template <class T>
void put_list(Bytes& out, std::span<const T> numbers) {
  numbers.empty() ? put(out, kNoValue) : put_numbers(out, numbers, ' ');
}

}  // namespace

TextSpeller::TextSpeller(const Style& style, std::string file)
    : style_(style),
      format_(style.move_formats.back()),

      whole_format_(format_.uses(Name::after)),
      file_(std::move(file)) {}

void TextSpeller::put_line(Bytes& out, Solution& solution, std::size_t i) {
  for (const Template::Piece& piece : style_.line(solution.verdict(i)).pieces()) {
    piece.name == Name::literal ? put(out, piece.text) : put_value(out, piece.name, solution, i);
  }
}

void TextSpeller::put_value(Bytes& out, Name name, Solution& solution, std::size_t i) {
  switch (name) {
    case Name::verdict:
      return put(out, name_of(solution.verdict(i)));
    case Name::move:
      return put_move(out, solution.move(i), solution, i);
    case Name::after:
      if (solution.move(i).empty()) return put(out, kNoValue);
      return put_list(out, solution.after(i, solution.move(i)));
    case Name::grundy:
      return put_number(out, solution.grundy(i));
    case Name::count:
      return put_number(out, solution.count(i));
    case Name::moves:
      return put_moves(out, solution, i);
    default:
      if (!is_of_a_part(name)) return put_input_value(out, name, solution, i);
      if (solution.move(i).size() != 1) return put(out, kNoValue);
      return put_part_value(out, name, solution.move(i)[0]);
  }
}

void TextSpeller::put_input_value(Bytes& out, Name name, Solution& solution, std::size_t i) {
  const Slice& slice = solution.slice();
  switch (name) {
    case Name::piles:
      return put_list(out, solution.position(i).piles);
    case Name::limit:
      return slice.run.limits == nullptr ? put(out, kNoValue)
                                         : put_number(out, slice.run.limits[i]);
    case Name::set:
      return put_list(out, slice.run.set(i));
    case Name::game:
      return put(out, full_name(slice.game()));
    case Name::misere:
      return put(out, slice.game().misere() ? "true" : "false");
    case Name::id:
      if (slice.id(i).empty()) return put(out, kNoValue);
      return put_escaped(out, json_text(slice.id(i), scratch_));
    case Name::case_number:
      return put_number(out, slice.case_of(i));
    default:
      return put_escaped(out, file_);
  }
}

void TextSpeller::put_part_value(Bytes& out, Name name, const Part& part) const {
  put_number(out, name == Name::pile   ? Pile{part.pile} + style_.index_base
                  : name == Name::size ? part.size
                  : name == Name::take ? part.take()
                                       : part.left);
  if (name != Name::left || part.split == 0) return;
  for (const Pile piece : part.middle_pieces()) {
    put(out, '+');
    put_number(out, piece);
  }
  put(out, '+');
  put_number(out, part.split);
}

void TextSpeller::put_move(Bytes& out, Move move, Solution& solution, std::size_t i) const {
  if (move.empty()) return put(out, kNoValue);

  for (const Part& part : whole_format_ ? move.first(1) : move) {
    if (&part != move.data()) put(out, ',');
    for (const Template::Piece& piece : format_.pieces()) {
      if (piece.name == Name::literal) {
        put(out, piece.text);
      } else if (piece.name == Name::after) {
        put_list(out, solution.after(i, move));
      } else {
        whole_format_&& move.size() > 1 ? put(out, kNoValue)
                                        : put_part_value(out, piece.name, part);
      }
    }
  }
}

void TextSpeller::put_moves(Bytes& out, Solution& solution, std::size_t i) const {
  const MoveList& moves = solution.moves(i);
  if (moves.size() == 0) put(out, kNoValue);
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (move > 0) put(out, style_.move_separator);
    put_move(out, moves[move], solution, i);
  }
}

}  // namespace nimsum
