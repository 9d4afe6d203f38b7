#pragma once

#include <array>
#include <string>
#include <vector>

#include "io/output/matcher.h"
#include "io/output/style.h"

namespace nimsum {

// The lines that an answer in text may be: the two templates, or the columns that `solve` writes.
class AnswerForms {
 public:
  // The style outlives this.
  explicit AnswerForms(const AnswerStyle& style);

  // Reads a text that is one answer.
  bool read(std::string_view text, const Question& question, Claim& claim);

  // Whether `read` has found this text to state the verdict and nothing else, for any game.
  [[nodiscard]] bool is_known_as(std::string_view text, Verdict verdict) const {
    return !text.empty() && text == known_[static_cast<std::size_t>(verdict)];
  }

  // The end of the answer that the text begins with, or 0.
  std::size_t end_of_answer(std::string_view text, const Question& question, Claim& scratch) const;

  // Whether a line looks like the first of an answer to some game.
  [[nodiscard]] bool could_begin_with(std::string_view line) const;

 private:
  struct Form {
    Verdict verdict;
    Template line;
    bool guesses_after = false;  // nobody said that the last column is a position
  };

  bool match(const Form& form, const Question& question, Matcher& matcher, Claim& claim) const;

  const AnswerStyle& style_;
  std::vector<Form> forms_;
  std::vector<Form> first_lines_;
  // For each verdict, the last short text that stated it in fixed words, as it does for any game.
  std::array<std::string, 2> known_;
};

// Why results that are spelled by this line could not be read back, or nothing if they can. The
// style gives the spelling of moves.
std::string why_ambiguous(const Template& line, const Style& style, const Game& game);

}  // namespace nimsum
