#pragma once

#include <functional>
#include <memory>

#include "io/records/record_builder.h"
#include "io/records/record_cutter.h"

namespace nimsum {

// One thread's way from the text of a record to its fields.
class RecordParser {
 public:
  virtual ~RecordParser() = default;
  // Throws BadRecord. The text is followed by kPadding readable bytes.
  virtual void parse(std::string_view record, RecordBuilder& builder) = 0;
  // Having just parsed a block's first record, may add all the others at once.
  virtual bool parse_alike(const RecordBlock& /*block*/, RecordBuilder& /*builder*/,
                           Batch& /*batch*/) {
    return false;
  }
};

using MakeRecordParser = std::function<std::unique_ptr<RecordParser>()>;

// The reader for any format whose records stand on their own.
std::unique_ptr<Reader> make_record_reader(const ReadOptions& options, Place start,
                                           std::unique_ptr<RecordCutter> cutter,
                                           MakeRecordParser make_parser);

}  // namespace nimsum
