#pragma once

#include <memory>

#include "io/answers/answers.h"

namespace nimsum {

// One thread's way to what is claimed about the games of its batch.
class ClaimSource {
 public:
  virtual ~ClaimSource() = default;

  // Begins a batch, in its turn. False if answers are still to arrive.
  virtual bool start(const Batch& /*batch*/) { return true; }

  // The size of the answers that it has taken for the batch.
  [[nodiscard]] virtual std::size_t taken_bytes() const { return 0; }

  // How many of the slice's first games can be read now: at least one. May throw GameError.
  virtual std::size_t ready(const Slice& slice) { return slice.run.games; }
  // Whether the game after those has no answer yet.
  [[nodiscard]] virtual bool about_to_wait() const { return false; }
  // Passes over the answer to a bad record.
  virtual void skip(const Batch& /*batch*/, std::size_t /*game*/) {}

  // True only if the game's one answer is this verdict and nothing else. It then needs no `read`.
  [[nodiscard]] virtual bool states_only(std::size_t /*game*/, Verdict /*verdict*/) const {
    return false;
  }

  // Reads the first answer to a game of the batch, into a clear claim. May throw GameError.
  virtual void read(const Batch& batch, std::size_t game, const Question& question,
                    Claim& claim) = 0;
  // The same for its next answer, if it has another.
  virtual bool read_next(const Question& question, Claim& claim) = 0;

  // Throws Error if what was read may not be what the file held at first.
  virtual void confirm() {}

  // Those of the last answer, if it has a record of its own.
  [[nodiscard]] virtual const Fields* fields() const { return nullptr; }

  // Whether an answer that has failed is, after all, the very text that `solve` writes. Throws
  // GameError if that text also stands for the other verdict.
  virtual bool is_solvers_text(Solution& /*solution*/, std::size_t /*i*/, const Claim& /*claim*/) {
    return false;
  }
};

// The arguments of these outlive the result. `file` holds the games.
std::unique_ptr<ClaimSource> from_own_records(const AnswerStyle& style, const FieldPath* answer);
std::unique_ptr<ClaimSource> paired_in_order(Answers& answers, const AnswerStyle& style,
                                             const std::string& file);
std::unique_ptr<ClaimSource> joined_by_id(Answers& answers);

}  // namespace nimsum
