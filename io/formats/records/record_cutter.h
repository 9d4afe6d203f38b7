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

// How far a scan has got in a JSON array of records. Formats with no punctuation between records
// always use `after_record`.
enum class ListState : std::uint8_t { first, after_comma, after_record, closed };

// One block of input, and the extents of the records in it.
struct RecordBlock {
  Bytes bytes;
  std::uint64_t offset = 0;  // the offset of `bytes` in the input
  Buffer<Extent> records;
  // The lines and columns that `bytes` spans, if `split` counted them.
  std::optional<Distance> distance;
  bool last = false;
  std::string error;  // if not empty, why the input cannot be read past these records
  std::size_t error_offset = 0;

  // For the cutter's own use.
  Buffer<std::uint32_t> line_ends;
  bool rows_span_lines = false;
  ListState state = ListState::after_record;

  // Resets the block for reuse.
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

  // Reads the next whole records from the input, up to about the offset `end`. Without `end`, reads
  // about one block size.
  void cut(RecordBlock& block, std::uint64_t end);
  void cut(RecordBlock& block) { cut(block, input_.offset() + block_size_); }

  // Speculative reading: see Decoder::speculate and Decoder::confirm.
  bool speculate(RecordBlock& block, ByteRange range) const;
  bool confirm(const RecordBlock& block);

  // Fills `block.records`, unless cutting already did.
  virtual void split(RecordBlock& block) const = 0;
  // Whether reading can resume at the next record after a bad one.
  [[nodiscard]] virtual bool recovers() const = 0;

 private:
  // Returns the end offset of the block's last whole record, or 0 if it has none. May also fill
  // `block.records`, set the block's error or change its state.
  virtual std::size_t find_end(RecordBlock& block, bool at_end) const = 0;
  // Predicts the end of the last whole record in a text that may begin anywhere, even inside
  // quotes. Returns 0 if it finds none. The text must be followed by padding.
  [[nodiscard]] virtual std::size_t likely_end(std::string_view text) const = 0;

  std::optional<std::uint64_t> likely_begin(std::uint64_t offset, Bytes& scratch) const;

  Input& input_;
  std::size_t block_size_;
  std::size_t most_mebibytes_;
  BlockCutter cutter_;
  ListState state_;
  // How many bytes `likely_begin` first looks back; grows after each wrong prediction.
  std::atomic<std::size_t> lookback_ = 1024;
};

}  // namespace nimsum
