#pragma once

#include <string>

#include "io/spelling/style.h"

namespace nimsum {

// Why results that are spelled by this line could not be read back, or nothing if they can. The
// style gives the spelling of moves.
std::string why_ambiguous(const Template& line, const Style& style, const Game& game);

}  // namespace nimsum
