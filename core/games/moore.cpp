// Moore's Nim: take any number of stones from each of 1 to K piles. A position is lost if, for
// every bit, the number of piles with that bit set is a multiple of K+1. In misere play, a position
// with no pile above 1 is instead lost if the number of ones is 1 modulo K+1. A verdict takes at
// most 64 passes over the piles.
#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/model/nim_sum.h"
#include "core/model/solver.h"
#include "core/search/grundy_values.h"

namespace nimsum {
namespace {

template <class T>
Pile count_with_bit(std::span<const T> piles, int bit) {
  Pile count = 0;
  for (const T size : piles) count += (size >> bit) & 1U;
  return count;
}

template <class T>
Pile any_bits(std::span<const T> piles) {
  T any = 0;
  for (const T size : piles) any |= size;
  return any;
}

// Sets or clears `bit` in as few piles as possible, so that exactly `wanted` piles have it.
void set_count_of_bit(std::span<Pile> piles, int bit, Pile wanted) {
  const Pile mask = Pile{1} << bit;
  Pile count = count_with_bit<Pile>(piles, bit);
  for (Pile& size : piles) {
    const bool has = (size & mask) != 0;
    if (count == wanted || has != (count > wanted)) continue;
    size ^= mask;
    count = has ? count - 1 : count + 1;
  }
}

// Builds a move that makes the count of every bit a multiple of `modulus`, from the top bit down.
// Once the move clears a high bit of a pile, that pile is "free": its lower bits can be anything.
// Each count is raised by setting the bit in free piles if there are enough. Otherwise it is
// lowered by clearing the bit in other piles, which frees them.
template <class T>
void balance_bits(std::span<const T> piles, Pile modulus, std::vector<Part>& parts) {
  thread_local std::vector<bool> is_free;
  is_free.assign(piles.size(), false);
  for (int bit = static_cast<int>(std::bit_width(any_bits(piles))); bit-- > 0;) {
    const Pile mask = Pile{1} << bit;
    Pile surplus = count_with_bit(piles, bit);
    for (const Part& part : parts) surplus -= (part.size >> bit) & 1U;
    surplus %= modulus;
    if (surplus == 0) continue;
    if (modulus - surplus <= parts.size()) {
      for (Pile i = 0; i < modulus - surplus; ++i) parts[i].left |= mask;
      continue;
    }
    for (std::uint32_t i = 0; surplus > 0; ++i) {
      if (is_free[i] || (piles[i] & mask) == 0) continue;
      is_free[i] = true;
      parts.push_back({i, piles[i], piles[i] & ~mask & ~(mask - 1)});
      --surplus;
    }
  }
  std::sort(parts.begin(), parts.end(),
            [](const Part& a, const Part& b) { return a.pile < b.pile; });
}

// Builds the misere endgame move, which leaves only zeros and ones, with the number of ones equal
// to 1 modulo K+1. `large` is the number of piles above 1, and must be at most K.
template <class T>
void leave_only_ones(std::span<const T> piles, Pile large, Pile modulus, std::vector<Part>& parts) {
  const auto ones = static_cast<Pile>(std::count(piles.begin(), piles.end(), 1));
  const Pile lacking = (modulus + 1 - ones % modulus) % modulus;
  Pile to_keep = lacking <= large ? lacking : 0;
  Pile to_remove = lacking <= large ? 0 : modulus - lacking;
  for (std::uint32_t i = 0; i < piles.size(); ++i) {
    if (piles[i] > 1) {
      parts.push_back({i, piles[i], to_keep > 0 ? 1U : 0U});
      to_keep -= parts.back().left;
    } else if (piles[i] == 1 && to_remove > 0) {
      parts.push_back({i, 1, 0});
      --to_remove;
    }
  }
}

// Returns the Grundy value of exactly K+1 piles, for K > 1, by the formula of Jenkyns and Mayberry.
// `stones` is the sum of the piles.
Uint128 value_with_one_pile_more(std::span<const Pile> piles, Uint128 stones) {
  const Pile least = std::ranges::min(piles);
  const Uint128 excess = stones - Uint128{least} * piles.size();
  if (excess > least) return stones;
  const Uint128 triangle = excess * (excess + 1) / 2;
  return least <= triangle ? stones : triangle + (least - triangle - 1) % (excess + 1);
}

// Emits every move that extends `parts` by changing up to `most` later piles.
bool each_longer_move(std::span<const Pile> piles, Pile most, std::vector<Part>& parts,
                      const MoveSink& emit) {
  for (std::uint32_t i = parts.empty() ? 0 : parts.back().pile + 1; most > 0 && i < piles.size();
       ++i) {
    for (Pile left = piles[i]; left-- > 0; parts.pop_back()) {
      parts.push_back({i, piles[i], left});
      if (!emit(parts) || !each_longer_move(piles, most - 1, parts, emit)) return false;
    }
  }
  return true;
}

class Moore final : public Solver<Moore> {
 public:
  Moore(std::string spec, GameTraits traits, Pile most, const GameRequest& request)
      : Solver(std::move(spec), request.play, std::move(traits), request.solver_options),
        most_(most) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::moore(solver_options().simd, run, play(), most_, out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    const Pile modulus = most_in(position) + 1;
    const Pile any = any_bits(position.piles);
    if (misere() && any <= 1) return count_with_bit(position.piles, 0) % modulus != 1;
    for (int bit = 0; bit < static_cast<int>(std::bit_width(any)); ++bit) {
      if (count_with_bit(position.piles, bit) % modulus != 0) return true;
    }
    return false;
  }

  // Emits only one winning move, because there can be astronomically many.
  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::span<const T> piles = position.piles;
    const Pile most = most_in(position);
    const auto large =
        static_cast<Pile>(std::count_if(piles.begin(), piles.end(), [](T n) { return n > 1; }));
    thread_local std::vector<Part> parts;
    parts.clear();
    if (misere() && large <= most) {
      leave_only_ones(piles, large, most + 1, parts);
    } else {
      balance_bits(piles, most + 1, parts);
    }
    if (!parts.empty()) emit(Move(parts));
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    const Pile most = most_in(position);
    if (most == 1) return NimSum(play(), position.piles).sum();
    std::vector<Pile> live(position.piles.begin(), position.piles.end());
    std::erase(live, 0);
    const Uint128 stones = std::accumulate(live.begin(), live.end(), Uint128{0});
    if (live.size() <= most) return stones;
    if (live.size() == most + 1) return value_with_one_pile_more(live, stones);
    return searched_value(*this, {live, position.limit}, solver_options());
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    std::vector<Part> parts;
    return each_longer_move(position.piles, most_in(position), parts, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    if (move.size() <= most_in(position)) return why_not_unsplit_take(move);
    return str::format("a move changes at most {} of the piles, not {}", most_in(position),
                       move.size());
  }

  // Changes only the last K piles, which suffice to bring each bit's count to a multiple of K+1.
  [[nodiscard]] bool make_lost_unbiased(std::span<Pile> piles, Pile limit) const override {
    const Pile most = most_in(Position{piles, limit, {}});
    if (piles.size() <= most) return false;
    const std::span<const Pile> kept = piles.first(piles.size() - most);
    const std::span<Pile> free = piles.last(most);
    for (int bit = static_cast<int>(std::bit_width(any_bits<Pile>(piles))); bit-- > 0;) {
      const Pile wanted = (most + 1 - count_with_bit(kept, bit) % (most + 1)) % (most + 1);
      set_count_of_bit(free, bit, wanted);
    }
    return true;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    std::vector<std::uint32_t> live;
    for (std::uint32_t i = 0; i < position.piles.size(); ++i) {
      if (position.piles[i] > 0) live.push_back(i);
    }
    if (live.empty()) return;
    const std::size_t count = 1 + pick(std::min<Pile>(live.size(), most_in(position)) - 1);
    for (std::size_t i = 0; i < count; ++i) std::swap(live[i], live[i + pick(live.size() - 1 - i)]);
    live.resize(count);
    std::ranges::sort(live);
    for (const std::uint32_t pile : live) {
      const Pile size = position.piles[pile];
      out.push_back({pile, size, size - 1 - pick(size - 1)});
    }
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    return {family::Moore{most_in(position)}};
  }

 private:
  // Returns K, capped so that K+1 cannot overflow. The cap changes no result, because no position
  // has more than kMostPiles piles.
  template <class T>
  [[nodiscard]] Pile most_in(const BasicPosition<T>& position) const {
    return std::min<Pile>(most_ != 0 ? most_ : position.limit, kMostPiles);
  }

  Pile most_;  // K, or 0 if each position supplies K as its limit
};

}  // namespace

GamePointer make_moore(const GameRequest& request) {
  if (!request.argument) {
    const GameTraits traits{.inputs = {.record = "n limit piles", .limit = Need::always},
                            .capabilities = {.move_lists = false, .direct_moves = false},
                            .rules = {.several_piles = true}};
    return std::make_shared<Moore>("moore", traits, 0, request);
  }
  const Pile most = parse_rule_number(*request.argument, "the K of moore:K");
  return std::make_shared<Moore>(
      str::format("moore:{}", most),
      GameTraits{.capabilities = {.move_lists = false, .direct_moves = false},
                 .rules = {.several_piles = most > 1}},
      most, request);
}

}  // namespace nimsum
