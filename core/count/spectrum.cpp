// Computes the transform without visiting every mask. A histogram is a sum of steps, each of which
// covers the values below some `end`. Consider a mask whose lowest set bit is b. In each full group
// of 2^(b+1) values, even and odd parities cancel, so only the last, partial group adds to the
// coefficient. Its magnitude depends only on b, and its sign on the mask's higher bits. The signs
// of all steps are linear in those bits, so there are only 2^r sign patterns, where r is the rank
// of the higher bits of the steps' ends.
#include "core/count/spectrum.h"

#include "core/base/walsh_hadamard.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostCoefficients = std::size_t{1} << 22;

// Expresses bit vectors as coordinates in a basis over GF(2), extending the basis as needed.
class XorBasis {
 public:
  Uint128 coordinates(Uint128 vector) {
    Uint128 found = 0;
    for (std::size_t i = 0; i < vectors_.size(); ++i) {
      if ((vector ^ vectors_[i]) > vector) continue;
      vector ^= vectors_[i];
      found |= Uint128{1} << i;
    }
    if (vector == 0) return found;
    vectors_.push_back(vector);
    return found | Uint128{1} << (vectors_.size() - 1);
  }

  [[nodiscard]] int rank() const { return static_cast<int>(vectors_.size()); }

 private:
  std::vector<Uint128> vectors_;  // no vector contains the highest bit of an earlier one
};

// Returns the magnitude that the last, partial group of the values below `end` contributes, for a
// mask whose lowest set bit is `bit`.
Int128 last_group(Uint128 end, int bit) {
  const Uint128 half = Uint128{1} << bit;
  const Uint128 rest = end % (2 * half);
  return static_cast<Int128>(rest <= half ? rest : 2 * half - rest);
}

// Adds to the spectrum all masks whose lowest set bit is `bit`. Returns false if that needs more
// than `coefficients_left` coefficients.
bool add_masks(std::span<const Histogram> histograms, int bit, std::size_t& coefficients_left,
               Spectrum& spectrum) {
  XorBasis basis;
  for (const Histogram& histogram : histograms) {
    for (const auto& [end, sizes] : histogram.steps()) {
      if (last_group(end, bit) != 0) basis.coordinates(end >> (bit + 1));
    }
  }
  const Uint128 needed = Uint128{histograms.size()} << basis.rank();
  if (needed > coefficients_left) return false;
  coefficients_left -= static_cast<std::size_t>(needed);

  const std::size_t patterns = std::size_t{1} << basis.rank();
  std::vector<std::vector<Int128>> transforms;
  for (const Histogram& histogram : histograms) {
    std::vector<Int128>& transform = transforms.emplace_back(patterns);
    for (const auto& [end, sizes] : histogram.steps()) {
      if (const Int128 group = last_group(end, bit); group != 0)
        transform[static_cast<std::size_t>(basis.coordinates(end >> (bit + 1)))] += sizes * group;
    }
    walsh_hadamard(std::span(transform));
  }
  std::vector<Int128> coefficients(histograms.size());
  for (std::size_t pattern = 0; pattern < patterns; ++pattern) {
    for (std::size_t i = 0; i < histograms.size(); ++i) coefficients[i] = transforms[i][pattern];
    spectrum.masks[coefficients] += Uint128{1} << (spectrum.bits - bit - 1 - basis.rank());
  }
  return true;
}

}  // namespace

std::optional<Spectrum> spectrum_of(std::span<const Histogram> histograms) {
  Spectrum spectrum;
  std::vector<Int128> totals;
  for (const Histogram& histogram : histograms) {
    Int128& total = totals.emplace_back();
    for (const auto& [end, sizes] : histogram.steps()) {
      total += sizes * static_cast<Int128>(end);
      while (end > Uint128{1} << spectrum.bits) ++spectrum.bits;
    }
  }
  spectrum.masks[totals] = 1;  // the mask 0
  std::size_t coefficients_left = kMostCoefficients;
  for (int bit = 0; bit < spectrum.bits; ++bit) {
    if (!add_masks(histograms, bit, coefficients_left, spectrum)) return std::nullopt;
  }
  return spectrum;
}

}  // namespace nimsum
