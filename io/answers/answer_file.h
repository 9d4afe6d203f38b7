#pragma once

#include <memory>
#include <optional>

#include "io/answers/answer_parser.h"
#include "io/stream/input.h"

namespace nimsum {

// Answers in the order of the games. Damaged contents give unreadable answers; only a failed read
// throws, or damage that the input does not tolerate.
class AnswerFile {
 public:
  virtual ~AnswerFile() = default;

  // Serial. The text of the next answer, which lasts until the next call; empty if none is left.
  virtual std::string_view next(const Question& question) = 0;
  [[nodiscard]] virtual std::unique_ptr<AnswerParser> make_parser() const = 0;

  // Takes what is left, and counts up to `most` answers in it.
  std::uint64_t count_rest(std::uint64_t most);
};

// Stands for an answer that could not even be cut out. No parser can read it.
inline constexpr std::string_view kDamagedAnswer{"\0", 1};

// Tells text, JSON and CSV apart, unless it must be text. The style outlives the file.
std::unique_ptr<AnswerFile> open_answers(Input input, const AnswerStyle& style, bool only_text);
std::unique_ptr<AnswerFile> make_text_answers(Input input, const AnswerStyle& style);

// Throws if the input failed for another reason than its contents.
void throw_if_unreadable(const Input& input);

}  // namespace nimsum
