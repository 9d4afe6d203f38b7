// This folder reads and writes tables with a header row (CSV and TSV). This header declares the
// entry points.
//
// To read, csv_sniffer.cpp finds the header, csv_cutter.cpp cuts the input into rows, and
// csv_fields.cpp turns a row into fields. Rows are split by the SIMD scans in csv_scan.h where
// possible, and otherwise by csv_text.h. To write, csv_games.cpp formats games, csv_results.cpp
// formats results, and csv_rows.cpp converts rows from JSON Lines.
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
  // Parses a header row. Uses `hint` as the separator if it splits the row, and otherwise the
  // separator that yields the most columns. A space is tried only if no other splits the row.
  static CsvHeader of(std::string_view row, std::string_view hint = {});

  // Returns the indices of the columns with this name, ignoring case.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

  std::string separator;
  std::vector<std::string> names;
};

// Returns the text of each cell in the row, or an empty list if a quote is misplaced.
std::vector<std::string> cells_of(std::string_view row, Separator separator);

// Which lines of a table are skipped. Empty lines are always skipped.
struct CsvSkips {
  bool empty_rows = true;  // skip rows whose cells are all empty
  bool comments = false;   // skip lines that begin with `# `
};

struct CsvDialect final : RecordDialect {
  std::unique_ptr<RecordCutter> make_cutter(Input& input,
                                            const ReadOptions& options) const override;
  // Throws BadRecord if the header lacks a required column or is ambiguous.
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
