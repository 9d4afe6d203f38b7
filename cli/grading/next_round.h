#pragma once

#include "cli/grading/play_worker.h"
#include "io/formats/json/json_edit.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {

// Rewrites a row of `play` so that the same --field flags read the next round from it: the new
// position stands at their paths, and the old reply is gone.
class NextRound {
 public:
  // The plan outlives this.
  explicit NextRound(const PlayPlan& plan);

  // These two change the row that begins at `start` and ends `rows`. `id` is JSON, or empty.
  // Throws GameError if the paths cannot hold the position.
  void prepare(Bytes& rows, std::size_t start, const Round& round, std::string_view id);
  void prepare_error(Bytes& rows, std::size_t start);

 private:
  void put(Field field, const std::string& json);
  void put_numbers(Field field, std::span<const Pile> numbers);
  void apply(Bytes& rows, std::size_t start, std::span<const JsonEdit> edits);

  const FieldPaths& fields_;
  bool moves_fields_ = false;
  std::vector<JsonEdit> removals_;
  std::vector<JsonEdit> edits_;
  JsonParser parser_;
  Bytes row_;
};

}  // namespace nimsum
