// Answers as the records of a JSON or CSV file.
#include <utility>

#include "io/answers/answer_file.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {
namespace {

class RecordAnswerParser final : public AnswerParser {
 public:
  RecordAnswerParser(const RecordDialect& dialect, const ReadOptions& options,
                     const AnswerStyle& style)
      : dialect_(dialect),
        style_(style),
        reader_(style),
        parser_(dialect.make_parser(options.wanted.fields, options.pace.simd)),
        has_path_to_reply_(options.wanted.fields.assigned(Field::answer)) {}

  void parse(std::string_view text, const Question& question, Claim& claim) override {
    fields_ = nullptr;
    replies_.clear();
    replies_read_ = 0;
    claim.missing = is_empty_row(text);
    if (claim.missing) return;
    try {
      if (text == kDamagedAnswer) throw BadRecord("");
      parser_->parse(text);
    } catch (const BadRecord&) {
      claim.unreadable = dialect_.why_malformed();
      return;
    }
    fields_ = &parser_->fields();
    if (const FieldValue* answer = fields_->find(Field::answer)) {
      reader_.list_replies(fields_->answer(joined_), answer->source->each, replies_);
      parse_next(question, claim);
    } else {
      reader_.read_record(*fields_, {}, question, claim);
      if (style_.keeps_text) claim.text = text;
      claim.missing = has_path_to_reply_ && claim.says_nothing() && claim.unreadable.empty();
    }
  }

  bool parse_next(const Question& question, Claim& claim) override {
    if (replies_read_ == replies_.size()) return false;
    reader_.read_record(*fields_, replies_[replies_read_++], question, claim);
    return true;
  }

  [[nodiscard]] const Fields* fields() const override { return fields_; }

 private:
  const RecordDialect& dialect_;
  const AnswerStyle& style_;
  ReplyReader reader_;
  std::unique_ptr<RecordParser> parser_;
  bool has_path_to_reply_;
  const Fields* fields_ = nullptr;
  Bytes joined_;
  std::vector<Value> replies_;
  std::size_t replies_read_ = 0;
};

class RecordAnswers final : public AnswerFile {
 public:
  RecordAnswers(Input& input, const RecordDialect& dialect, const ReadOptions& options,
                const AnswerStyle& style)
      : input_(input),
        dialect_(dialect),
        options_(options),
        style_(style),
        cutter_(dialect.make_cutter(input, options)) {}

  std::string_view next(const Question& /*question*/) override { return next_record(); }

  // Empty rows behind the last game are padding.
  bool skip_left_over() override {
    std::string_view record = next_record();
    while (!record.empty() && is_empty_row(record)) record = next_record();
    return !record.empty();
  }

  bool ready() override {
    return used_ < block_.records.size() || block_.last || has_line_ready(input_);
  }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const override {
    return std::make_unique<RecordAnswerParser>(dialect_, options_, style_);
  }

 private:
  std::string_view next_record() {
    while (used_ == block_.records.size() && !block_.last) {
      cutter_->cut(block_);
      cutter_->split(block_);
      used_ = 0;
    }
    if (used_ < block_.records.size()) return block_.record(used_++);
    throw_if_unreadable(input_);
    return std::exchange(block_.error, {}).empty() ? "" : kDamagedAnswer;
  }

  Input& input_;
  const RecordDialect& dialect_;
  const ReadOptions& options_;
  const AnswerStyle& style_;
  std::unique_ptr<RecordCutter> cutter_;
  RecordBlock block_;
  std::size_t used_ = 0;
};

}  // namespace

std::unique_ptr<AnswerFile> make_record_answers(Input& input, const RecordDialect& dialect,
                                                const ReadOptions& options,
                                                const AnswerStyle& style) {
  return std::make_unique<RecordAnswers>(input, dialect, options, style);
}

}  // namespace nimsum
