// This folder turns a model's reply into a Claim: the move and verdict that it states. ReplyReader,
// below, is the entry point. It uses reply_parts.h to remove the model's thoughts and to find the
// marked answer or a JSON object. It then hands the text to one of four readers: ExactReader in
// exact mode, FieldAnswerReader for an object, FreeTextSearch for the user's patterns (move
// formats, regular expressions and templates), or else english::Reader. docs/replies.md describes
// the steps.
#pragma once

#include "io/answers/english/english.h"
#include "io/answers/replies/exact_reader.h"
#include "io/answers/replies/field_answers.h"
#include "io/answers/replies/free_text.h"
#include "io/answers/replies/reply_parts.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {

// Turns a reply into a Claim, without looking at the solution. A malformed reply makes the claim
// unreadable; it never causes an exception.
class ReplyReader {
 public:
  // `style` must outlive the reader.
  explicit ReplyReader(const AnswerStyle& style)
      : style_(style),
        english_(style),
        exact_(style),
        fields_(style, [this](const Question& question, std::string_view text, Claim& claim) {
          english_.read(question, text, claim);
        }) {}
  ReplyReader(const ReplyReader&) = delete;
  ReplyReader& operator=(const ReplyReader&) = delete;

  // Fills `replies` with the values at the path `each` within `value`, where `*` means every
  // element of a list. An empty path selects `value` itself, or its elements if answers are a
  // game's turns. There is always at least one result; a missing reply is a null Value.
  void list_replies(Value value, std::string_view each, std::vector<Value>& replies) const;

  // Reads a record of an answers file. `reply` is the value of its `answer` field, and may be null.
  // The reply is ignored if `fields` has a verdict that is not null.
  void read_record(const Fields& fields, Value reply, const Question& question, Claim& claim);

  // Reads a reply that is a string, an object of answer fields, or chat messages.
  void read(Value reply, const Question& question, Claim& claim);

  // Removes the model's thoughts and narrows the text to the marked answer, if markers are set.
  // Then reads it as an object, with the user's patterns, or as English.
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

  void read_with_patterns(std::string_view text, const Question& question, Claim& claim);
  bool read_solve_notation(std::string_view text, const Question& question, Claim& claim);
  bool commits_to_match(std::string_view text, const Question& question, const Claim& found);
  void check_marked_answer(std::string_view text, const Question& question, Claim& claim);
  void apply_marked_answer(Claim marked, bool matches, const Question& question,
                           Claim& claim) const;
  // Searches the text for the user's patterns and, unless `without_words`, for the words "win" and
  // "lose". Returns false if nothing matches.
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
  // The text that the last `search` matched, and the offset of the first move that it found.
  std::string_view match_;
  std::size_t first_move_ = 0;
  std::vector<Marked> marked_;
  Bytes unescaped_;
  Bytes thought_free_text_;
  Bytes json_;
  Bytes inner_;  // the text of an `answer` in a quoted object
  Bytes scratch_;
};

}  // namespace nimsum
