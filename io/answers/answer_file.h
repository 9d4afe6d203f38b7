#pragma once

#include <memory>
#include <string_view>

#include "io/answers/answer_texts.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/formats/records/record_dialect.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Parses the text of an answer into a Claim. Each thread has its own parser. Malformed text makes
// the claim unreadable, and never causes an exception.
class AnswerParser {
 public:
  virtual ~AnswerParser() = default;

  // `text` must not be empty, and must be followed by kPadding readable bytes. `claim` must be
  // clear.
  virtual void parse(std::string_view text, const Question& question, Claim& claim) = 0;

  // Returns true only if `parse` would find this verdict in the text and nothing else, for any
  // game.
  [[nodiscard]] virtual bool states_only(std::string_view /*text*/, Verdict /*verdict*/) const {
    return false;
  }

  // Parses the next reply, if the last text held several. Returns false if none is left.
  virtual bool parse_next(const Question& /*question*/, Claim& /*claim*/) { return false; }

  // Returns the fields of the last text, or null if it was not a record.
  [[nodiscard]] virtual const Fields* fields() const { return nullptr; }
};

// Splits a file into answers, which are in the same order as the games. Malformed contents become
// unreadable answers, but a failure to read the file throws.
class AnswerFile {
 public:
  virtual ~AnswerFile() = default;

  // Returns the text of the next answer, which is valid until the next call. Returns an empty
  // string if no answer is left.
  virtual std::string_view next(const Question& question) = 0;

  // A bulk form of `next`, which appends answers until `texts` has `end` of them. It stops early at
  // an answer that depends on its game, or that has not arrived yet. It must not be used if any
  // game has a line ending from a script.
  virtual void read_in_bulk(AnswerTexts& texts, std::size_t end) = 0;

  // Skips one surplus answer after the last game. Returns false if there is none.
  virtual bool skip_left_over() = 0;

  // Returns false if `next` would block on a pipe.
  virtual bool ready() = 0;

  [[nodiscard]] virtual std::unique_ptr<AnswerParser> make_parser() = 0;

  // Throws Error if the records as a whole suggest that the wrong fields were graded: a data set's
  // labels were read as answers, or replies were expected and no record has one.
  virtual void check_after_grading() const {}
};

// The arguments of these factories must outlive the returned object.
std::unique_ptr<AnswerFile> make_text_answers(Input& input, const AnswerStyle& style);
std::unique_ptr<AnswerFile> make_record_answers(Input& input, const RecordDialect& dialect,
                                                const ReadOptions& options,
                                                const AnswerStyle& style);

// `records` is the result of `sniff_answers`: null if the answers are lines of text.
inline std::unique_ptr<AnswerFile> make_answer_file(Input& input, const RecordDialect* records,
                                                    const ReadOptions& options,
                                                    const AnswerStyle& style) {
  return records != nullptr ? make_record_answers(input, *records, options, style)
                            : make_text_answers(input, style);
}

// A placeholder for an answer whose text could not be extracted from the file. Every parser finds
// it unreadable.
inline constexpr std::string_view kDamagedAnswer{"\0", 1};

inline bool has_line_ready(const Input& input) {
  constexpr std::size_t kSurelyEnough = 4096;
  const std::string_view window = input.window();
  if (window.size() > kSurelyEnough) return true;
  const std::string_view rest = window.substr(leading_space(window));
  return line_length(rest) < rest.size() || !input.stalled();
}

// Throws if the input failed for a reason other than malformed contents, such as an I/O error.
inline void throw_if_unreadable(const Input& input) {
  if (const auto& error = input.error(); error && !error->bad_data) input.throw_if_failed();
}

}  // namespace nimsum
