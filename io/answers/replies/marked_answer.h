#pragma once

#include <string_view>

#include "io/spelling/answer_style.h"

namespace nimsum {

// `boxed`, `fence`, or a text in which {} stands for the answer. Throws Error.
AnswerMarks parse_answer_marks(std::string_view text);

// What a pair of marks encloses, and where the marks begin and end.
struct Marked {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Finds none if the last is left open: the reply was then cut off, and an earlier answer may have
// been given up.
void find_marked_answers(std::string_view reply, const AnswerMarks& marks, Simd simd,
                         std::vector<Marked>& all);

// Whether the last two differ, and are joined by "or".
bool offers_either(std::string_view reply, std::span<const Marked> all);

// The last of a reply's own marks for its answer, such as "Final answer:" or a box, with what it
// holds. Empty if there is none.
std::string_view last_own_mark(std::string_view reply, Simd simd);

}  // namespace nimsum
