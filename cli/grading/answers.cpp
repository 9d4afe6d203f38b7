#include "cli/grading/answers.h"

#include "core/base/compose.h"
#include "io/base/error.h"
#include "io/open/formats.h"
#include "io/open/sniffer.h"
#include "io/stream/unpack.h"

namespace nimsum {

Answers::Answers(const std::string& path, const GradePlan& plan, const Job& job)
    : plan_(plan), job_(job), name_(shown_path(path)) {
  try {
    source_ = job.files.open(path);
  } catch (const Error& error) {
    throw Error(compose("{}: {}", name_, error.what()));
  }
}

void Answers::start() {
  Input input(borrowed(*source_));
  if (!plan_.contestant) input = decompressed(std::move(input));
  // A damaged archive says nothing of the answers in it.
  input.treat_damage_as_read_error();
  input_ = std::make_unique<Input>(as_utf8(std::move(input)));
  const bool only_text = plan_.contestant && plan_.answers.style.custom;
  dialect_ = sniff(*input_,
                   {.format = only_text ? &format_named("text") : nullptr,
                    .line_buffered = job_.read.line_buffered},
                   &plan_.answers);
  file_ = dialect_->format->read_answers(*input_, *dialect_, plan_.answers);
}

std::string_view Answers::next(const Question& question) {
  try {
    if (!file_) start();
    return file_->next(question);
  } catch (const Error& error) {
    throw Error(compose("{}: {}", name_, error.what()));
  }
}

std::uint64_t Answers::count_rest(std::uint64_t most) {
  std::uint64_t count = 0;
  while (count < most && !next({}).empty()) ++count;
  return count;
}

}  // namespace nimsum
