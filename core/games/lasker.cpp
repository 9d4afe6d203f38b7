// Lasker's Nim: as in Nim, but a move may instead split a pile in two. A pile's Grundy value is its
// size, except that 3 and 4 are swapped, as are 7 and 8, and so on. Misere play is misere Nim on
// those values.
#include <algorithm>
#include <array>
#include <bit>

#include "core/games/factories.h"
#include "core/model/heap_rule.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

// Returns a pile's Grundy value. The function is its own inverse, so it also maps a value to a
// size.
Uint128 lasker_value(Uint128 size) {
  if (size % 4 == 3) return size + 1;
  return size % 4 == 0 && size != 0 ? size - 1 : size;
}

// A non-empty pile with Grundy value 4h + low has 4h + kOffsets[low] stones.
constexpr std::array<int, 4> kOffsets{-1, 1, 2, 4};

// Enumerates the splits of a pile whose two pieces have Grundy values that XOR to `value`, and
// whose first piece's value has the low two bits `low`. The high bits of the two values then have a
// known sum and a known XOR. That determines the bits set in both (`shared_`), and each bit of the
// XOR (`free_`) may go to either piece.
class SplitFamily {
 public:
  SplitFamily(Pile size, Uint128 value, unsigned low)
      : offset_(kOffsets[low]),
        other_offset_(kOffsets[low ^ static_cast<unsigned>(value % 4)]),
        free_(static_cast<Pile>(value / 4)) {
    const Int128 eight_shared = Int128{size} - offset_ - other_offset_ - 4 * Int128{free_};
    shared_ = static_cast<Pile>(eight_shared / 8);
    done_ = size < 2 || eight_shared < 0 || eight_shared % 8 != 0 || (shared_ & free_) != 0;
    if (!done_ && shared_ == 0 && offset_ < 0) advance();
  }

  // Returns the first piece of the current split. It increases with each `advance`, and exceeds
  // kLargestPile once no splits remain.
  [[nodiscard]] Int128 first_piece() const {
    return done_ ? Int128{kLargestPile} + 1 : 4 * Int128{shared_ | chosen_} + offset_;
  }

  void advance() {
    chosen_ = (chosen_ - free_) & free_;
    done_ = chosen_ == 0;
  }

  // Returns the number of splits, whichever piece is larger. Must be called before `advance`.
  [[nodiscard]] Uint128 count() const {
    if (done_) return 0;
    const int with_negative_piece =
        shared_ != 0 ? 0 : static_cast<int>(offset_ < 0) + static_cast<int>(other_offset_ < 0);
    return (Uint128{1} << std::popcount(free_)) - with_negative_piece;
  }

 private:
  int offset_;
  int other_offset_;
  Pile free_;
  Pile shared_ = 0;
  Pile chosen_ = 0;
  bool done_ = false;
};

std::array<SplitFamily, 4> split_families(Pile size, Uint128 value) {
  return {{{size, value, 0}, {size, value, 1}, {size, value, 2}, {size, value, 3}}};
}

template <class Emit>
bool each_split_to_value(std::size_t pile, Pile size, Uint128 value, Emit& emit) {
  std::array<SplitFamily, 4> families = split_families(size, value);
  while (true) {
    SplitFamily& next = *std::min_element(families.begin(), families.end(),
                                          [](const SplitFamily& a, const SplitFamily& b) {
                                            return a.first_piece() < b.first_piece();
                                          });
    if (next.first_piece() > size / 2) return true;
    const auto left = static_cast<Pile>(next.first_piece());
    if (!emit_part(emit, pile, size, left, size - left)) return false;
    next.advance();
  }
}

// The families contain each split twice, once in each order, except for a split into equal halves.
Uint128 count_splits_to_value(Pile size, Uint128 value) {
  Uint128 ordered = 0;
  for (const SplitFamily& family : split_families(size, value)) ordered += family.count();
  return (ordered + 1) / 2;
}

// Like NimSum, but 128 bits wide, because a pile's Grundy value can be 2^64.
class LaskerSum {
 public:
  template <class T>
  LaskerSum(std::span<const T> piles, Play play) : misere_(play == Play::misere) {
    for (const Pile size : piles) {
      sum_ ^= lasker_value(size);
      above_one_ += size > 1 ? 1 : 0;
    }
  }

  [[nodiscard]] Uint128 sum() const { return sum_; }
  [[nodiscard]] bool wins() const { return (sum_ != 0) != (misere_ && above_one_ == 0); }

  // Returns the size that a pile of `size` must change to for the position to be lost.
  [[nodiscard]] Uint128 losing_size(Pile size) const {
    return lasker_value(rest(size) ^ (is_misere_endgame(size) ? 1 : 0));
  }
  // Returns the Grundy value that a split of this pile must have for the position to be lost. The
  // misere exception applies only to splitting 2 into 1+1, since every other split leaves a pile
  // above 1.
  [[nodiscard]] Uint128 losing_split(Pile size) const {
    return rest(size) ^ (size == 2 && is_misere_endgame(size) ? 1 : 0);
  }

 private:
  [[nodiscard]] Uint128 rest(Pile size) const { return sum_ ^ lasker_value(size); }
  [[nodiscard]] bool is_misere_endgame(Pile size) const {
    return misere_ && above_one_ == (size > 1 ? 1U : 0U);
  }

  bool misere_;
  Uint128 sum_ = 0;
  std::size_t above_one_ = 0;
};

HeapRule lasker_rule() {
  const Take split{.amount = 0, .leaves_none = false, .leaves_one = false, .leaves_two = true};
  return {.takes = {split}, .series = Series::every_number};
}

class Lasker final : public Solver<Lasker> {
 public:
  explicit Lasker(const GameRequest& request)
      : Solver("lasker", request.play, {.rules = {.splits = true}}, request.solver_options) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return LaskerSum(position.piles, play()).wins();
  }

  // Splits take no stones, so they come first in the standard order.
  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const LaskerSum sum(position.piles, play());
    for (std::size_t i = 0; i < position.piles.size(); ++i) {
      const Pile size = position.piles[i];
      if (!each_split_to_value(i, size, sum.losing_split(size), emit)) return;
      const Uint128 left = sum.losing_size(size);
      if (left < size && !emit_part(emit, i, size, static_cast<Pile>(left))) return;
    }
  }

  [[nodiscard]] Uint128 count_moves(const Position& position) const override {
    const LaskerSum sum(position.piles, play());
    Uint128 count = 0;
    for (const Pile size : position.piles) {
      count += count_splits_to_value(size, sum.losing_split(size)) +
               (sum.losing_size(size) < size ? 1 : 0);
    }
    return count;
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return each_split_to_value(0, term.piles[0], value, emit) &&
           Game::each_move_to_value(term, lasker_value(value), emit);
  }

  [[nodiscard]] Uint128 count_moves_to_value(const Position& term, Uint128 value) const override {
    return count_splits_to_value(term.piles[0], value) +
           (lasker_value(value) < term.piles[0] ? 1 : 0);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return LaskerSum(position.piles, play()).sum();
  }

  [[nodiscard]] std::string why_illegal(const Position& /*position*/, Move move) const override {
    return rule_.why_illegal(move);
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/,
                 std::span<const Pile> /*set*/) const override {
    const LaskerSum sum(std::span<const Pile>(piles), play());
    for (Pile& size : piles) {
      const Uint128 left = sum.losing_size(size);
      if (left >= size) continue;
      size = static_cast<Pile>(left);
      return;
    }
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return rule_.each_move(position.piles, emit);
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    rule_.pick_move(position.piles, pick, out);
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Lasker(), lasker_value};
  }

 private:
  HeapRule rule_ = lasker_rule();
};

}  // namespace

GamePointer make_lasker(const GameRequest& request) { return std::make_shared<Lasker>(request); }

}  // namespace nimsum
