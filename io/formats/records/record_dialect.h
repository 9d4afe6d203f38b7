// What JSON and CSV provide, for games and for answers alike.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/base/format.h"
#include "core/model/run.h"
#include "io/base/place.h"
#include "io/formats/contract/dialect.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

struct RecordBlock {
  Bytes bytes;
  std::uint64_t offset = 0;  // of the bytes in their input
  Buffer<Extent> records;
  Buffer<std::uint32_t> line_ends;   // for the cutter's own use
  bool rows_span_lines = false;      // so is this
  std::optional<Distance> distance;  // of the bytes, if splitting them has told it
  bool last = false;
  std::string error;  // why nothing can be read past these records
  std::size_t error_offset = 0;

  [[nodiscard]] std::string_view record(std::size_t i) const {
    return {bytes.data() + records[i].start, records[i].count};
  }
  void add_record(std::string_view text) {
    records.push_back({static_cast<std::uint32_t>(text.data() - bytes.data()),
                       static_cast<std::uint32_t>(text.size())});
  }
  void fail(std::string cause, std::size_t at) {
    error = std::move(cause);
    error_offset = at;
  }
};

// Cuts an input into blocks of whole records.
class RecordCutter {
 public:
  RecordCutter(Input& input, const ReadOptions& options)
      : input_(input),
        most_mebibytes_(options.limits.record_mebibytes),
        cutter_(input, options.pace.block_size, (most_mebibytes_ << 20) + 2) {}
  virtual ~RecordCutter() = default;

  // Takes the next whole records from the input.
  void cut(RecordBlock& block) {
    block.records.clear();
    block.line_ends.clear();
    block.rows_span_lines = false;
    block.distance.reset();
    block.error.clear();
    const Cut cut = cutter_.cut(block.bytes, [&](std::string_view /*text*/, bool at_end) {
      return find_end(block, at_end);
    });
    block.offset = cutter_.block_offset();
    if (cut == Cut::too_long) {
      block.bytes.clear();
      block.fail(str::format("a record is longer than the limit of {} MiB", most_mebibytes_), 0);
    }
    if (const auto& error = input_.error(); cut == Cut::failed && error) {
      block.fail(error->cause, 0);
    }
    block.last = cut != Cut::more || !block.error.empty();
  }

  // Finds the records, if cutting has not. Thread-safe.
  virtual void split(RecordBlock& block) const = 0;
  // Whether the record after a bad one can be found.
  [[nodiscard]] virtual bool recovers() const = 0;

 private:
  // The end of the last whole record in the block, or 0. It may also list records, or fail the
  // block.
  virtual std::size_t find_end(RecordBlock& block, bool at_end) = 0;

  Input& input_;
  std::size_t most_mebibytes_;
  BlockCutter cutter_;
};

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
