#pragma once

#include "io/answers/replies/field_answers.h"
#include "io/formats/json/json_parser.h"
#include "io/output/answer_forms.h"

namespace nimsum {

// Reads a text that is one answer and nothing else, for --exact. It searches for nothing and knows
// no English, so no word around an answer can be overlooked.
class ExactReader {
 public:
  // The style outlives the reader.
  explicit ExactReader(const AnswerStyle& style)
      : style_(style), templates_(style), fields_(style) {}

  // The claim starts out clear.
  void read(std::string_view text, const Question& question, Claim& claim);
  void read_object(Value object, const Question& question, Claim& claim);

 private:
  bool read_as_it_stands(std::string_view text, const Question& question, Claim& claim);
  bool read_move(const Template& format, std::string_view text, const Question& question,
                 Claim& claim) const;
  bool read_move(const Regex& regex, std::string_view text, const Question& question, Claim& claim);
  bool read_position(std::string_view text, const Question& question, Claim& claim) const;

  const AnswerStyle& style_;
  AnswerForms templates_;
  FieldAnswerReader fields_;
  FieldPaths members_ = reply_object_fields(style_.style.show);
  JsonParser parser_;
  Regex::Match match_;
  Bytes json_;
};

}  // namespace nimsum
