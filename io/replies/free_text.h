#pragma once

#include "io/style/answer_style.h"

namespace nimsum {

// Finds the move in prose, or else the verdict, in time linear in the text.
void read_free_text(const AnswerStyle& style, const Question& question, std::string_view text,
                    Claim& claim);

}  // namespace nimsum
