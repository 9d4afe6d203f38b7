// A fast path gives the same results as its plain twin, so no result can show that it ran. These
// counts let the tests see it.
#pragma once

#include <array>
#include <cstdint>

namespace nimsum {

enum class FastPath : std::uint8_t {
  verdict_kernel,
  first_move_kernel,
  move_list_kernel,
  take_bitsets,   // for a window of a Grundy table
  guessed_block,  // decoded before its turn to be cut
  framed_ahead,   // games that were framed before their turn
  mapping,
  tokenizer,
  list_tokenizer,
  lexed_line,      // one that the list tokenizer has declined
  plain_spelling,  // of a block that is validated
  usual_games,     // validated a game at a time
  games_in_place,  // solved among the numbers that they were decoded with
  nim_digest,
  line_breaks,
  long_line,
  byte_search,
  word_search,
  unescape,
  csv_marks,
  json_brackets,
  plain_list,
  plain_cell,     // of digits alone
  plain_cells,    // a row of those
  plain_numbers,  // a list inside a string or a cell
  json_pattern,
  known_rule,   // that a record spells as an earlier one did
  rule_groups,  // mixed games, sorted by their rules
  row_kernel,
  default_answer,  // an answer as `solve` spells it without flags
  known_verdict,   // spelled as an earlier answer was
  plain_lines,     // of answers, cut in bulk
  solvers_answer,  // an answer that is the solver's own verdict and move
  none,
};

// How often this thread has taken the path.
inline std::uint64_t& times_taken(FastPath path) {
  static thread_local std::array<std::uint64_t, static_cast<std::size_t>(FastPath::none)> counts{};
  return counts[static_cast<std::size_t>(path)];
}

// Counts the path if it is `taken`, and passes that on.
inline bool count_use(FastPath path, bool taken = true) {
  times_taken(path) += taken ? 1 : 0;
  return taken;
}

}  // namespace nimsum
