#pragma once

#include <memory>
#include <string>

#include "io/results/solution.h"
#include "io/results/style.h"
#include "io/stream/sink.h"

namespace nimsum {

enum class ResultFormat : std::uint8_t { text, jsonl, json, csv };

// All that the rows of one input depend on, beside its games.
struct ResultShape {
  const Style& style;
  ResultFormat format;
  std::string file;
  bool with_file = false;    // there are several inputs
  bool with_id = false;      // CSV has a column of ids
  bool with_errors = false;  // CSV has a column of errors
};

// One thread's way from results to rows.
class ResultWriter {
 public:
  virtual ~ResultWriter() = default;

  // As `write_some`.
  virtual std::size_t write(Solution& solution, Bytes& out) = 0;
  virtual void write_error(std::uint64_t case_number, std::string_view id, std::string_view cause,
                           Bytes& out) = 0;
};

std::unique_ptr<ResultWriter> make_result_writer(const ResultShape& shape);
std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape);
std::unique_ptr<ResultWriter> make_json_results(const ResultShape& shape);
std::unique_ptr<ResultWriter> make_csv_results(const ResultShape& shape);
std::string csv_result_header(const ResultShape& shape);

// Takes the rows in order, and puts around them what the format has.
class ResultFile {
 public:
  ResultFile(std::unique_ptr<Sink> sink, const ResultShape& shape);

  [[nodiscard]] const Sink& sink() const { return *sink_; }
  void write(std::string_view rows);
  // Ends the rows. Only a file that is `whole` takes its place.
  void close(bool whole);

 private:
  std::unique_ptr<Sink> sink_;
  bool array_;
  bool any_rows_ = false;
};

}  // namespace nimsum
