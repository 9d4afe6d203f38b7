#pragma once

#include <functional>

#include "io/answers/replies/answer_fields.h"
#include "io/formats/common/fields.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Turns the members of an answer object, or the cells of a row, into a Claim. It skips the field
// `answer`, which holds free text and is read by ReplyReader.
class FieldAnswerReader {
 public:
  using ReadWords = std::function<void(const Question&, std::string_view, Claim&)>;

  // `style` must outlive the reader. `read_words`, if given, parses a move written in English.
  explicit FieldAnswerReader(const AnswerStyle& style, ReadWords read_words = {})
      : style_(style), read_words_(std::move(read_words)) {}

  // Adds the fields to `claim`. A malformed field makes the claim unreadable instead of throwing.
  void read(const Fields& fields, const Question& question, Claim& claim);

 private:
  // These throw UnreadableField for a malformed value, or BadRecord for a duplicate key.
  void read_fields(const Fields& fields, const Question& question, Claim& claim);
  void read_value(const Column& column, Value value, const Question& question, Claim& claim);
  bool read_worded_move(std::string_view text, const Question& question, StatedMove& move);
  void read_win(Value value, Claim& claim);
  void read_move(Value value, StatedMove& move);
  void read_part_value(const Column& column, Value value, StatedPart& part);
  StatedNumber number_in(Value value, const Column& column);

  const AnswerStyle& style_;
  ReadWords read_words_;
  Bytes scratch_;
};

}  // namespace nimsum
