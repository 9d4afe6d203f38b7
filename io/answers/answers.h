#pragma once

#include <memory>
#include <string>

#include "io/answers/answer_file.h"
#include "io/answers/answer_index.h"
#include "io/formats/formats.h"

namespace nimsum {

enum class Pairing : std::uint8_t { in_order, by_id };

// An open file of answers, whose errors say its name. Nothing is read before an answer is needed,
// so a silent pipe cannot hold up an error in the games.
class Answers {
 public:
  // The style outlives this. Of the options, only the fields and the pace count.
  Answers(std::string name, std::unique_ptr<Source> source, const AnswerStyle& style,
          const ReadOptions& options, Pairing pairing);

  // False if `next` would have to wait.
  bool ready() { return file_ ? file_->ready() : !source_->stalled(); }

  // The text of the next answer, which lasts until the next call. Empty if none is left.
  std::string_view next(const Question& question);

  // See AnswerFile. It follows `next`.
  void take_plain(AnswerTexts& texts, std::size_t end) { file_->take_plain(texts, end); }

  // For --join, in place of `next`. Null for a file without answers. The first call reads it all.
  AnswerIndex* index();

  // These two follow `index`, and are thread-safe.
  std::string_view read_again(const AnswerIndex::Entry& entry, Bytes& out);
  void check_unchanged();

  // Takes what is left, and counts the answers in it: of a contestant's, no more than one.
  std::uint64_t count_rest();

  // Makes a waiting `next` fail soon. Thread-safe.
  void cancel() { source_->cancel(); }

  // These two are known once `next` or `index` has been called, and are thread-safe from then on.
  [[nodiscard]] const Format& format() const {
    return dialect_ ? *dialect_->format : text_format();
  }
  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const { return file_->make_parser(); }

 private:
  void start();

  template <class Read>
  auto naming_file(Read read);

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
