#pragma once

#include "core/grade/claim.h"
#include "io/base/regex.h"
#include "io/spelling/style.h"

namespace nimsum {

// Which of several moves in free text counts. Under `only`, two that differ are unreadable.
enum class Match : std::uint8_t { last, first, only };

// The marks around the part of a reply that counts.
struct AnswerMarks {
  enum class Kind : std::uint8_t { text, boxed, fence };

  Kind kind = Kind::text;
  std::string before;
  std::string after;
};

struct AnswerStyle {
  Style style;
  bool show_given = false;  // otherwise the columns of a text answer are told by their looks
  bool move_format_given = false;
  std::vector<Regex> move_regexes;
  std::optional<AnswerMarks> answer_in;
  bool case_sensitive = false;
  Match match = Match::last;
  bool keeps_text = false;  // a claim holds the text that it was read from
  // As a judge reads: a line break is just white space, which stands exactly where the templates
  // have it, and numbers are plain digits.
  bool tokens = false;
  Simd simd = best_simd();

  // Whether flags say how a move is written. A win without one then fails.
  [[nodiscard]] bool has_move_pattern() const { return move_format_given || !move_regexes.empty(); }
};

// The game that an answer is to, as far as reading the answer needs it.
struct Question {
  const Game* game = nullptr;  // null for a bad record
  const Run* run = nullptr;
  std::size_t index = 0;  // in the run
  std::uint64_t case_number = 0;
  std::string_view id;  // as JSON
  std::string_view file;
  std::optional<std::string_view> ending;  // what follows its result in text, if a script says

  [[nodiscard]] std::size_t piles() const { return run == nullptr ? 0 : run->extent(index).count; }
  // A bound on how many piles a stated split may add.
  [[nodiscard]] std::size_t most_new_piles() const {
    return game != nullptr && game->rules().any_pieces ? kMostListedMoves : 1;
  }
  [[nodiscard]] bool splits() const { return game != nullptr && game->rules().splits; }
};

}  // namespace nimsum
