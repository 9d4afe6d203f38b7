#pragma once

#include <deque>

#include "io/stream/sink.h"

namespace nimsum {

// Passes a worker's rows of JSON Lines to a sink. If the sink converts rows to another format, such
// as CSV, `flush` does the conversion, so that it runs in parallel and not in the ordered write. A
// worker calls `flush` and `write` from its own functions of the same names.
class RowOutput {
 public:
  void flush(Bytes& output) {
    if (output.size() == pending_bytes_) return;
    scratch_.clear();
    converted_.push_back(converter_ &&
                         converter_->convert(view(output).substr(pending_bytes_), scratch_));
    if (converted_.back() && pending_bytes_ == 0) {
      std::swap(output, scratch_);
    } else if (converted_.back()) {
      output.resize(pending_bytes_);
      append(output, view(scratch_));
    }
    pending_bytes_ = output.size();
  }

  void write(std::string_view part, Sink& sink) {
    if (part.empty()) return;
    if (converted_.front()) {
      converter_->write(part);
    } else {
      sink.write(part);
    }
    converted_.pop_front();
    pending_bytes_ -= part.size();
    if (!converter_) converter_ = sink.make_converter();
  }

 private:
  std::unique_ptr<RowConverter> converter_;
  std::deque<bool> converted_;     // for each part flushed but not yet written: was it converted?
  std::size_t pending_bytes_ = 0;  // the total size of those parts
  Bytes scratch_;
};

}  // namespace nimsum
