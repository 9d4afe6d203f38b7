// The text format: numbers separated by white space, as online judges write them, or one list per
// line. text_sniffer.cpp detects the layout. text_reader.cpp reads games: it cuts the input into
// blocks with a TextCutter, and passes those to the tokenizers and framers in io/formats/numbers.
// text_games.cpp writes games, and text_results.cpp writes results. This header declares the entry
// points for the table of formats.
#pragma once

#include <vector>

#include "io/formats/common/format.h"

namespace nimsum {

struct TextDialect final : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const override;

  Layout layout = Layout::lines;
  // The layout was chosen from the first line alone, so the reader must still pass the head (the
  // first MiB of the input) to `review_lines`.
  bool needs_review = false;
};

std::unique_ptr<Dialect> sniff_text(const Probe& probe);
std::unique_ptr<GameWriter> make_text_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape);

// Returns notes on anything ambiguous in a text whose layout was auto-detected as one game per
// line. The text begins at `start`, and `whole` says whether the input ends with it.
std::vector<Note> review_lines(std::string_view text, bool whole, Location start,
                               const ReadOptions& options);

}  // namespace nimsum
