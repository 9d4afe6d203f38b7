// This folder holds the code that JSON and CSV share, as formats whose records have named fields.
// Such a format derives from RecordDialect, and supplies a RecordCutter (record_cutter.h), which
// divides the input into records, and a RecordParser, which turns a record into Fields.
// record_reader.cpp drives both, and GameBuilder (game_builder.h) turns the fields into games. The
// other files are helpers for parsing and checking those fields.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/formats/common/dialect.h"
#include "io/formats/records/record_cutter.h"

namespace nimsum {

// Parses the text of a record into its fields. Each thread needs its own.
class RecordParser {
 public:
  virtual ~RecordParser() = default;

  // Throws BadRecord. The text must be followed by kPadding readable bytes.
  virtual void parse(std::string_view record) = 0;

  // Returns the fields of the last record. If `parse` threw, returns those found before the error.
  [[nodiscard]] virtual const Fields& fields() const = 0;
};

// The dialect of a format whose records are self-contained. Its cutter and parser are used to read
// games (record_reader.cpp) and answers (io/answers/record_answers.cpp).
struct RecordDialect : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const final;
  [[nodiscard]] const RecordDialect* records() const final { return this; }

  virtual std::unique_ptr<RecordCutter> make_cutter(Input& input,
                                                    const ReadOptions& options) const = 0;

  // `paths` must outlive the parser.
  [[nodiscard]] virtual std::unique_ptr<RecordParser> make_parser(const FieldPaths& paths,
                                                                  Simd simd) const = 0;

  // Returns the reason to report for an answer whose record does not parse.
  [[nodiscard]] virtual std::string_view why_malformed() const = 0;

  // Whether a record without values could have been written as a blank line.
  [[nodiscard]] virtual bool blank_line_may_be_record() const { return false; }
};

}  // namespace nimsum
