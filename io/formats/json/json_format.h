// JSON and JSON Lines, for the table of formats.
#pragma once

#include "io/formats/contract/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_json(const Probe& probe);
std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_json_lines_results(const ResultShape& shape);
std::unique_ptr<ResultWriter> make_json_array_results(const ResultShape& shape);

}  // namespace nimsum
