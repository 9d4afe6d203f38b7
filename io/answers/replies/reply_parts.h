// Functions that find the part of a reply to grade: the text outside the model's thoughts, between
// answer markers, or in a JSON object.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "io/base/bytes.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Returns the reply without its thoughts (such as <think>...</think>) and end-of-turn tokens. An
// unmatched closing marker removes everything before it. Returns nullopt if a thought is never
// closed. The result may point into `scratch`.
std::optional<std::string_view> without_thoughts(std::string_view reply, const AnswerStyle& style,
                                                 Bytes& scratch);

// Returns the text without LaTeX's font and bracket-size commands, and with its spacing commands
// replaced by spaces. For example, "\mathbf{1,\,4}" becomes "1, 4".
std::string without_typesetting(std::string_view text);

// Parses "boxed", "fence", or a text in which {} stands for the answer. Throws Error for any other.
AnswerMarks parse_answer_marks(std::string_view text);

// A marked answer: the text between a pair of markers. The offsets include the markers themselves.
struct Marked {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Fills `all` with the reply's marked answers, skipping empty boxes. It finds none if the last one
// is not closed, because the reply was then cut off and may have abandoned its earlier answers.
void find_marked_answers(std::string_view reply, const AnswerMarks& marks, Simd simd,
                         std::vector<Marked>& all);

// Whether the last two marked answers differ and are joined by "or".
bool offers_either(std::string_view reply, std::span<const Marked> all);

// Returns each common answer marker in the reply, such as "Final answer:" or a box, together with
// the text that it introduces.
std::vector<std::string_view> find_common_markers(std::string_view reply, Simd simd);

// An object inside the text of a reply, written as JSON or as a Python dictionary.
struct QuotedObject {
  enum class Kind : std::uint8_t {
    none,
    answer,   // it has lines of its own, is in a code fence, or is at the end
    mention,  // it is in the middle of prose
    unclosed,
    list,  // a list of objects or strings, instead of one object
  };

  Kind kind = Kind::none;
  std::string_view text;
  std::vector<std::string_view> earlier;  // the objects before this one
  std::string_view rest;  // the text after it, if it is fenced or on lines of its own
};

// Returns the last object in the reply. Its kind is `none` if there is no object.
QuotedObject find_object(std::string_view reply);

// Appends the object as JSON, converting Python's single quotes, True, False and None.
void append_as_json(Bytes& out, std::string_view object);

}  // namespace nimsum
