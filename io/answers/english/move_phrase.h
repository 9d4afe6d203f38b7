#pragma once

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// What one clause says of a move. Each number takes its meaning from the verb or preposition before
// it, so the order of the words matters little.
struct MovePhrase {
  std::optional<Pile> pile;
  bool every_pile = false;
  bool any_pile = false;
  std::optional<Pile> size;
  std::optional<Pile> take;
  std::optional<Pile> left;
  std::span<const Pile> pieces;  // of a split
  std::span<const Pile> after;

  bool has_verb = false;       // it tells somebody to move, and does not just show a change
  bool only_result = false;    // it tells what is left, as in "leaving 4"
  bool stray_numbers = false;  // which have no meaning that is known
  bool garbled = false;        // it names a pile that cannot be found, or two values for one

  [[nodiscard]] bool has_amount() const {
    return take || left || !pieces.empty() || !after.empty();
  }
};

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, const Board& board);

// Nothing if the phrase says too little, or contradicts itself. `topic` is the pile that was just
// talked about.
std::optional<PlainMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic, Board& board);

// Whether all that the phrase says is true of the move.
bool describes(const MovePhrase& phrase, const PlainMove& move, Board& board);

}  // namespace nimsum::english
