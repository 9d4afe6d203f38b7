#pragma once

#include "io/answers/english/english.h"
#include "io/answers/replies/exact_reader.h"
#include "io/answers/replies/field_answers.h"
#include "io/answers/replies/free_text.h"
#include "io/answers/replies/reply_parts.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {

// Turns a reply into what it claims, with no look at the solution. No reply makes it throw.
class ReplyReader {
 public:
  // The style outlives the reader.
  explicit ReplyReader(const AnswerStyle& style)
      : style_(style),
        english_(style),
        exact_(style),
        fields_(style, [this](const Question& question, std::string_view text, Claim& claim) {
          english_.read(question, text, claim);
        }) {}
  ReplyReader(const ReplyReader&) = delete;
  ReplyReader& operator=(const ReplyReader&) = delete;

  // Lists the replies that the `*` of a path stands for, or the turns of a transcript, or else the
  // one value. There is at least one, and an absent one is null.
  void list_replies(Value value, std::string_view each, std::vector<Value>& replies) const;

  // A record of an answers file. `reply` stands for its field `answer`, and may be null.
  void read_record(const Fields& fields, Value reply, const Question& question, Claim& claim);

  // An object of fields, or a text.
  void read(Value reply, const Question& question, Claim& claim);

  // Drops the thoughts, narrows to the marked answer, and then reads an object, what the flags
  // describe, or plain English.
  void read_text(std::string_view text, const Question& question, Claim& claim);

 private:
  void drop_marks_without_answer(const Question& question);
  void read_exactly(std::string_view text, const Question& question, Claim& claim);
  void read_prose(std::string_view text, const Question& question, Claim& claim);

  void read_members(Value object, const Question& question, Claim& claim);
  void read_action(Value action, const Question& question, Claim& claim);
  void read_object(const QuotedObject& object, const Question& question, Claim& claim);
  void read_quoted(std::string_view object, const Question& question, Claim& claim);
  bool is_contradicted(const QuotedObject& object, const Question& question, const Claim& claim);

  void read_described(std::string_view text, const Question& question, Claim& claim);
  bool read_spelled_move(std::string_view text, const Question& question, Claim& claim);
  bool stands_by(std::string_view text, const Question& question, const Claim& found);
  void hold_to_mark(std::string_view text, const Question& question, Claim& claim);
  void follow_mark(Claim marked, bool matches, const Question& question, Claim& claim) const;
  bool search(std::string_view text, bool without_words, const Question& question, Claim& claim);
  bool verdicts_differ(const FreeTextSearch& search, const StatedMove& move,
                       const Question& question);
  std::optional<Verdict> verdict_beside(std::string_view match, const StatedMove& move,
                                        std::string_view sentence, const Question& question);
  [[nodiscard]] bool has_patterns() const {
    return style_.has_move_pattern() || style_.style.custom;
  }

  const AnswerStyle& style_;
  english::Reader english_;
  ExactReader exact_;
  FieldAnswerReader fields_;
  FieldPaths members_ = reply_object_fields(style_.style.show);
  JsonParser parser_;
  bool in_quoted_object_ = false;
  // What the last search found, and where it found its first move.
  std::string_view match_;
  std::size_t first_move_ = 0;
  std::vector<Marked> marked_;
  Bytes unescaped_;
  Bytes spoken_;
  Bytes json_;
  Bytes inner_;  // the text of an `answer` in a quoted object
  Bytes scratch_;
};

}  // namespace nimsum
