#pragma once

#include <array>
#include <string>
#include <vector>

#include "io/output/matcher.h"
#include "io/output/style.h"

namespace nimsum {

// Matches a text answer against the forms that it may have: the win and lose templates, or the
// tab-separated columns that `solve` writes.
class AnswerForms {
 public:
  // `style` must outlive this object.
  explicit AnswerForms(const AnswerStyle& style);

  // Parses `text`, all of which must be one answer, into `claim`. Returns false if no form matches.
  bool read(std::string_view text, const Question& question, Claim& claim);

  // Whether an earlier `read` found that this text states `verdict` and nothing else, for any game.
  [[nodiscard]] bool is_known_as(std::string_view text, Verdict verdict) const {
    return !text.empty() && text == known_[static_cast<std::size_t>(verdict)];
  }

  // Returns the length of the answer at the start of `text`, or 0 if no form matches.
  std::size_t end_of_answer(std::string_view text, const Question& question, Claim& scratch) const;

  // Whether `line` could be the first line of an answer to some game.
  [[nodiscard]] bool could_begin_with(std::string_view line) const;

 private:
  struct Form {
    Verdict verdict;
    Template line;
    // The last column is only assumed to be the position after the move.
    bool assumes_after = false;
  };

  bool match(const Form& form, const Question& question, Matcher& matcher, Claim& claim) const;

  const AnswerStyle& style_;
  std::vector<Form> forms_;
  std::vector<Form> first_lines_;
  // For each verdict, the last short text that matched by literal text alone. Such a text means the
  // same for every game, so it need not be matched again.
  std::array<std::string, 2> known_;
};

// Returns why results written with the template `line` could not be read back unambiguously, or an
// empty string if they can. `style` supplies the move format and separator.
std::string why_ambiguous(const Template& line, const Style& style, const Game& game);

}  // namespace nimsum
