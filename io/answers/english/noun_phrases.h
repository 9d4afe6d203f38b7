#pragma once

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// Makes one token of each name of a pile ("the second heap", "the pile of 7"), each list of numbers
// and each calculation.
void join_noun_phrases(Sentence& sentence, Board& board);

}  // namespace nimsum::english
