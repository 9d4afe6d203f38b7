// Cutting JSON or CSV into blocks of whole records, for games and for answers alike.
#pragma once

#include <string>
#include <string_view>

#include "core/model/run.h"
#include "io/base/place.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

inline constexpr std::size_t kLongestRecord = std::size_t{256} << 20;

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

class RecordCutter {
 public:
  RecordCutter(Input& input, std::size_t block_size)
      : input_(input), cutter_(input, block_size, kLongestRecord + 2) {}
  virtual ~RecordCutter() = default;

  // Takes the next whole records from the input.
  void cut(RecordBlock& block);
  // Finds the records, if cutting has not. Thread-safe.
  virtual void split(RecordBlock& block) const = 0;
  // Whether the record after a bad one can be found.
  [[nodiscard]] virtual bool recovers() const = 0;

 private:
  // The end of the last whole record in the block, or 0. It may also list records, or fail the
  // block.
  virtual std::size_t find_end(RecordBlock& block, bool at_end) = 0;

  Input& input_;
  BlockCutter cutter_;
};

}  // namespace nimsum
