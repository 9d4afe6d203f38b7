// Counters of how often each fast path runs. A fast path produces the same results as the general
// code that it replaces, so tests need these counters to confirm that it ran.
#pragma once

#include <array>
#include <cstdint>

namespace nimsum {

enum class FastPath : std::uint8_t {
  verdict_kernel,
  first_move_kernel,
  move_list_kernel,
  take_bitsets,      // part of a Grundy table was computed with bit sets
  speculated_block,  // a block was read speculatively, before its ordered step
  framed_ahead,      // numbers were split into games before the ordered step
  mapping,
  tokenizer,
  list_tokenizer,
  lexed_line,            // the list tokenizer passed a line on to the general lexer
  strict_syntax_kernel,  // validation checked the syntax of a block with a kernel
  usual_games,           // validation checked whole games, instead of each value in turn
  games_in_place,        // games were solved in the decoder's buffer, without a copy
  nim_digest,
  line_breaks,
  long_line,
  byte_search,
  word_search,
  unescape,
  csv_marks,
  json_brackets,
  plain_list,
  plain_cell,     // a table cell held only digits
  plain_cells,    // several adjacent cells held only digits
  plain_numbers,  // a string or cell held a list of bare numbers
  json_pattern,
  known_rule,   // a record named the same rule as an earlier record
  rule_groups,  // games with different rules were grouped by rule
  row_kernel,
  default_answer,  // an answer was in the solver's default output format
  known_verdict,   // an answer stated its verdict exactly as an earlier answer did
  answer_lines,    // lines of an answer file were split in bulk
  solvers_answer,  // an answer matched the solver's own verdict and move
  none,
};

// Returns the calling thread's counter for `path`.
inline std::uint64_t& times_taken(FastPath path) {
  static thread_local std::array<std::uint64_t, static_cast<std::size_t>(FastPath::none)> counts{};
  return counts[static_cast<std::size_t>(path)];
}

// Increments the counter for `path` if `taken` is true. Returns `taken`.
inline bool count_use(FastPath path, bool taken = true) {
  times_taken(path) += taken ? 1 : 0;
  return taken;
}

}  // namespace nimsum
