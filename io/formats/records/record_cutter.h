#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/run.h"
#include "io/base/location.h"
#include "io/formats/common/reader.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

// Where a text ends within a JSON array. Formats without punctuation are always `after_record`.
enum class ListState : std::uint8_t { first, after_comma, after_record, closed };

struct RecordBlock {
  Bytes bytes;
  std::uint64_t offset = 0;  // of the bytes in their input
  Buffer<Extent> records;
  std::optional<Distance> distance;  // of the bytes, if splitting them has told it
  bool last = false;
  std::string error;  // why nothing can be read past these records
  std::size_t error_offset = 0;

  // For the cutter's own use.
  Buffer<std::uint32_t> line_ends;
  bool rows_span_lines = false;
  ListState state = ListState::after_record;

  // Forgets the last block's records.
  void begin(std::uint64_t its_offset, ListState its_state);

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

// Cuts an input into blocks of whole records. Its const functions are thread-safe.
class RecordCutter {
 public:
  RecordCutter(Input& input, const ReadOptions& options, ListState state = ListState::after_record)
      : input_(input),
        block_size_(options.tuning.block_size),
        most_mebibytes_(options.limits.record_mebibytes),
        cutter_(input),
        state_(state) {}
  virtual ~RecordCutter() = default;

  // Takes the next whole records from the input: those before an offset, or a block's worth.
  void cut(RecordBlock& block, std::uint64_t end);
  void cut(RecordBlock& block) { cut(block, input_.offset() + block_size_); }

  // As in Decoder.
  bool speculate(RecordBlock& block, ByteRange range) const;
  bool confirm(const RecordBlock& block);

  // Finds the records, if cutting has not.
  virtual void split(RecordBlock& block) const = 0;
  // Whether the record after a bad one can be found.
  [[nodiscard]] virtual bool recovers() const = 0;

 private:
  // The end of the last whole record in the block, or 0. It may also list records, fail the block,
  // or change its state.
  virtual std::size_t find_end(RecordBlock& block, bool at_end) const = 0;
  // What that is likely to be for a padded text that begins anywhere, even inside quotes.
  [[nodiscard]] virtual std::size_t likely_end(std::string_view text) const = 0;

  std::optional<std::uint64_t> likely_begin(std::uint64_t offset, Bytes& scratch) const;

  Input& input_;
  std::size_t block_size_;
  std::size_t most_mebibytes_;
  BlockCutter cutter_;
  ListState state_;
  std::atomic<std::size_t> first_look_ = 1024;  // in bytes; it grows with each wrong guess
};

}  // namespace nimsum
