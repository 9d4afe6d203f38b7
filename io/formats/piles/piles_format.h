// The .piles format, nimsum's own binary file of games. A file consists of a header, checksummed
// blocks of games, and an end mark. piles_layout.h defines the bytes, piles_reader.cpp reads them,
// and piles_games.cpp writes them. This header declares the entry points for the table of formats.
#pragma once

#include "io/formats/common/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_piles(const Probe& probe);
std::unique_ptr<GameWriter> make_piles_games(std::unique_ptr<Sink> sink, const GameShape& shape);

}  // namespace nimsum
