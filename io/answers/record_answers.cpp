// The AnswerFile for answers that are the records of a JSON or CSV file.
#include <algorithm>
#include <atomic>
#include <utility>

#include "core/base/format.h"
#include "io/answers/answer_file.h"
#include "io/answers/blank_line_finder.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {
namespace {

// The kinds of record that the parsers of one file have seen, shared by all threads.
struct SeenRecords {
  std::atomic<bool> any = false;
  std::atomic<bool> with_answer = false;
  std::atomic<bool> label_beside_answer = false;
  std::atomic<bool> graded_without_answer = false;
};

// Testing before storing avoids contention for the flag's cache line.
void set_once(std::atomic<bool>& flag) {
  if (!flag.load(std::memory_order_relaxed)) flag.store(true, std::memory_order_relaxed);
}

class RecordAnswerParser final : public AnswerParser {
 public:
  RecordAnswerParser(const RecordDialect& dialect, const ReadOptions& options,
                     const AnswerStyle& style, SeenRecords& seen)
      : dialect_(dialect),
        style_(style),
        seen_(seen),
        reader_(style),
        parser_(dialect.make_parser(options.requested.fields, options.tuning.simd)),
        has_path_to_reply_(options.requested.fields.assigned(Field::answer)) {}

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
    // A null `answer` field counts too. The reply is then missing, and the record's label must not
    // be graded in its place.
    const bool has_answer = std::ranges::any_of(
        fields_->found, [](const FieldValue& each) { return each.source->field == Field::answer; });
    set_once(seen_.any);
    if (has_answer) set_once(seen_.with_answer);
    if (has_answer || style_.searches_replies()) {
      drop_labels();
      const FieldValue* reply = fields_->find(Field::answer);
      reader_.list_replies(fields_->joined(Field::answer, joined_),
                           reply != nullptr ? std::string_view(reply->source->wildcard) : "",
                           replies_);
      parse_next(question, claim);
    } else {
      reader_.read_record(*fields_, {}, question, claim);
      if (style_.keeps_text) claim.text = text;
      claim.missing = has_path_to_reply_ && claim.says_nothing() && claim.unreadable.empty();
      if (!has_path_to_reply_ && !claim.says_nothing()) set_once(seen_.graded_without_answer);
    }
  }

  bool parse_next(const Question& question, Claim& claim) override {
    if (replies_read_ == replies_.size()) return false;
    const Value reply = replies_[replies_read_++];
    reader_.read_record(without_labels_, reply, question, claim);
    if (reply.is_null()) claim.missing = claim.says_nothing() && claim.unreadable.empty();
    return true;
  }

  [[nodiscard]] const Fields* fields() const override { return fields_; }

 private:
  // A verdict or move next to a reply is the data set's label (the expected result), not part of
  // the answer. Such fields are dropped, unless the user selected them explicitly.
  void drop_labels() {
    without_labels_.found = fields_->found;
    std::erase_if(without_labels_.found, [](const FieldValue& each) {
      return each.source->field == Field::extra && !each.source->assigned();
    });
    if (without_labels_.found.size() < fields_->found.size()) set_once(seen_.label_beside_answer);
  }

  const RecordDialect& dialect_;
  const AnswerStyle& style_;
  SeenRecords& seen_;
  ReplyReader reader_;
  std::unique_ptr<RecordParser> parser_;
  bool has_path_to_reply_;
  const Fields* fields_ = nullptr;
  Fields without_labels_;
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

  std::string_view next(const Question& /*question*/) override {
    const std::string_view record = next_record();
    if (record.empty()) blank_lines_.throw_if_found();
    return record;
  }

  void read_in_bulk(AnswerTexts& texts, std::size_t end) override {
    if (watches_blank_lines_) return;
    const std::size_t count = std::min(end - texts.size(), block_.records.size() - used_);
    texts.add_records(block_.bytes.data(), block_.records.span().subspan(used_, count));
    used_ += count;
  }

  // Empty rows after the last game's answer do not count as surplus answers.
  bool skip_left_over() override {
    std::string_view record = next_record();
    while (!record.empty() && is_empty_row(record)) record = next_record();
    return !record.empty();
  }

  bool ready() override {
    return used_ < block_.records.size() || block_.last || has_line_ready(input_);
  }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() override {
    return std::make_unique<RecordAnswerParser>(dialect_, options_, style_, seen_);
  }

  // A contestant's output is exempt, since an error here would be reported as a failure of the
  // judge.
  void check_after_grading() const override {
    if (style_.author == Author::contestant) return;
    if (seen_.label_beside_answer && seen_.graded_without_answer) {
      throw Error(str::format(
          "some records have a verdict or move beside their answer, and others in place of one; {}",
          hint::kLabelsOrAnswers));
    }
    if (style_.searches_replies() && seen_.any && !seen_.with_answer)
      throw Error(hint::no_replies_to_search(style_.answer_in.has_value()));
  }

 private:
  void pass_up_to(std::size_t offset) {
    if (watches_blank_lines_)
      blank_lines_.pass_space(view(block_.bytes).substr(passed_, offset - passed_));
  }

  void pass_record(std::size_t i) {
    pass_up_to(block_.records[i].start);
    blank_lines_.pass_answer(distance_of(block_.record(i)).lines);
    passed_ = block_.records[i].start + block_.records[i].count;
  }

  std::string_view next_record() {
    while (used_ == block_.records.size() && !block_.last) {
      pass_up_to(block_.bytes.size());
      passed_ = 0;
      cutter_->cut(block_);
      cutter_->split(block_);
      used_ = 0;
    }
    if (used_ < block_.records.size()) {
      if (watches_blank_lines_) pass_record(used_);
      return block_.record(used_++);
    }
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
  SeenRecords seen_;
  bool watches_blank_lines_ =
      style_.author != Author::contestant && dialect_.blank_line_may_be_record();
  BlankLineFinder blank_lines_{dialect_.start.line};
  std::size_t passed_ = 0;  // how much of the block has been reported to `blank_lines_`
};

}  // namespace

std::unique_ptr<AnswerFile> make_record_answers(Input& input, const RecordDialect& dialect,
                                                const ReadOptions& options,
                                                const AnswerStyle& style) {
  return std::make_unique<RecordAnswers>(input, dialect, options, style);
}

}  // namespace nimsum
