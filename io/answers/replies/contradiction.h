#pragma once

#include "core/grade/move_reader.h"
#include "io/spelling/answer_style.h"

namespace nimsum {

// Tells whether a reply says elsewhere something other than a claim, however each is worded.
class Contradiction {
 public:
  // The claim and the question's game outlive this.
  Contradiction(const Claim& claim, const Question& question, unsigned index_base);
  Contradiction(const Contradiction&) = delete;
  Contradiction& operator=(const Contradiction&) = delete;

  bool by(const Claim& other);

 private:
  // The parts of a legal move, and none of any other.
  std::vector<Part> played(const StatedMove& move);

  const Claim& claim_;
  bool order_matters_;
  Buffer<Pile> piles_;
  MoveReader moves_;
  std::vector<Part> own_;
};

}  // namespace nimsum
