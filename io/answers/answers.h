#pragma once

#include <memory>
#include <string>

#include "io/answers/answer_file.h"
#include "io/answers/answer_index.h"
#include "io/formats/formats.h"

namespace nimsum {

enum class Pairing : std::uint8_t { in_order, by_id };

// An open file of answers. It detects the file's format, and adds the file's name to any error.
// Nothing is read until an answer is needed, so a pipe with no data cannot delay an error in the
// games.
class Answers {
 public:
  // `style` must outlive this object. Only the requested fields and the tuning in `options` are
  // used.
  Answers(std::string name, std::unique_ptr<Source> source, const AnswerStyle& style,
          const ReadOptions& options, Pairing pairing);

  // Returns false if `next` would block.
  bool ready() { return file_ ? file_->ready() : !source_->stalled(); }

  // Returns the text of the next answer, which is valid until the next call. Returns an empty
  // string if no answer is left.
  std::string_view next(const Question& question);

  // See AnswerFile::read_in_bulk. `next` must have been called first.
  void read_in_bulk(AnswerTexts& texts, std::size_t end) { file_->read_in_bulk(texts, end); }

  // Used instead of `next` when answers are paired by id. The first call reads the whole file.
  // Returns null if the file has no answers.
  AnswerIndex* index();

  // `read_again` and `check_unchanged` are thread-safe. `index` must have been called first.
  std::string_view read_again(const AnswerIndex::Entry& entry, Bytes& out);
  void check_unchanged();

  // Consumes the answers that no game used, and returns how many there were. When a contestant's
  // output is paired in order, it stops after the first.
  std::uint64_t count_rest();

  // Makes a blocked call to `next` fail soon. Thread-safe.
  void cancel() { source_->cancel(); }

  // `format` and `make_parser` are thread-safe. `next` or `index` must have been called first.
  [[nodiscard]] const Format& format() const {
    return dialect_ ? *dialect_->format : text_format();
  }
  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const { return file_->make_parser(); }

 private:
  void start();

  template <class Read>
  auto with_file_name(Read read);

  const AnswerStyle& style_;
  Pairing pairing_;
  const ReadOptions options_;
  std::string name_;
  std::shared_ptr<Source> source_;
  std::unique_ptr<Input> input_;
  std::unique_ptr<RecordDialect> dialect_;  // null if the answers are lines of text
  std::unique_ptr<AnswerFile> file_;
  std::unique_ptr<AnswerIndex> index_;
};

}  // namespace nimsum
