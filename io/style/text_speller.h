#pragma once

#include <string>

#include "io/batch/solution.h"
#include "io/style/style.h"

namespace nimsum {

// Spells the values of a result as text. CSV uses the same spellings.
class TextSpeller {
 public:
  TextSpeller(const Style& style, std::string file);

  // The result of one game, without a line break behind it.
  void put_line(Bytes& out, Solution& solution, std::size_t i);

  void put_value(Bytes& out, Name name, Solution& solution, std::size_t i);

 private:
  void put_part_value(Bytes& out, Name name, const Part& part) const;
  void put_move(Bytes& out, Move move, Solution& solution, std::size_t i) const;

  void put_moves(Bytes& out, Solution& solution, std::size_t i) const;
  void put_input_value(Bytes& out, Name name, Solution& solution, std::size_t i);

  const Style& style_;
  const Template& format_;

  bool whole_format_;
  std::string file_;
  Bytes scratch_;
};

}  // namespace nimsum
