// Finding the part of a reply that counts: past its thoughts, between marks, or in an object.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "io/base/bytes.h"
#include "io/output/answer_style.h"

namespace nimsum {

// A reply without its blocks of thought and its end-of-turn tokens, and without all before a
// closing mark that nothing opened. It may lie in `scratch`. Nothing if a block is never closed.
std::optional<std::string_view> without_thoughts(std::string_view reply, const AnswerStyle& style,
                                                 Bytes& scratch);

// A text as LaTeX would set it, but for its fonts, the width of its spaces and the size of its
// brackets.
std::string without_typesetting(std::string_view text);

// `boxed`, `fence`, or a text in which {} stands for the answer. Throws Error.
AnswerMarks parse_answer_marks(std::string_view text);

// What a pair of marks encloses, and where the marks begin and end.
struct Marked {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Finds none if the last is left open: the reply was then cut off, and an earlier answer may have
// been given up. An empty box is passed over.
void find_marked_answers(std::string_view reply, const AnswerMarks& marks, Simd simd,
                         std::vector<Marked>& all);

// Whether the last two differ, and are joined by "or".
bool offers_either(std::string_view reply, std::span<const Marked> all);

// A reply's own marks for its answer, such as "Final answer:" or a box, each with what it holds.
std::vector<std::string_view> own_marks(std::string_view reply, Simd simd);

// An object inside the text of a reply, in JSON or as Python prints it.
struct QuotedObject {
  enum class Kind : std::uint8_t {
    none,
    answer,   // it has lines of its own, is in a code fence, or is at the end
    mention,  // it is in the middle of prose
    unclosed,
    list,  // of objects or strings
  };

  Kind kind = Kind::none;
  std::string_view text;
  std::vector<std::string_view> earlier;
  std::string_view rest;  // what the reply goes on to say
};

// The last one.
QuotedObject find_object(std::string_view reply);

// Respells Python's quotes, True, False and None.
void append_as_json(Bytes& out, std::string_view object);

}  // namespace nimsum
