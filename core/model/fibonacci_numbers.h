#pragma once

#include <array>

#include "core/model/types.h"

namespace nimsum {

// Every Fibonacci number that fits in a Pile: 1, 2, 3, 5, ...
inline constexpr std::array<Pile, 92> kFibonacci = [] {
  std::array<Pile, 92> terms{1, 2};
  for (std::size_t i = 2; i < terms.size(); ++i) terms[i] = terms[i - 1] + terms[i - 2];
  return terms;
}();

}  // namespace nimsum
