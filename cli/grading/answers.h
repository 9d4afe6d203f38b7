#pragma once

#include <memory>
#include <string>

#include "cli/grading/grading.h"

namespace nimsum {

// An open file of answers, whose errors say its name.
class Answers {
 public:
  Answers(const std::string& path, const GradePlan& plan, const Job& job);

  // The text of the next answer, which lasts until the next call. Empty if none is left.
  std::string_view next(const Question& question);

  // Takes what is left, and counts up to `most` answers in it.
  std::uint64_t count_rest(std::uint64_t most);

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const { return file_->make_parser(); }

 private:
  template <class Step>
  auto naming_errors(Step step) const;

  std::string name_;
  std::unique_ptr<Input> input_;
  std::unique_ptr<Dialect> dialect_;
  std::unique_ptr<AnswerFile> file_;
};

}  // namespace nimsum
