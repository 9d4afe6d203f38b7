#pragma once

#include "io/answers/replies/field_answers.h"
#include "io/formats/json/json_parser.h"
#include "io/output/answer_forms.h"

namespace nimsum {

// Reads a reply in exact mode, where the whole text must be a single answer. It neither searches
// nor parses English, so it cannot overlook a surrounding word, as in "not 1 4 5".
class ExactReader {
 public:
  // `style` must outlive the reader.
  explicit ExactReader(const AnswerStyle& style)
      : style_(style), templates_(style), fields_(style) {}

  // `claim` must be empty on entry. It is marked unreadable if the text is not exactly one answer.
  void read(std::string_view text, const Question& question, Claim& claim);
  void read_object(Value object, const Question& question, Claim& claim);

 private:
  bool read_verbatim(std::string_view text, const Question& question, Claim& claim);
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
