#include "io/replies/record_answers.h"

#include <utility>

#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/records/record_dialect.h"
#include "io/replies/field_answers.h"

namespace nimsum {
namespace {

class RecordAnswerParser final : public AnswerParser {
 public:
  RecordAnswerParser(const RecordDialect& dialect, const AnswerStyle& style)
      : dialect_(dialect),
        reader_(style),
        parser_(dialect.make_parser(reader_.paths(), style.simd)) {}

  void parse(std::string_view text, const Question& question, Claim& claim) override {
    claim.missing = is_empty_row(text);
    if (claim.missing) return;
    try {
      if (text == kDamagedAnswer) throw BadRecord("");
      parser_->parse(text);
    } catch (const BadRecord&) {
      claim.unreadable = dialect_.why_malformed();
      return;
    }
    reader_.read_record(parser_->fields(), question, claim);
  }

 private:
  const RecordDialect& dialect_;
  FieldAnswerReader reader_;
  std::unique_ptr<RecordParser> parser_;
};

class RecordAnswers final : public AnswerFile {
 public:
  RecordAnswers(Input& input, const RecordDialect& dialect, const AnswerStyle& style)
      : input_(input),
        dialect_(dialect),
        style_(style),
        cutter_(dialect.make_cutter(input, {.simd = style.simd})) {}

  // Empty rows behind the last game are padding.
  std::string_view next(const Question& question) override {
    std::string_view record = next_record();
    while (question.case_number == 0 && !record.empty() && is_empty_row(record))
      record = next_record();
    return record;
  }

  bool ready() override {
    return used_ < block_.records.size() || block_.last || has_line_ready(input_);
  }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const override {
    return std::make_unique<RecordAnswerParser>(dialect_, style_);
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
  const AnswerStyle& style_;
  std::unique_ptr<RecordCutter> cutter_;
  RecordBlock block_;
  std::size_t used_ = 0;
};

}  // namespace

std::unique_ptr<AnswerFile> make_record_answers(Input& input, const Dialect& dialect,
                                                const AnswerStyle& style) {
  return std::make_unique<RecordAnswers>(input, dynamic_cast<const RecordDialect&>(dialect), style);
}

}  // namespace nimsum
