#pragma once

#include <string>
#include <vector>

#include "core/grade/claim.h"
#include "core/model/game.h"

namespace nimsum {

// Matches the moves that an answer states, which may be incomplete, to real moves in a position.
class MoveReader {
 public:
  MoveReader(unsigned index_base, bool any_order)
      : index_base_(index_base), any_order_(any_order) {}

  // `game` and the data that `position` refers to must stay valid while moves are read.
  void set_game(const Game& game, const Position& position);

  [[nodiscard]] bool names_piles_and_amounts(const StatedMove& stated) const;
  // Returns whether the move says enough to be played: either the resulting position, or for each
  // part an amount and a pile, which may be identified by its size.
  [[nodiscard]] bool is_playable(const StatedMove& stated) const;
  // Returns whether at most one real move can match the stated one.
  [[nodiscard]] bool is_unambiguous(const StatedMove& stated) const;
  [[nodiscard]] bool is_on_several_piles(const StatedMove& stated) const;
  // Returns whether everything in `stated` is true of `move`.
  bool fits(const StatedMove& stated, Move move);
  // Returns whether the stated moves are exactly `moves`, in any order.
  bool same_moves(const std::vector<StatedMove>& stated, const MoveList& moves);

  // Converts a playable stated move into `parts`. Returns why the move is illegal, or "" if it is
  // legal.
  std::string play(const StatedMove& stated, std::vector<Part>& parts);
  // Returns what `stated` gets wrong about the legal move that it stands for, or "" if nothing.
  std::string why_misdescribed(const StatedMove& stated, Move move);

 private:
  [[nodiscard]] bool has_pile(const StatedPart& part) const;
  [[nodiscard]] std::string find_pile(const StatedPart& stated, Move earlier, Part& part) const;
  [[nodiscard]] std::string cannot(const Part& part, std::string_view verb,
                                   const std::string& amount) const;
  std::string find_amount(const StatedPart& stated, Part& part);
  std::string play_parts(const StatedMove& stated, std::vector<Part>& parts);
  std::string play_position(const std::vector<StatedNumber>& after, std::vector<Part>& parts);
  bool leaves(const std::vector<StatedNumber>& after, Move move);
  [[nodiscard]] std::vector<StatedNumber> key_of(const StatedMove& stated) const;
  StatedMove describe(Move move, const StatedMove& like);

  unsigned index_base_;
  bool any_order_;
  const Game* game_ = nullptr;
  Position position_;
  std::vector<Uint128> target_;
  std::vector<Uint128> reached_;
  std::vector<Pile> middle_;  // the middle pieces of the last split that was played
};

}  // namespace nimsum
