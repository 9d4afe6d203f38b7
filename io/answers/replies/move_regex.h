// Moves that --move-regex finds.
#pragma once

#include "io/output/answer_style.h"

namespace nimsum {

// Throws Error for a bad pattern, or one whose groups make no move.
Regex compile_move_regex(std::string_view pattern, bool case_sensitive);

// Adds what the groups of a match hold. False if one of them is no number.
bool add_matched_move(const Regex& regex, const Regex::Match& match, const Question& question,
                      unsigned index_base, StatedMove& move);

}  // namespace nimsum
