#pragma once

#include "cli/grading/play_worker.h"
#include "io/formats/json/json_edit.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {

// Rewrites an output row of `play` so that it can be the next round's input with the same --field
// flags. The new position is stored at the paths that those flags name, and the old reply is
// removed.
class NextRound {
 public:
  // The plan must outlive this object.
  explicit NextRound(const PlayPlan& plan);

  // Rewrites the last row in `rows`, which begins at offset `start`. `id` is JSON text, or empty.
  // Throws GameError if the --field paths cannot hold the position.
  void prepare(Bytes& rows, std::size_t start, const Round& round, std::string_view id);
  // Removes the old reply from the last row in `rows`, which reports an error and has no position.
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
