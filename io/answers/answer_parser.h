#pragma once

#include <memory>
#include <string_view>

#include "io/answers/answer_style.h"
#include "io/csv/csv_header.h"
#include "io/json/json_tree.h"

namespace nimsum {

// One thread's way from the text of an answer to what it claims. No text makes it throw.
class AnswerParser {
 public:
  virtual ~AnswerParser() = default;
  // The text is not empty, and is followed by kPadding readable bytes. The claim is clear.
  virtual void parse(std::string_view text, const Question& question, Claim& claim) = 0;
};

// Reads objects. Where the text is `validated` JSON already, any other value is free text.
std::unique_ptr<AnswerParser> make_json_answer_parser(const AnswerStyle& style, bool validated);
std::unique_ptr<AnswerParser> make_csv_answer_parser(const AnswerStyle& style,
                                                     const CsvHeader& header);

// Reads a verdict or a value that stands alone, spelled as in text. False if it is something else.
bool read_lone_value(const AnswerStyle& style, const Question& question, Name name,
                     std::string_view text, Claim& claim);

}  // namespace nimsum
