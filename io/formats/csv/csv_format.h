// Tables with a header.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/types.h"
#include "io/formats/common/format.h"
#include "io/formats/csv/csv_text.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {

struct CsvHeader {
  // The separator is the hinted one, or else the one that gives the most columns.
  static CsvHeader of(std::string_view row, std::string_view hint = {});

  // The columns of that name, in any letter case.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

  std::string separator;
  std::vector<std::string> names;
};

// The texts of a row's cells. None if a quote is misplaced.
std::vector<std::string> cells_of(std::string_view row, Separator separator);

// Which lines of a table are not rows. An empty line never is one.
struct CsvSkips {
  bool empty_rows = true;  // those of empty cells
  bool comments = false;   // those that begin with `# `
};

struct CsvDialect final : RecordDialect {
  std::unique_ptr<RecordCutter> make_cutter(Input& input,
                                            const ReadOptions& options) const override;
  // Throws BadRecord for a header that games cannot be read by.
  [[nodiscard]] std::unique_ptr<RecordParser> make_parser(const FieldPaths& paths,
                                                          Simd simd) const override;
  [[nodiscard]] std::string_view why_malformed() const override {
    return "the row does not have the header's cells";
  }
  [[nodiscard]] bool blank_line_may_be_record() const override { return header.names.size() == 1; }

  CsvHeader header;
  CsvSkips skips;
};

std::unique_ptr<Dialect> sniff_csv(const Probe& probe);
std::unique_ptr<GameWriter> make_csv_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_csv_results(const ResultShape& shape);
std::unique_ptr<Sink> make_csv_rows(std::unique_ptr<Sink> out,
                                    std::span<const std::string> columns);
std::unique_ptr<Sink> make_tsv_rows(std::unique_ptr<Sink> out,
                                    std::span<const std::string> columns);

}  // namespace nimsum
