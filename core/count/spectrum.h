#pragma once

#include <span>
#include <vector>

#include "core/count/histogram.h"

namespace nimsum {

// The Walsh-Hadamard transforms of several histograms, over all masks of `bits` bits. A histogram's
// coefficient for a mask is the number of sizes for which `value & mask` has even parity, minus the
// number for which it has odd parity.
struct Spectrum {
  int bits = 0;
  // Maps each list of coefficients, one per histogram, to the number of masks that produce it.
  std::map<std::vector<Int128>, Uint128> masks;
};

// Computes the spectrum, or returns nullopt if that is too costly. The cost depends on the number
// of `steps()` in the histograms, and not on how large the values are.
std::optional<Spectrum> spectrum_of(std::span<const Histogram> histograms);

}  // namespace nimsum
