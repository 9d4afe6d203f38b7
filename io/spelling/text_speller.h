#pragma once

#include <string>

#include "io/batch/solution.h"
#include "io/spelling/style.h"

namespace nimsum {

// Spells the values of a result as text. CSV uses the same spellings.
class TextSpeller {
 public:
  TextSpeller(const Style& style, std::string file);

  // The result of one game, without a line break behind it.
  void append_line(Bytes& out, Solution& solution, std::size_t i);

  void append_value(Bytes& out, Name name, Solution& solution, std::size_t i);

 private:
  void append_part_value(Bytes& out, Name name, const Part& part) const;
  void append_move(Bytes& out, Move move, Solution& solution, std::size_t i) const;

  void append_moves(Bytes& out, Solution& solution, std::size_t i) const;
  void append_input_value(Bytes& out, Name name, Solution& solution, std::size_t i);

  const Style& style_;
  const Template& format_;

  bool whole_format_;
  std::string file_;
  Bytes scratch_;
};

}  // namespace nimsum
