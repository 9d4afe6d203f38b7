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

// The columns that --keep adds to a table. Under `--keep all` they are the first record's fields,
// which are filled in before any row or header is written.
struct KeptNames {
  std::vector<std::string> names;
  bool settled = true;
};

// All that the rows of one input depend on, beside its games.
struct ResultShape {
  const Style& style;
  std::string file;
  bool with_file = false;    // there are several inputs
  bool with_id = false;      // CSV has a column of ids
  bool with_errors = false;  // CSV has a column of errors

  std::shared_ptr<KeptNames> kept;  // null without --keep
  Simd simd = best_simd();
};

// What a format puts around its rows.
struct Envelope {
  std::string before;
  std::string_view
      separator;  // leads every row, since no thread knows whether its row is the first
  std::string_view after;
  std::string_view after_no_rows;
  bool raw_ids = false;  // the format has no escapes, so a terminal must be shielded
};

// One thread's way from results to rows.
class ResultWriter {
 public:
  virtual ~ResultWriter() = default;

  [[nodiscard]] virtual Envelope envelope() const { return {}; }

  // Takes the first results of the solution, and gives how many. May throw GameError.
  std::size_t write(Solution& solution, Bytes& out) { return formatter().write(solution, out); }
  // Appends the rows that `write` has held back to fill a tile.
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

// Takes the rows in order, and puts around them what the format has.
class ResultFile {
 public:
  ResultFile(std::unique_ptr<Sink> sink, Envelope envelope)
      : sink_(std::move(sink)), envelope_(std::move(envelope)) {
    if (envelope_.raw_ids && sink_->is_terminal()) sink_ = showing_controls(std::move(sink_));
    sink_->write(envelope_.before);
  }

  [[nodiscard]] const Sink& sink() const { return *sink_; }

  void write(std::string_view rows) {
    if (rows.empty()) return;
    assert(rows.starts_with(envelope_.separator));
    if (!std::exchange(any_rows_, true)) rows.remove_prefix(envelope_.separator.size());
    sink_->write(rows);
  }

  // Ends the rows. A file that is not `whole` is discarded, and what was at its path stays.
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
