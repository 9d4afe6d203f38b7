#include "io/formats/records/record_cutter.h"

namespace nimsum {

void RecordCutter::cut(RecordBlock& block) {
  block.records.clear();
  block.line_ends.clear();
  block.rows_span_lines = false;
  block.distance.reset();
  block.error.clear();
  const Cut cut = cutter_.cut(
      block.bytes, [&](std::string_view /*text*/, bool at_end) { return find_end(block, at_end); });
  block.offset = cutter_.block_offset();
  if (cut == Cut::too_long) {
    block.bytes.clear();
    block.fail("a record is longer than the limit of 256 MiB", 0);
  }
  if (const auto& error = input_.error(); cut == Cut::failed && error) {
    block.fail(error->cause, 0);
  }
  block.last = cut != Cut::more || !block.error.empty();
}

}  // namespace nimsum
