#pragma once

#include <span>
#include <vector>

#include "core/count/histogram.h"

namespace nimsum {

// The Walsh-Hadamard transform of some histograms, for each mask of `bits` bits. Under a mask, a
// histogram's coefficient is the number of its sizes whose value has an even number of bits there,
// less the number of the others.
struct Spectrum {
  int bits = 0;
  std::map<std::vector<Int128>, Uint128> masks;  // how many give each list of coefficients
};

// Its cost depends on the number of steps in the histograms, and not on how large their values are.
// Nothing if that is too high.
std::optional<Spectrum> spectrum_of(std::span<const Histogram> histograms);

}  // namespace nimsum
