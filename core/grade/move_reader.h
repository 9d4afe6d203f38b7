#pragma once

#include <string>
#include <vector>

#include "core/grade/claim.h"
#include "core/model/game.h"

namespace nimsum {

// Relates stated moves to the real ones of a position.
class MoveReader {
 public:
  MoveReader(unsigned index_base, bool any_order)
      : index_base_(index_base), any_order_(any_order) {}

  // Both must last while they are read.
  void set_game(const Game& game, const Position& position);

  [[nodiscard]] bool names_piles_and_amounts(const StatedMove& stated) const;
  // Whether it can be played: parts may name a pile by its size, or a position may stand for them.
  [[nodiscard]] bool is_playable(const StatedMove& stated) const;
  // Whether only one move can fit it.
  [[nodiscard]] bool is_unambiguous(const StatedMove& stated) const;
  [[nodiscard]] bool is_on_several_piles(const StatedMove& stated) const;
  // Whether all that is stated is true of the move.
  bool fits(const StatedMove& stated, Move move);
  // Whether the stated moves are these, in any order.
  bool same_moves(const std::vector<StatedMove>& stated, const MoveList& moves);

  // Makes a legal move of a playable one, or gives the reason why it is illegal.
  std::string play(const StatedMove& stated, std::vector<Part>& parts);
  // What a stated move gets wrong about the legal move that it stands for.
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
  std::vector<Pile> middle_;  // of the last split that was played
};

}  // namespace nimsum
