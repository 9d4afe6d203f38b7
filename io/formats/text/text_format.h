// Judge-style text, for the table of formats.
#pragma once

#include <vector>

#include "io/formats/common/format.h"

namespace nimsum {

struct TextDialect final : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const override;

  Layout layout = Layout::lines;
  // The layout was told by the first line alone, and the rest of the head is still to be reviewed.
  bool needs_review = false;
};

std::unique_ptr<Dialect> sniff_text(const Probe& probe);
std::unique_ptr<GameWriter> make_text_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape);

// The notes on a head that `auto` has read as one game a line. It begins at `start`.
std::vector<Note> review_lines(std::string_view text, bool whole, Location start,
                               const ReadOptions& options);

}  // namespace nimsum
