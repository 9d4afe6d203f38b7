#pragma once

#include <optional>
#include <string_view>

#include "io/spelling/answer_style.h"

namespace nimsum {

// `boxed`, `fence`, or a text in which {} stands for the answer. Throws Error.
AnswerMarks parse_answer_marks(std::string_view text);

// What the last such marks enclose. Nothing if there are none, or the last is left open: the reply
// was then cut off, and an earlier answer may have been given up.
std::optional<std::string_view> marked_answer(std::string_view reply, const AnswerMarks& marks,
                                              Simd simd);

}  // namespace nimsum
