// The interface for formatting results as rows, and for writing those rows to a file.
#pragma once

#include <cassert>
#include <memory>
#include <string>
#include <utility>

#include "io/batch/solution.h"
#include "io/output/result_formatter.h"
#include "io/output/style.h"
#include "io/stream/sink.h"

namespace nimsum {

// The names of the input fields that are copied into a table of results. If all fields are kept,
// the names come from the first record, and are filled in before any row or header is written.
struct KeptNames {
  std::vector<std::string> names;
  // False until `names` is filled in.
  bool settled = true;
};

// Everything besides the games that determines the result rows of one input.
struct ResultShape {
  const Style& style;
  std::string file;
  bool with_file = false;    // rows name their file, because there are several inputs
  bool with_id = false;      // CSV has a column of ids
  bool with_errors = false;  // CSV has a column of errors

  std::shared_ptr<KeptNames> kept;  // null if no input fields are kept
  Simd simd = best_simd();
};

// The text that a format puts around and between its rows.
struct Envelope {
  std::string before;
  // Every row is formatted with this prefix, since no thread knows whether its row is the first.
  // ResultFile removes it from the first row.
  std::string_view separator;
  std::string_view after;
  std::string_view after_no_rows;
  // Ids are not escaped, so control characters must be escaped for a terminal.
  bool raw_ids = false;
};

// Formats results as the rows of one format. Each thread needs its own.
class ResultWriter {
 public:
  virtual ~ResultWriter() = default;

  [[nodiscard]] virtual Envelope envelope() const { return {}; }

  // Formats the solution's first results, and returns how many it consumed. May throw GameError.
  std::size_t write(Solution& solution, Bytes& out) { return formatter().write(solution, out); }
  // Appends any rows that `write` is still buffering. It formats rows in groups, called tiles.
  void flush(Bytes& out) { formatter().flush(out); }

  void write_error(const Batch& batch, std::size_t game, std::string_view cause, Bytes& out) {
    flush(out);
    append_error(batch, game, cause, out);
  }

 private:
  virtual ResultFormatter& formatter() = 0;
  virtual void append_error(const Batch& batch, std::size_t game, std::string_view cause,
                            Bytes& out) = 0;
};

// Writes formatted rows to a sink, inside the format's Envelope. The rows must arrive in order.
class ResultFile {
 public:
  ResultFile(std::unique_ptr<Sink> sink, Envelope envelope)
      : sink_(std::move(sink)), envelope_(std::move(envelope)) {
    if (envelope_.raw_ids && sink_->is_terminal()) sink_ = escaping_controls(std::move(sink_));
    sink_->write(envelope_.before);
  }

  [[nodiscard]] const Sink& sink() const { return *sink_; }

  void write(std::string_view rows) {
    if (rows.empty()) return;
    assert(rows.starts_with(envelope_.separator));
    if (!std::exchange(any_rows_, true)) rows.remove_prefix(envelope_.separator.size());
    sink_->write(rows);
  }

  // Writes the closing text. If `whole` is false the file is discarded, and any earlier file at its
  // path is left unchanged.
  void close(bool whole) {
    sink_->write(any_rows_ ? envelope_.after : envelope_.after_no_rows);
    if (whole) sink_->finish();
  }

 private:
  std::unique_ptr<Sink> sink_;
  Envelope envelope_;
  bool any_rows_ = false;
};

}  // namespace nimsum
