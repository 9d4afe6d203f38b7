// This folder reads and writes JSON and JSON Lines. This header declares the entry points.
//
// To read, json_sniffer.cpp detects the JsonLayout, json_cutter.cpp cuts the input into records,
// and json_fields.cpp finds each record's fields. It uses JsonPatterns as a fast path, and
// JsonParser (simdjson) for all other records. To write, json_games.cpp formats games,
// json_results.h formats results, and json_rows.cpp outputs rows that are already JSON Lines.
#pragma once

#include <string>

#include "io/formats/common/format.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {

enum class JsonLayout : std::uint8_t {
  lines,          // a record on each line
  sequence,       // records one after another, in any indentation
  array,          // [record, ...]
  wrapped_array,  // {"games": [record, ...]}
};

// The objects and arrays that enclose a wrapped array, without their other members and elements.
struct JsonWrapper {
  std::string opening;  // such as {"runs":[{"games":
  std::string path;     // the array's path in `opening`, with a final dot: "runs.0.games."
};

// Checks the JSON around an array of games. `text` is the enclosing value, with the array at `path`
// emptied. Throws BadRecord if it is invalid JSON, or if it has a member such as `misere` that
// belongs in each game.
void check_wrapper(const std::string& text, std::string_view path);

struct JsonDialect final : RecordDialect {
  // For an array layout, the input must be positioned after the opening bracket.
  std::unique_ptr<RecordCutter> make_cutter(Input& input,
                                            const ReadOptions& options) const override;
  [[nodiscard]] std::unique_ptr<RecordParser> make_parser(const FieldPaths& paths,
                                                          Simd simd) const override;
  [[nodiscard]] std::string_view why_malformed() const override {
    return narrow_floats.empty() ? "it is not good JSON" : "a float in it may have been rounded";
  }

  JsonLayout layout = JsonLayout::lines;
  JsonWrapper wrapper;
};

std::unique_ptr<Dialect> sniff_json(const Probe& probe);
std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_json_lines_results(const ResultShape& shape);
std::unique_ptr<ResultWriter> make_json_array_results(const ResultShape& shape);
std::unique_ptr<Sink> make_json_lines_rows(std::unique_ptr<Sink> out,
                                           std::span<const std::string> columns);
std::unique_ptr<Sink> make_json_array_rows(std::unique_ptr<Sink> out,
                                           std::span<const std::string> columns);

}  // namespace nimsum
