// nimsum's own binary files, for the table of formats.
#pragma once

#include "io/formats/common/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_piles(const Probe& probe);
std::unique_ptr<GameWriter> make_piles_games(std::unique_ptr<Sink> sink, const GameShape& shape);

}  // namespace nimsum
