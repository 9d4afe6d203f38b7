#include "io/answers/answer_file.h"

#include <algorithm>
#include <array>

#include "io/chars.h"
#include "io/csv/csv_cutter.h"
#include "io/json/json_cutter.h"
#include "io/reader.h"
#include "io/stream/head.h"

namespace nimsum {
namespace {

enum class Form : std::uint8_t { text, json, json_lines, csv };

// JSON and CSV answers, cut out as records of games are.
class RecordAnswers final : public AnswerFile {
 public:
  RecordAnswers(Input input, const AnswerStyle& style, Form form)
      : input_(std::move(input)), style_(style) {
    if (form == Form::csv) {
      Place ignored;
      const CsvHeader& header = header_.emplace(CsvHeader::read(input_, ignored));
      cutter_ = std::make_unique<CsvCutter>(input_, kBlockSize, header.separator());
    } else {
      cutter_ =
          (form == Form::json ? make_json_cutter : make_json_lines_cutter)(input_, kBlockSize);
    }
  }

  std::string_view next(const Question& /*question*/) override {
    while (used_ == block_.records.size() && !block_.last) {
      cutter_->cut(block_);
      cutter_->split(block_);
      used_ = 0;
    }
    if (used_ < block_.records.size()) return block_.record(used_++);
    throw_if_unreadable(input_);
    return std::exchange(block_.failure, {}).empty() ? "" : kDamagedAnswer;
  }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const override {
    return header_ ? make_csv_answer_parser(style_, *header_)
                   : make_json_answer_parser(style_, false);
  }

 private:
  Input input_;
  const AnswerStyle& style_;
  std::optional<CsvHeader> header_;
  std::unique_ptr<RecordCutter> cutter_;
  RecordBlock block_;
  std::size_t used_ = 0;
};

// Beside templates a lone word may be one of them, as in `--win take`.
bool is_csv_header(std::string_view line, const Style& style) {
  constexpr std::array<std::string_view, 8> kColumns{"answer", "verdict", "move",  "moves",
                                                     "take",   "after",   "count", "grundy"};
  const CsvHeader header(line.substr(0, 1024));
  const std::vector<std::string>& names = header.names();
  return line.size() < 1024 && (names.size() > 1 || !style.custom) && header.separator() != " " &&
         std::any_of(names.begin(), names.end(), [&](const std::string& name) {
           return std::ranges::count(kColumns, lowered(name)) > 0;
         });
}

// One bad line on top must not turn JSON Lines into text.
bool is_mostly_json(std::string_view text) {
  constexpr int kLines = 9;
  int lead = 0;
  for (int line = 0; line < kLines && !text.empty(); ++line) {
    const std::string_view next = trimmed(take_line(text));
    lead += next.starts_with("{\"") ? 1 : next.empty() ? 0 : -1;
  }
  return lead >= 0;
}

std::optional<Form> form_of(const Head& head, const Style& style) {
  std::string_view text = trimmed(head.text);
  if (text.empty()) return head.final ? std::optional(Form::text) : std::nullopt;
  // The templates may themselves write JSON.
  for (const Template* line : {&style.win, &style.lose}) {
    const std::string_view lead = line->pieces().empty() ? "" : trimmed(line->pieces()[0].text);
    if (lead.starts_with('{') && !text.starts_with("{\"case\"")) return Form::text;
  }
  const std::string_view inside = trimmed(text.substr(1, 1024));
  if (text[0] == '{' && (inside.starts_with('"') || inside.starts_with('}'))) return Form::json;
  if (text[0] == '[' && (inside.starts_with('{') || inside == "]")) return Form::json;
  if (is_mostly_json(text)) return Form::json_lines;
  return is_csv_header(take_line(text), style) ? Form::csv : Form::text;
}

}  // namespace

void throw_if_unreadable(const Input& input) {
  if (const auto& failure = input.failure(); failure && !failure->bad_data) input.throw_if_failed();
}

std::uint64_t AnswerFile::count_rest(std::uint64_t most) {
  std::uint64_t count = 0;
  while (count < most && !next({}).empty()) ++count;
  return count;
}

std::unique_ptr<AnswerFile> open_answers(Input input, const AnswerStyle& style, bool only_text) {
  const Form form = only_text ? Form::text : decide_by_head(input, [&](const Head& head) {
    return form_of(head, style.style);
  });
  if (form == Form::text) return make_text_answers(std::move(input), style);
  input.consume(leading_space(input.window()));
  return std::make_unique<RecordAnswers>(std::move(input), style, form);
}

}  // namespace nimsum
