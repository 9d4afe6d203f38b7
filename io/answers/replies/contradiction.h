#pragma once

#include <algorithm>

#include "core/grade/move_reader.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Tells whether a reply says elsewhere something other than a claim, however each is worded.
class Contradiction {
 public:
  // The claim and the question's game outlive this.
  Contradiction(const Claim& claim, const Question& question, unsigned index_base)
      : claim_(claim),
        order_matters_(question.game->rules().order_matters),
        moves_(index_base, false) {
    moves_.set_game(*question.game, question.run->widened(question.index, piles_));
    own_ = played(claim.move);
  }

  Contradiction(const Contradiction&) = delete;
  Contradiction& operator=(const Contradiction&) = delete;

  bool by(const Claim& other) {
    if (!other.unreadable.empty()) return false;
    if (claim_.verdict && other.verdict && claim_.verdict != other.verdict) return true;
    if (claim_.move.empty() || other.move.empty()) return false;
    // Of equal piles, either may have been meant.
    const auto same = [this](const Part& a, const Part& b) {
      return (a.pile == b.pile || !order_matters_) && a.size == b.size && a.left == b.left &&
             a.split == b.split;
    };
    return !std::ranges::equal(own_, played(other.move), same);
  }

 private:
  // The parts of a legal move, and none of any other.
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
