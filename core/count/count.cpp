// For a given mask, give each position the sign +1 or -1 by the parity of (XOR of its values) &
// mask. Summed over all masks, a position's signs cancel unless its XOR is 0. So the number of lost
// positions is the mean, over all masks, of the sum of all positions' signs. That sum factors into
// one Walsh-Hadamard coefficient per pile.
#include "core/count/count.h"

#include <cmath>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/count/listing.h"
#include "core/count/spectrum.h"
#include "core/games/description.h"

namespace nimsum {
namespace {

// The limit on the work of one count, measured roughly in word multiplications.
constexpr double kMostCountingWork = 2e10;

mpz_class to_big(Int128 number) {
  const Uint128 size = number < 0 ? -static_cast<Uint128>(number) : static_cast<Uint128>(number);
  const mpz_class big = (mpz_class(static_cast<Pile>(size >> 64)) << 64) + static_cast<Pile>(size);
  return number < 0 ? mpz_class(-big) : big;
}

// Describes a game that is decided like Nim, after each pile is replaced by a value.
struct ValuedPiles {
  std::vector<Histogram> histograms;  // one shared by all piles, or one per term of a sum
  bool misere = false;
  // In staircase Nim, only every second pile from this index on has a value.
  std::optional<std::size_t> lowest_stair;

  [[nodiscard]] Pile valued_among(Pile piles) const {
    return lowest_stair ? (piles + 1 - *lowest_stair) / 2 : piles;
  }
};

std::optional<ValuedPiles> valued_terms(family::Sum sum, const Position& all, const Range& sizes) {
  ValuedPiles valued;
  for (const Term& term : sum.terms) {
    std::optional<Histogram> histogram = histogram_of_heaps(*term.game, term.in(all), sizes);
    if (!histogram) return std::nullopt;
    valued.histograms.push_back(*std::move(histogram));
  }
  return valued;
}

bool has_only_odd_numbers(const Range& range) {
  return std::ranges::all_of(range.intervals(), [](Range::Interval each) {
    return each.low == each.high && each.low % 2 == 1;
  });
}

std::optional<ValuedPiles> valued_piles(const CountRequest& request) {
  const Recipe& recipe = request.recipe;
  const Game& game = *recipe.game;
  const std::vector<Pile> piles(std::max(game.inputs().pile_count, 1U), recipe.size.largest());
  const Position sample{piles, request.extras.limit, request.extras.set};
  const Description description = game.describe(sample);
  const auto& rule = description.family;
  if (const auto* sum = std::get_if<family::Sum>(&rule))
    return valued_terms(*sum, sample, recipe.size);
  if (const auto* stairs = std::get_if<family::Staircase>(&rule))
    return ValuedPiles{{histogram_of_sizes(recipe.size)}, game.misere(), stairs->lowest};
  const auto* moore = std::get_if<family::Moore>(&rule);
  if ((moore != nullptr && moore->most_piles == 1) ||
      (std::holds_alternative<family::Sherlock>(rule) && has_only_odd_numbers(recipe.pile_count)))
    return ValuedPiles{{histogram_of_sizes(recipe.size)}, game.misere()};
  if (const auto lone = recipe.pile_count.largest() == 1
                            ? histogram_of_lone_heaps(game, sample, recipe.size)
                            : std::nullopt)
    return ValuedPiles{{*lone}};
  if (const auto histogram = histogram_of_heaps(game, sample, recipe.size))
    return ValuedPiles{{*histogram}, game.misere()};
  return std::nullopt;
}

// Sums the signs of all positions, over every allowed number of piles. A position's sign is the
// product of its piles' signs.
class SignedCounter {
 public:
  // If `modulus` is not 0, the results are correct only modulo it.
  SignedCounter(const CountRequest& request, const ValuedPiles& valued, mpz_class modulus)
      : recipe_(request.recipe),
        valued_(valued),
        rising_(recipe_.lists_ascending(request.unique)),
        modulus_(std::move(modulus)) {}

  // Returns the sum for one mask. Each pile with a value has `sizes` possible sizes, whose signs
  // add up to its histogram's coefficient.
  [[nodiscard]] mpz_class count(std::span<const Int128> coefficients, Int128 sizes) const {
    if (coefficients.size() == 1)
      return rising_ ? count_multisets(to_big(coefficients[0]), to_big(sizes))
                     : count_lists(to_big(coefficients[0]));
    mpz_class product = 1;
    for (const Int128 coefficient : coefficients) product *= to_big(coefficient);
    return product;
  }

  // Throws LimitError if `calls` calls of `count` would take too long or produce too many digits.
  void admit(std::size_t calls) const {
    const auto piles = static_cast<double>(recipe_.pile_count.largest());
    const auto sizes = static_cast<double>(recipe_.size.count());
    // There are at most sizes^piles positions. If order is ignored, the count is a binomial
    // coefficient, which has a second bound.
    const double fewer = std::min(piles, sizes - 1);
    const double digits =
        std::min(piles * std::log10(sizes),
                 rising_ && fewer > 0 ? fewer * std::log10(3 * (piles + sizes) / fewer) : HUGE_VAL);
    const bool exact = modulus_ == 0 || rising_;
    if (exact && digits > kMostCountDigits)
      throw LimitError(str::format(
          "these counts need up to {:.0f} digits, and the limit is 10^6{}{}", digits,
          rising_ ? " " : "; ", rising_ ? hint::kModuloDoesNotHelp : hint::kCountModulo));
    const double words = 50 + (exact ? digits / 19 : 0);  // the 50 is for the overhead of a call
    const double products =
        rising_ ? 8 * piles
                : 2 * static_cast<double>(recipe_.pile_count.count()) +
                      100 * static_cast<double>(recipe_.pile_count.intervals().size());
    if (static_cast<double>(calls) * products * words > kMostCountingWork)
      throw LimitError(
          str::format("this count is past the limit of work; {}",
                      exact && !rising_ ? hint::kNarrowPileCountOrReduce : hint::kNarrowPileCount));
  }

 private:
  // Multiplies `product` by base^exponent, reducing it by the modulus if there is one.
  void multiply_by_power(mpz_class& product, const mpz_class& base, Pile exponent) const {
    if (exponent == 0) return;
    mpz_class power = base;
    if (exponent > 1 && modulus_ == 0) mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
    if (exponent > 1 && modulus_ != 0)
      mpz_powm_ui(power.get_mpz_t(), base.get_mpz_t(), exponent, modulus_.get_mpz_t());
    product *= power;
    if (modulus_ != 0) product %= modulus_;
  }

  [[nodiscard]] mpz_class count_lists(const mpz_class& coefficient) const {
    const mpz_class any_size = to_big(static_cast<Int128>(recipe_.size.count()));
    mpz_class total = 0;
    mpz_class product = 1;
    for (Pile piles = 0; piles < recipe_.pile_count.largest();) {
      const Pile next = recipe_.pile_count.at_least(piles + 1);
      const Pile valued = valued_.valued_among(next) - valued_.valued_among(piles);
      multiply_by_power(product, coefficient, valued);
      multiply_by_power(product, any_size, next - piles - valued);
      total += product;
      piles = next;
    }
    return total;
  }

  // Sums the signs when the order of piles is ignored. If p sizes have the sign +1 and m have -1,
  // the sum for K piles is the coefficient of x^K in F = (1-x)^-p (1+x)^-m. The recurrence follows
  // from (1-x^2) F' = (p - m + (p + m) x) F.
  [[nodiscard]] mpz_class count_multisets(const mpz_class& coefficient,
                                          const mpz_class& sizes) const {
    mpz_class total = 0;
    mpz_class earlier = 0;
    mpz_class latest = 1;
    for (Pile piles = 1; piles <= recipe_.pile_count.largest(); ++piles) {
      earlier *= sizes + piles - 2;
      mpz_addmul(earlier.get_mpz_t(), coefficient.get_mpz_t(), latest.get_mpz_t());
      mpz_divexact_ui(earlier.get_mpz_t(), earlier.get_mpz_t(), piles);
      swap(earlier, latest);
      if (recipe_.pile_count.contains(piles)) total += latest;
    }
    return total;
  }

  const Recipe& recipe_;
  const ValuedPiles& valued_;
  bool rising_;
  mpz_class modulus_;
};

// Subtracts the position whose piles are all empty, if the recipe excludes it.
void leave_out_zeros(const CountRequest& request, Counts& counts) {
  const Recipe& recipe = request.recipe;
  if (!recipe.avoid_zeros || !recipe.size.contains(0)) return;
  const std::vector<Pile> zeros(recipe.pile_count.smallest());
  (recipe.game->wins({zeros, request.extras.limit, request.extras.set}) ? counts.won
                                                                        : counts.lost) -= 1;
}

std::optional<Counts> count_by_spectrum(const CountRequest& request) {
  const std::optional<ValuedPiles> valued =
      request.recipe.constraint ? std::nullopt : valued_piles(request);
  const std::optional<Spectrum> spectrum = valued ? spectrum_of(valued->histograms) : std::nullopt;
  if (!valued || !spectrum) return std::nullopt;
  // Taking the mean divides by 2^bits, so the sums are computed modulo (modulus * 2^bits).
  const SignedCounter counter(request, *valued, mpz_class(request.modulus) << spectrum->bits);
  counter.admit(spectrum->masks.size() + 2);
  const auto sizes = static_cast<Int128>(request.recipe.size.count());
  Counts counts;
  for (const auto& [coefficients, masks] : spectrum->masks)
    counts.lost += counter.count(coefficients, sizes) * to_big(static_cast<Int128>(masks));
  counts.lost >>= spectrum->bits;
  // Misere play differs only where no value exceeds 1: there an odd number of 1s loses, instead of
  // an even number.
  if (valued->misere) {
    const Int128 zeros = valued->histograms[0].at(0);
    const Int128 ones = valued->histograms[0].at(1);
    counts.lost -= counter.count(std::array{zeros - ones}, zeros + ones);
  }
  counts.won = counter.count(std::vector(valued->histograms.size(), sizes), sizes) - counts.lost;
  leave_out_zeros(request, counts);
  return counts;
}

}  // namespace

Counts count_verdicts(const CountRequest& request) {
  std::optional<Counts> by_spectrum = count_by_spectrum(request);
  Counts counts = by_spectrum ? *std::move(by_spectrum) : count_by_listing(request);
  if (request.modulus == 0) return counts;
  return {mpz_fdiv_ui(counts.lost.get_mpz_t(), request.modulus),
          mpz_fdiv_ui(counts.won.get_mpz_t(), request.modulus)};
}

}  // namespace nimsum
