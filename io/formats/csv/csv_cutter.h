#pragma once

#include "io/formats/contract/reader.h"
#include "io/formats/csv/csv_scan.h"
#include "io/formats/csv/csv_text.h"
#include "io/formats/records/record_cutter.h"

namespace nimsum {

// Which lines of a table are not rows. An empty line never is one.
struct CsvSkips {
  bool empty_rows = true;  // those of empty cells
  bool comments = false;   // those that begin with `# `
};

class CsvCutter final : public RecordCutter {
 public:
  CsvCutter(Input& input, const ReadOptions& options, Separator separator, CsvSkips skips)
      : RecordCutter(input, options.pace.block_size),
        separator_(separator),
        scans_(options.pace.simd, separator),
        skips_(skips) {}

  void split(RecordBlock& block) const override;
  [[nodiscard]] bool recovers() const override { return true; }

 private:
  std::size_t find_end(RecordBlock& block, bool at_end) override;
  void find_rows(RecordBlock& block) const;
  [[nodiscard]] bool is_row(std::string_view line) const;

  Separator separator_;
  CsvScans scans_;
  CsvSkips skips_;
};

}  // namespace nimsum
