// Some templates leave open where one answer ends and the next begins. A judge's checker then reads
// as much as the right answer would have, and so does nimsum. Only the end of an answer is chosen
// this way: what it says is still read from the text alone.
#pragma once

#include <optional>

#include "io/spelling/answer_style.h"

namespace nimsum {

// Both give nothing for a bad record, or a game past a limit.
std::optional<Verdict> true_verdict(const Question& question);
std::optional<Wide> count_winning_moves(const Question& question);

}  // namespace nimsum
