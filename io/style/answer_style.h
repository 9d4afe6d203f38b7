#pragma once

#include "core/grade/claim.h"
#include "io/style/style.h"

namespace nimsum {

struct AnswerStyle {
  Style style;
  bool show_given = false;  // otherwise the columns of a text answer are told by their looks
  bool case_sensitive = false;
  bool match_first = false;
  bool free_text_needs_move = false;
  // As a judge reads: a line break is just white space, which stands exactly where the templates
  // have it, and numbers are plain digits.
  bool tokens = false;
  Simd simd = best_simd();
};

// The game that an answer is to, as far as reading the answer needs it.
struct Question {
  const Game* game = nullptr;  // null for a bad record
  const Run* run = nullptr;
  std::size_t index = 0;  // in the run
  std::uint64_t case_number = 0;
  std::string_view id;  // as JSON
  std::string_view file;

  [[nodiscard]] std::size_t piles() const { return run == nullptr ? 0 : run->extent(index).count; }
  [[nodiscard]] bool splits() const { return game != nullptr && game->traits().splits; }
};

}  // namespace nimsum
