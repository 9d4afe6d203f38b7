#pragma once

#include "io/batch/batch.h"

namespace nimsum {

// Everything that is known about a game apart from its solution. Answers are read against a
// Question, so that parsing cannot depend on the right answer by accident.
struct Question {
  const Game* game = nullptr;  // null for a bad record, as is `run`
  const Run* run = nullptr;
  std::size_t index = 0;  // the game's index in `run`
  std::uint64_t case_number = 0;
  std::string_view id;  // as JSON text
  std::string_view file;
  std::optional<std::string_view> ending;  // a script's replacement for the result's newline
  unsigned index_base = 1;                 // the number of the first pile in an explanation

  [[nodiscard]] std::size_t piles() const { return run == nullptr ? 0 : run->extent(index).count; }
  // The most piles that a split stated in an answer may add.
  [[nodiscard]] std::size_t most_new_piles() const {
    return game != nullptr && game->rules().any_pieces ? kMostListedMoves : 1;
  }
  [[nodiscard]] bool splits() const { return game != nullptr && game->rules().splits; }
};

// A placeholder for matching the syntax of an answer when there is no particular game.
inline constexpr Question kAnyQuestion;

// Returns the question for game `i` of the segment. `file` is the name of the input.
Question question_for(const Batch& batch, const Segment& segment, std::size_t i,
                      std::string_view file);

// With some templates it is ambiguous where one answer ends and the next begins. A judge's checker
// then reads as much text as the right answer would have, and so does nimsum. The functions below
// solve the game for that purpose only: what an answer claims is still read from its text alone.
// They return nullopt for a bad record, or for a game that exceeds a limit.
std::optional<Verdict> true_verdict(const Question& question);
std::optional<Uint128> count_winning_moves(const Question& question);

}  // namespace nimsum
