#pragma once

#include <deque>

#include "io/stream/sink.h"

namespace nimsum {

// A worker's way from rows of JSON Lines to a sink. Where the sink converts them, as to CSV, that
// is done here in parallel. A worker calls these from its own `flush` and `write`.
class RowOutput {
 public:
  void flush(Bytes& output) {
    if (output.size() == held_) return;
    scratch_.clear();
    converted_.push_back(converter_ && converter_->convert(view(output).substr(held_), scratch_));
    if (converted_.back() && held_ == 0) {
      std::swap(output, scratch_);
    } else if (converted_.back()) {
      output.resize(held_);
      append(output, view(scratch_));
    }
    held_ = output.size();
  }

  void write(std::string_view part, Sink& sink) {
    if (part.empty()) return;
    if (converted_.front()) {
      converter_->write(part);
    } else {
      sink.write(part);
    }
    converted_.pop_front();
    held_ -= part.size();
    if (!converter_) converter_ = sink.make_converter();
  }

 private:
  std::unique_ptr<RowConverter> converter_;
  std::deque<bool> converted_;  // for each part that is flushed but not written
  std::size_t held_ = 0;        // the size of those parts
  Bytes scratch_;
};

}  // namespace nimsum
