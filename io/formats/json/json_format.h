// JSON and JSON Lines.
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

// The objects and arrays around a wrapped array, without what comes before it in each.
struct JsonWrapper {
  std::string opening;  // such as {"runs":[{"games":
  std::string path;     // of the array within that, such as runs.0.games
};

// The object around an array of games must be good JSON, and say nothing about the games. The text
// is such an object, with the array at `path` emptied. Throws BadRecord.
void check_wrapper(const std::string& text, std::string_view path);

struct JsonDialect final : RecordDialect {
  // For an array, the input stands behind its opening bracket.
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
