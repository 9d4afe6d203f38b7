#pragma once

#include <algorithm>

#include "core/grade/move_reader.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Checks whether other statements in a reply contradict a claim. Moves are compared by their
// effect, not by their wording.
class Contradiction {
 public:
  // `claim` and the question's game must outlive this object.
  Contradiction(const Claim& claim, const Question& question, unsigned index_base)
      : claim_(claim),
        order_matters_(question.game->rules().order_matters),
        moves_(index_base, false) {
    moves_.set_game(*question.game, question.run->widened(question.index, piles_));
    own_ = played(claim.move);
  }

  Contradiction(const Contradiction&) = delete;
  Contradiction& operator=(const Contradiction&) = delete;

  // Whether `other` gives a different verdict or move. An unreadable claim contradicts nothing.
  bool by(const Claim& other) {
    if (!other.unreadable.empty()) return false;
    if (claim_.verdict && other.verdict && claim_.verdict != other.verdict) return true;
    if (claim_.move.empty() || other.move.empty()) return false;
    // Piles of equal size are interchangeable, unless the game depends on pile order.
    const auto same = [this](const Part& a, const Part& b) {
      return (a.pile == b.pile || !order_matters_) && a.size == b.size && a.left == b.left &&
             a.split == b.split;
    };
    return !std::ranges::equal(own_, played(other.move), same);
  }

 private:
  // Returns the parts of the move, or an empty list if it is incomplete or illegal.
  std::vector<Part> played(const StatedMove& move) {
    std::vector<Part> parts;
    if (move.empty() || !moves_.is_playable(move) || !moves_.play(move, parts).empty())
      parts.clear();
    return parts;
  }

  const Claim& claim_;
  bool order_matters_;
  Buffer<Pile> piles_;
  MoveReader moves_;
  std::vector<Part> own_;
};

}  // namespace nimsum
