#pragma once

#include <memory>

#include "io/answers/answers.h"

namespace nimsum {

// Supplies the claims that answers make about the games of a batch. Each thread has its own source.
class ClaimSource {
 public:
  virtual ~ClaimSource() = default;

  // Begins a batch, in the ordered step. Returns false if some of its answers are not read yet.
  virtual bool start(const Batch& /*batch*/) { return true; }

  // The total size of the answers read so far for this batch.
  [[nodiscard]] virtual std::size_t answer_bytes() const { return 0; }

  // Returns how many games at the start of the slice have their answers available, waiting for at
  // least one. May throw GameError.
  virtual std::size_t ready(const Slice& slice) { return slice.run.games; }
  // Whether some of the batch's answers are not read yet, so that a later `ready` may block.
  [[nodiscard]] virtual bool about_to_wait() const { return false; }
  // Skips the answer that belongs to a bad record.
  virtual void skip(const Batch& /*batch*/, std::size_t /*game*/) {}

  // Returns true only if the game has one answer, which states this verdict and nothing else. The
  // caller then need not call `read`.
  [[nodiscard]] virtual bool states_only(std::size_t /*game*/, Verdict /*verdict*/) const {
    return false;
  }

  // Reads the first answer to a game of the batch into `claim`, which must be clear. May throw
  // GameError.
  virtual void read(const Batch& batch, std::size_t game, const Question& question,
                    Claim& claim) = 0;
  // Reads the next answer to the same game. Returns false if there is none.
  virtual bool read_next(const Question& question, Claim& claim) = 0;

  // Throws Error if the file of answers may have changed while it was being read.
  virtual void confirm() {}

  // Returns the fields of the last answer, or null if it has no record of its own.
  [[nodiscard]] virtual const Fields* fields() const { return nullptr; }

  // Whether an answer that failed grading is in fact the text that `solve` writes for game `i`.
  // Throws GameError if that text also stands for the opposite verdict.
  virtual bool is_solvers_text(Solution& /*solution*/, std::size_t /*i*/, const Claim& /*claim*/) {
    return false;
  }
};

// The arguments of these factories must outlive the returned object. `file` is the name of the
// games' input.
std::unique_ptr<ClaimSource> from_own_records(const AnswerStyle& style, const FieldPath* answer);
std::unique_ptr<ClaimSource> paired_in_order(Answers& answers, const AnswerStyle& style,
                                             const std::string& file);
std::unique_ptr<ClaimSource> joined_by_id(Answers& answers);

}  // namespace nimsum
