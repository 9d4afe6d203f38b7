#include "io/formats/formats.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "io/formats/csv/csv_format.h"
#include "io/formats/json/json_format.h"
#include "io/formats/npy/npy_format.h"
#include "io/formats/parquet/parquet_results.h"
#include "io/formats/parquet/parquet_sink.h"
#include "io/formats/piles/piles_format.h"
#include "io/formats/text/text_format.h"

namespace nimsum {
namespace {

// The sniffer tries the formats from last to first. Parquet uses the JSON Lines code, because
// DuckDB converts between the two.
// clang-format off
constexpr auto kFormats = std::to_array<Format>({
  {"text",  FormatContent::numbers, RowSyntax::templates, sniff_text,  make_text_games, make_text_results},
  {"jsonl", FormatContent::fields,  RowSyntax::objects,   sniff_json,  make_json_games, make_json_lines_results, make_json_lines_rows},
  {"json",  FormatContent::fields,  RowSyntax::objects,   sniff_json,  nullptr,         make_json_array_results, make_json_array_rows},
  {"parquet", FormatContent::fields, RowSyntax::objects,  sniff_json,  make_json_games, make_parquet_results, make_parquet_rows, as_parquet},
  {"csv",   FormatContent::fields,  RowSyntax::table,     sniff_csv,   make_csv_games,  make_csv_results,        make_csv_rows},
  {"tsv",   FormatContent::fields,  RowSyntax::table,     sniff_csv,   nullptr,         nullptr,                 make_tsv_rows},
  {"piles", FormatContent::rules,   RowSyntax::none,      sniff_piles, make_piles_games},
  {"npy",   FormatContent::numbers, RowSyntax::none,      sniff_npy},
});
// clang-format on

}  // namespace

std::span<const Format> formats() { return kFormats; }

const Format& format_named(std::string_view name) {
  const auto* found = std::ranges::find(kFormats, name, &Format::name);
  assert(found != kFormats.end());
  return *found;
}

}  // namespace nimsum
