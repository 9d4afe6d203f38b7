#include "io/answers/answers.h"

#include "core/base/format.h"
#include "io/answers/answer_sniffer.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/stream/decompress.h"

namespace nimsum {

Answers::Answers(std::string name, std::unique_ptr<Source> source, const AnswerStyle& style,
                 const ReadOptions& options, Pairing pairing)
    : style_(style),
      pairing_(pairing),
      options_{
          .requested = options.requested,
          .tuning = {.simd = options.tuning.simd, .line_buffered = options.tuning.line_buffered}},
      name_(std::move(name)),
      source_(std::move(source)) {}

void Answers::start() {
  Input input(source_);
  if (style_.author != Author::contestant) input = decompressed(std::move(input), name_);
  // Corrupt compressed data is a read error. It must not be graded as unreadable answers.
  input.treat_damage_as_read_error();
  input_ = std::make_unique<Input>(as_utf8(std::move(input)));
  dialect_ = sniff_answers(*input_, options_, style_);
  const bool needs_fields = pairing_ == Pairing::by_id || options_.requested.fields.any_assigned();
  if (needs_fields && !dialect_ && !input_->exhausted()) {
    throw Error(str::format("it is no JSON, nor a table with a column of answers; {}",
                            hint::kNameAnswerColumn));
  }
  file_ = make_answer_file(*input_, dialect_.get(), options_, style_);
  if (pairing_ == Pairing::by_id && dialect_)
    index_ = std::make_unique<AnswerIndex>(*input_, *dialect_, options_);
}

template <class Read>
auto Answers::with_file_name(Read read) {
  try {
    if (!file_) start();
    return read();
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_, error.what()));
  }
}

std::string_view Answers::next(const Question& question) {
  return with_file_name([&] { return file_->next(question); });
}

AnswerIndex* Answers::index() {
  return with_file_name([this] { return index_.get(); });
}

std::string_view Answers::read_again(const AnswerIndex::Entry& entry, Bytes& out) {
  return with_file_name([&] { return index_->read(entry, out); });
}

void Answers::check_unchanged() {
  with_file_name([this] { input_->check(); });
}

std::uint64_t Answers::count_rest() {
  with_file_name([this] { file_->check_after_grading(); });
  if (pairing_ == Pairing::by_id) return index() != nullptr ? index_->left_over() : 0;
  const std::uint64_t most = style_.author == Author::contestant ? 1 : kLargestPile;
  std::uint64_t count = 0;
  while (count < most && with_file_name([this] { return file_->skip_left_over(); })) ++count;
  return count;
}

}  // namespace nimsum
