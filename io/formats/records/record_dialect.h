// What JSON and CSV provide, for games and for answers alike.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/formats/common/dialect.h"
#include "io/formats/records/record_cutter.h"

namespace nimsum {

// One thread's way from the text of a record to its fields.
class RecordParser {
 public:
  virtual ~RecordParser() = default;

  // Throws BadRecord. The text is followed by kPadding readable bytes.
  virtual void parse(std::string_view record) = 0;

  // Of the last record, or as many as were found before it proved bad.
  [[nodiscard]] virtual const Fields& fields() const = 0;
};

// A format whose records stand alone gives a cutter and a parser. It is then read as games by
// record_reader.cpp, and as answers by io/answers/record_answers.cpp.
struct RecordDialect : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const final;
  [[nodiscard]] const RecordDialect* records() const final { return this; }

  virtual std::unique_ptr<RecordCutter> make_cutter(Input& input,
                                                    const ReadOptions& options) const = 0;

  // The paths outlive the parser.
  [[nodiscard]] virtual std::unique_ptr<RecordParser> make_parser(const FieldPaths& paths,
                                                                  Simd simd) const = 0;

  // Why an answer that does not parse is unreadable.
  [[nodiscard]] virtual std::string_view why_malformed() const = 0;

  // Whether a record without values could have been written as a blank line.
  [[nodiscard]] virtual bool blank_line_may_be_record() const { return false; }
};

}  // namespace nimsum
