#include "io/results/result_writer.h"

namespace nimsum {

std::unique_ptr<ResultWriter> make_result_writer(const ResultShape& shape) {
  if (shape.format == ResultFormat::text) return make_text_results(shape);
  return shape.format == ResultFormat::csv ? make_csv_results(shape) : make_json_results(shape);
}

ResultFile::ResultFile(std::unique_ptr<Sink> sink, const ResultShape& shape)
    : sink_(std::move(sink)), array_(shape.format == ResultFormat::json) {
  if (shape.format == ResultFormat::csv) sink_->write(csv_result_header(shape));
}

// Every row of an array is led by a comma, since no thread knows whether its row is the first.
void ResultFile::write(std::string_view rows) {
  if (rows.empty()) return;
  if (!std::exchange(any_rows_, true) && array_) {
    sink_->write("[");
    rows.remove_prefix(1);
  }
  sink_->write(rows);
}

void ResultFile::close(bool whole) {
  if (array_) sink_->write(any_rows_ ? "\n]\n" : "[]\n");
  if (whole) sink_->finish();
}

}  // namespace nimsum
