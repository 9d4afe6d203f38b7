#pragma once

#include <string>

#include "io/batch/solution.h"
#include "io/spelling/style.h"

namespace nimsum {

// For a cell that holds no move.
void append_plain_cell(Bytes& out, const Cell& cell);

// Spells the values of a result as text. CSV uses the same spellings.
class TextSpeller {
 public:
  TextSpeller(const Style& style, std::string file);

  // The result of one game, without a line break behind it.
  void append_line(Bytes& out, Solution& solution, std::size_t i) const;

  void append_cell(Bytes& out, const Cell& cell, Solution& solution, std::size_t i) const;

 private:
  void append_move(Bytes& out, Move move, Solution& solution, std::size_t i) const;
  void append_moves(Bytes& out, const MoveList& moves, Solution& solution, std::size_t i) const;

  const Style& style_;
  const Template& format_;

  bool whole_format_;
  std::string file_;
};

}  // namespace nimsum
