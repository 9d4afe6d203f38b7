#pragma once

#include <memory>
#include <string_view>

#include "io/answers/answer_texts.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/formats/records/record_dialect.h"
#include "io/output/answer_style.h"

namespace nimsum {

// One thread's way from the text of an answer to what it claims. No text makes it throw.
class AnswerParser {
 public:
  virtual ~AnswerParser() = default;

  // The text is not empty, and is followed by kPadding readable bytes. The claim starts out clear.
  virtual void parse(std::string_view text, const Question& question, Claim& claim) = 0;

  // True only if `parse` would find this verdict in the text and nothing else, whatever the game.
  [[nodiscard]] virtual bool states_only(std::string_view /*text*/, Verdict /*verdict*/) const {
    return false;
  }

  // Reads the next reply, if the last text held several.
  virtual bool parse_next(const Question& /*question*/, Claim& /*claim*/) { return false; }

  // Those of the last text, if it has any.
  [[nodiscard]] virtual const Fields* fields() const { return nullptr; }
};

// Answers in the order of the games. Bad contents make unreadable answers, and a failed read
// throws.
class AnswerFile {
 public:
  virtual ~AnswerFile() = default;

  // The text of the next answer, which lasts until the next call. Empty if none is left.
  virtual std::string_view next(const Question& question) = 0;

  // Does what `next` would until there are `end` texts, as far as that takes neither a look at a
  // game nor a wait. No game may have an ending of its own.
  virtual void take_plain(AnswerTexts& texts, std::size_t end) = 0;

  // Passes over an answer that no game is left for. False if there is none.
  virtual bool skip_left_over() = 0;

  // False if `next` would have to wait for a pipe.
  virtual bool ready() = 0;

  [[nodiscard]] virtual std::unique_ptr<AnswerParser> make_parser() = 0;

  // Throws Error if the records, taken together, show that labels were graded or that the file has
  // no replies.
  virtual void check_after_grading() const {}
};

// The arguments of these outlive the result.
std::unique_ptr<AnswerFile> make_text_answers(Input& input, const AnswerStyle& style);
std::unique_ptr<AnswerFile> make_record_answers(Input& input, const RecordDialect& dialect,
                                                const ReadOptions& options,
                                                const AnswerStyle& style);

// `records` is what `sniff_answers` returned.
inline std::unique_ptr<AnswerFile> make_answer_file(Input& input, const RecordDialect* records,
                                                    const ReadOptions& options,
                                                    const AnswerStyle& style) {
  return records != nullptr ? make_record_answers(input, *records, options, style)
                            : make_text_answers(input, style);
}

// Stands for an answer that could not even be cut out. No parser can read it.
inline constexpr std::string_view kDamagedAnswer{"\0", 1};

inline bool has_line_ready(const Input& input) {
  constexpr std::size_t kSurelyEnough = 4096;
  const std::string_view window = input.window();
  if (window.size() > kSurelyEnough) return true;
  const std::string_view rest = window.substr(leading_space(window));
  return line_length(rest) < rest.size() || !input.stalled();
}

// Throws if the input failed for another reason than its contents.
inline void throw_if_unreadable(const Input& input) {
  if (const auto& error = input.error(); error && !error->bad_data) input.throw_if_failed();
}

}  // namespace nimsum
