#pragma once

#include "io/batch/batch.h"

namespace nimsum {

// A game as an answer to it sees it: all but its solution.
struct Question {
  const Game* game = nullptr;  // null, like the run, for a bad record
  const Run* run = nullptr;
  std::size_t index = 0;  // in the run
  std::uint64_t case_number = 0;
  std::string_view id;  // as JSON
  std::string_view file;
  std::optional<std::string_view> ending;  // what follows its result in text, if a script says
  unsigned index_base = 1;                 // for piles that an explanation names

  [[nodiscard]] std::size_t piles() const { return run == nullptr ? 0 : run->extent(index).count; }
  // A bound on how many piles a stated split may add.
  [[nodiscard]] std::size_t most_new_piles() const {
    return game != nullptr && game->rules().any_pieces ? kMostListedMoves : 1;
  }
  [[nodiscard]] bool splits() const { return game != nullptr && game->rules().splits; }
};

// For text that is read for its shape alone.
inline constexpr Question kAnyQuestion;

// `i` counts within the segment, and `file` holds the games.
Question question_for(const Batch& batch, const Segment& segment, std::size_t i,
                      std::string_view file);

// Some templates leave open where one answer ends and the next begins. A judge's checker then reads
// as much as the right answer would have, and so does nimsum. These two serve only that: what an
// answer says is read from its text alone. Both give nothing for a bad record, or a game past a
// limit.
std::optional<Verdict> true_verdict(const Question& question);
std::optional<Uint128> count_winning_moves(const Question& question);

}  // namespace nimsum
