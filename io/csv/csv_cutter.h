#pragma once

#include "io/csv/csv_text.h"
#include "io/records/record_cutter.h"

namespace nimsum {

class CsvCutter final : public RecordCutter {
 public:
  CsvCutter(Input& input, std::size_t block_size, Separator separator)
      : RecordCutter(input, block_size), separator_(separator) {}

  // Skips rows with nothing in their cells.
  void split(RecordBlock& block) const override;
  [[nodiscard]] bool recovers() const override { return true; }

 private:
  std::size_t find_end(RecordBlock& block, bool at_end) override;

  Separator separator_;
};

}  // namespace nimsum
