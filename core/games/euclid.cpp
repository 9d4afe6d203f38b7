// Euclid's game: take a multiple of the smaller pile from the larger, until a pile is empty. The
// first player with a choice of moves wins. That player either leaves the remainder, or leaves one
// multiple more and so forces the opponent to leave the remainder.
#include <algorithm>
#include <utility>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

// Returns the Grundy value. The larger pile can move to r, r + other, r + 2 * other, ..., where r =
// size % other. Each of these options can move to all earlier ones, so after the first, their
// values are 0, 1, 2, ..., skipping the value of the first.
Pile euclid_value(Pile size, Pile other) {
  if (size < other) std::swap(size, other);
  if (other == 0) return 0;
  const Pile options = size / other;
  return options > euclid_value(size % other, other) ? options : options - 1;
}

class Euclid final : public Solver<Euclid> {
 public:
  explicit Euclid(const GameRequest& request)
      : Solver("euclid", request.play,
               {.inputs = {.record = "pile pile", .pile_count = 2},
                .rules = {.empty_piles_matter = true}},
               request.solver_options) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return is_won(position.piles[0], position.piles[1]);
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    for (std::size_t i = 0; i < 2; ++i) {
      const Pile size = position.piles[i];
      const Pile other = position.piles[1 - i];
      if (other == 0 || size < other) continue;
      for (const Pile left : {size % other + other, size % other}) {
        if (left < size && !is_won(left, other) && !emit_part(emit, i, size, left)) return;
      }
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return euclid_value(position.piles[0], position.piles[1]);
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    for (std::size_t i = 0; i < 2; ++i) {
      const Pile size = term.piles[i];
      const Pile other = term.piles[1 - i];
      if (other == 0) continue;
      const Pile first = euclid_value(size % other, other);
      const Uint128 times = value == first ? 0 : value + (value < first ? 1 : 0);
      if (times < size / other &&
          !emit_part(emit, i, size, size % other + static_cast<Pile>(times) * other))
        return false;
    }
    return true;
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    if (std::string reason = Game::why_illegal(position, move); !reason.empty()) return reason;
    const Pile other = position.piles[1 - move[0].pile];
    if (other == 0) return "the game is over once a pile is empty";
    return move[0].take() % other == 0
               ? ""
               : str::format("a move takes a multiple of {}, not {}", other, move[0].take());
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    for (std::size_t i = 0; i < 2; ++i) {
      const Pile other = position.piles[1 - i];
      for (Pile left = position.piles[i]; other != 0 && left >= other;) {
        if (!emit_part(emit, i, position.piles[i], left -= other)) return false;
      }
    }
    return true;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    const std::span<const Pile> piles = position.piles;
    const auto pile = pick_pile(2, pick, [piles](std::uint32_t i) {
      return piles[1 - i] != 0 && piles[i] >= piles[1 - i];
    });
    if (!pile) return;
    const Pile size = piles[*pile];
    const Pile other = piles[1 - *pile];
    out.push_back({*pile, size, size - other * (1 + pick(size / other - 1))});
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Euclid()};
  }

 private:
  // Plays out the forced moves. Each is a step of Euclid's algorithm, so there are fewer than 93.
  [[nodiscard]] bool is_won(Pile first, Pile second) const {
    Pile low = std::min(first, second);
    Pile high = std::max(first, second);
    bool on_turn = true;
    for (; low != 0 && high - low < low; on_turn = !on_turn) low = std::exchange(high, low) - low;
    return low == 0 ? on_turn == misere() : on_turn;
  }
};

}  // namespace

GamePointer make_euclid(const GameRequest& request) { return std::make_shared<Euclid>(request); }

}  // namespace nimsum
