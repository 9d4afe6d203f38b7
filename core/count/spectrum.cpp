// Take a mask whose lowest bit is b, and the values below some end. In each whole block of 2^(b+1)
// values, as many have an even number of bits under the mask as an odd one. So only the last block
// adds to the coefficient, with a size that b fixes and a sign that the mask's higher bits choose.
// The signs of all steps are linear in those bits, and so have as few patterns as the rank of the
// steps' own higher bits allows.
#include "core/count/spectrum.h"

#include "core/base/walsh_hadamard.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostCoefficients = std::size_t{1} << 22;

// Gives bit vectors their coordinates in a basis, which it extends as needed.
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
  std::vector<Uint128> vectors_;  // none has the highest bit of an earlier one
};

// The coefficient of the last block of the values below `end`, for a plus sign.
Int128 last_block(Uint128 end, int bit) {
  const Uint128 half = Uint128{1} << bit;
  const Uint128 rest = end % (2 * half);
  return static_cast<Int128>(rest <= half ? rest : 2 * half - rest);
}

// Adds the masks whose lowest bit is `bit`. False if they need more coefficients than are left.
bool add_masks(std::span<const Histogram> histograms, int bit, std::size_t& coefficients_left,
               Spectrum& spectrum) {
  XorBasis basis;
  for (const Histogram& histogram : histograms) {
    for (const auto& [end, sizes] : histogram.steps()) {
      if (last_block(end, bit) != 0) basis.coordinates(end >> (bit + 1));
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
      if (const Int128 block = last_block(end, bit); block != 0)
        transform[static_cast<std::size_t>(basis.coordinates(end >> (bit + 1)))] += sizes * block;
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
