// User-supplied regular expressions that capture a move in named groups.
#pragma once

#include "io/output/answer_style.h"

namespace nimsum {

// Throws Error if the pattern is invalid, has a group with an unknown name, or has none of the
// groups `take`, `left` and `after`.
Regex compile_move_regex(std::string_view pattern, bool case_sensitive);

// Adds the values that a match captured to `move`. Returns false if one of them is not a number, or
// if nothing was captured.
bool add_matched_move(const Regex& regex, const Regex::Match& match, const Question& question,
                      unsigned index_base, StatedMove& move);

}  // namespace nimsum
