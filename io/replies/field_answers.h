// Answers in JSON and CSV.
#pragma once

#include "io/json/json_parser.h"
#include "io/records/fields.h"
#include "io/style/answer_style.h"

namespace nimsum {

// Turns the fields of an answer into what it claims. No answer makes it throw.
class FieldAnswerReader {
 public:
  // The style outlives the reader.
  explicit FieldAnswerReader(const AnswerStyle& style) : style_(style) {}

  // A record of an answers file.
  void read_record(const Fields& fields, const Question& question, Claim& claim);

  // The `answer` of a game's own record: an object of fields, or a reply in prose.
  void read_answer(Value answer, const Question& question, Claim& claim);

  [[nodiscard]] const FieldPaths& paths() const { return paths_; }

 private:
  // These throw UnreadableField, or BadRecord for a key that is there twice.
  void read_fields(const Fields& fields, const Question& question, Claim& claim);
  void read_inner_answer(Value answer, const Question& question, Claim& claim);
  bool read_quoted_object(std::string_view text, const Question& question, Claim& claim);
  void read_value(Field field, Value value, const Question& question, Claim& claim);
  void read_move(Value value, StatedMove& move);
  void read_part_value(Field field, Value value, StatedPart& part);
  StatedNumber number_in(Value value, Field field);

  template <class Read>
  static void read_or_give_up(Claim& claim, Read read);

  const AnswerStyle& style_;
  FieldPaths paths_ = FieldPaths::of_answers();
  bool inside_quoted_object_ = false;
  JsonParser parser_;
  Bytes scratch_;
};

}  // namespace nimsum
