// Formats cells as text. The text and CSV formats share these functions.
#pragma once

#include "io/output/columns.h"

namespace nimsum {

inline constexpr std::string_view kNoValue = "-";

// Appends the text of a cell, which must not hold a move or a list of moves.
void append_text_cell(Bytes& out, const Cell& cell);

// Appends what a move leaves of a pile: one number, or several after a split.
void append_pieces(Bytes& out, const Part& part, char separator);

}  // namespace nimsum
