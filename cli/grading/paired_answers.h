#pragma once

#include "cli/grading/answers.h"
#include "io/batch/text_column.h"
#include "io/style/text_speller.h"

namespace nimsum {

Question question_for(const Batch& batch, const Segment& segment, std::size_t i,
                      std::string_view file);

// One thread's share of a file of answers: those to its batch, and what they claim.
class PairedAnswers {
 public:
  // `file` holds the games. All three outlive this.
  PairedAnswers(Answers& answers, const GradePlan& plan, const std::string& file);

  // Begins a batch, and takes the answers that have arrived.
  void start(const Batch& batch);

  // Waits for the answer to this game of the batch, and takes any more that have arrived.
  void wait_for(const Batch& batch, std::size_t game) { pair(batch, game + 1); }

  // How many of the batch's first games have their answer.
  [[nodiscard]] std::size_t paired() const { return paired_; }

  // Throws GameError if the flags spell this game's results so that they cannot be read back.
  void check_spelling(const Game& game) const;

  void read(std::size_t game, const Question& question, Claim& claim);

  // Whether an answer that has failed is, after all, the very text that `solve` writes. Throws
  // GameError if that text also stands for the other verdict.
  bool is_solvers_text(Solution& solution, std::size_t i, const Claim& claim);

 private:
  void pair(const Batch& batch, std::size_t least);

  Answers& answers_;
  const GradePlan& plan_;
  const std::string& file_;
  TextColumn texts_;
  std::size_t paired_ = 0;
  std::size_t segment_ = 0;  // of the next game to pair
  std::unique_ptr<AnswerParser> parser_;
  TextSpeller speller_;
  Bytes solvers_text_;
};

}  // namespace nimsum
