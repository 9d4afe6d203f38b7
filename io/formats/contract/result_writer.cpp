#include "io/formats/contract/result_writer.h"

#include <cassert>
#include <utility>

namespace nimsum {

ResultFile::ResultFile(std::unique_ptr<Sink> sink, Envelope envelope)
    : sink_(std::move(sink)), envelope_(std::move(envelope)) {
  if (envelope_.raw_ids && sink_->is_terminal()) sink_ = showing_controls(std::move(sink_));
  sink_->write(envelope_.before);
}

void ResultFile::write(std::string_view rows) {
  if (rows.empty()) return;
  assert(rows.starts_with(envelope_.separator));
  if (!std::exchange(any_rows_, true)) rows.remove_prefix(envelope_.separator.size());
  sink_->write(rows);
}

void ResultFile::close(bool whole) {
  sink_->write(any_rows_ ? envelope_.after : envelope_.after_no_rows);
  if (whole) sink_->finish();
}

}  // namespace nimsum
