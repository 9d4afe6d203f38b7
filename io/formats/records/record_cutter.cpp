#include "io/formats/records/record_cutter.h"

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {

void RecordBlock::begin(std::uint64_t its_offset, ListState its_state) {
  offset = its_offset;
  state = its_state;
  records.clear();
  line_ends.clear();
  rows_span_lines = last = false;
  distance.reset();
  error.clear();
}

void RecordCutter::cut(RecordBlock& block, std::uint64_t end) {
  block.begin(cutter_.begin_block(), state_);
  const Cut cut =
      cutter_.cut(block.bytes, end, (most_mebibytes_ << 20) + 2,
                  [&](std::string_view /*text*/, bool at_end) { return find_end(block, at_end); });
  state_ = block.state;
  if (cut == Cut::too_long) {
    block.bytes.clear();
    block.fail(str::format("a record is longer than the limit of {} MiB", most_mebibytes_), 0);
  }
  if (const auto& error = input_.error(); cut == Cut::failed && error) block.fail(error->cause, 0);
  block.last = cut != Cut::more || !block.error.empty();
}

bool RecordCutter::speculate(RecordBlock& block, ByteRange range) const {
  const std::optional<std::uint64_t> begin = likely_begin(range.begin, block.bytes);
  if (!begin) return false;
  block.begin(*begin, ListState::after_record);
  input_.read_at(*begin, range.end - *begin, block.bytes);
  try {
    input_.check();
  } catch (const Error&) {
    return false;  // `cut` will hit the same error, and report it in order
  }
  block.bytes.resize(find_end(block, false));
  return !block.bytes.empty() && block.error.empty() && block.state == ListState::after_record;
}

bool RecordCutter::confirm(const RecordBlock& block) {
  constexpr std::size_t kLongestLookback = std::size_t{64} << 10;
  if (cutter_.begin_block() != block.offset || state_ != ListState::after_record) {
    lookback_ = std::min(4 * lookback_, kLongestLookback);
    return false;
  }
  cutter_.skip(view(block.bytes));
  return count_use(FastPath::speculated_block);
}

// Predicts where the record that contains `offset` begins, by searching ever further back for the
// end of a record.
std::optional<std::uint64_t> RecordCutter::likely_begin(std::uint64_t offset,
                                                        Bytes& scratch) const {
  for (std::size_t look = lookback_; look <= kBlockSize; look *= 4) {
    const std::size_t size = std::min(look, offset);
    input_.read_at(offset - size, size + 1, scratch);
    if (const std::size_t end = likely_end(view(scratch).substr(0, size)); end > 0)
      return offset - size + start_after(view(scratch), end);
    if (size < look) break;
  }
  return std::nullopt;
}

}  // namespace nimsum
