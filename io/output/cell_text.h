// Values as text, which CSV writes too.
#pragma once

#include "io/output/columns.h"

namespace nimsum {

inline constexpr std::string_view kNoValue = "-";

// For a cell that holds no move.
void append_plain_cell(Bytes& out, const Cell& cell);

// What a move leaves of a pile, which is several numbers after a split.
void append_pieces(Bytes& out, const Part& part, char separator);

}  // namespace nimsum
