// Tables with a header, for the table of formats.
#pragma once

#include "io/formats/contract/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_csv(const Probe& probe);
std::unique_ptr<GameWriter> make_csv_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<ResultWriter> make_csv_results(const ResultShape& shape);

}  // namespace nimsum
