#include "cli/grading/answers.h"

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/formats.h"
#include "io/formats/sniffer.h"
#include "io/stream/unpack.h"

namespace nimsum {

Answers::Answers(const std::string& path, const GradePlan& plan, const Job& job)
    : plan_(plan),
      options_{.fields = plan.answer_fields,
               .simd = job.read.simd,
               .line_buffered = job.read.line_buffered},
      name_(shown_path(path)) {
  try {
    source_ = job.files.open(path);
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_, error.what()));
  }
}

void Answers::start() {
  Input input(borrowed(*source_));
  if (!plan_.contestant) input = decompressed(std::move(input));
  // A damaged archive says nothing of the answers in it.
  input.treat_damage_as_read_error();
  input_ = std::make_unique<Input>(as_utf8(std::move(input)));
  if (plan_.contestant && plan_.answers.style.custom) options_.format = &text_format();
  dialect_ = sniff(*input_, options_, &plan_.answers);
  const bool needs_fields = plan_.join || options_.fields.any_assigned();
  if (needs_fields && format().holds != Holds::fields && !input_->exhausted()) {
    throw Error(
        "it is no JSON, nor a table with a column of answers; --answers-field answer=PATH names "
        "one");
  }
  file_ = make_answer_file(*input_, *dialect_, options_, plan_.answers);
  if (plan_.join && format().holds == Holds::fields)
    index_ = std::make_unique<AnswerIndex>(*input_, *dialect_->records(), options_);
}

template <class Read>
auto Answers::naming_file(Read read) {
  try {
    if (!file_) start();
    return read();
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_, error.what()));
  }
}

std::string_view Answers::next(const Question& question) {
  return naming_file([&] { return file_->next(question); });
}

AnswerIndex* Answers::index() {
  return naming_file([this] { return index_.get(); });
}

std::string_view Answers::read_again(const AnswerIndex::Entry& entry, Excerpt& out) {
  return naming_file([&] { return index_->read(entry, out); });
}

void Answers::check_unchanged() {
  naming_file([this] { input_->check(); });
}

std::uint64_t Answers::count_rest(std::uint64_t most) {
  if (plan_.join) return index() != nullptr ? index_->left_over() : 0;
  std::uint64_t count = 0;
  while (count < most && !next({}).empty()) ++count;
  return count;
}

}  // namespace nimsum
