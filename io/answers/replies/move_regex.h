// User-supplied regular expressions that capture a move in named groups.
#pragma once

#include "io/output/answer_style.h"

namespace nimsum {

// Throws Error if the pattern is invalid, has an unknown group, or has no group take, left or
// after.
Regex compile_move_regex(std::string_view pattern, bool case_sensitive);

// Adds the values that a match captured to `move`. Returns false if one of them is not a number, or
// if nothing was captured.
bool add_matched_move(const Regex& regex, const Regex::Match& match, const Question& question,
                      unsigned index_base, StatedMove& move);

}  // namespace nimsum
