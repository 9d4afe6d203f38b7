#pragma once

#include <cassert>

#include "core/base/fast_path.h"
#include "core/model/game.h"

namespace nimsum {

// A CRTP base class that implements Game from a rule's logic for a single position, so that a whole
// run costs one virtual call. `Rule` must define, for every pile type T:
//
//   bool is_won(const BasicPosition<T>&) const;
//   void each_winning_move(const BasicPosition<T>&, Emit emit) const;  // until emit(move) is false
//
// `Rule` may also define its own `solve_by_kernel`, which must agree with those two functions.
template <class Rule>
class Solver : public Game {
 public:
  using Game::Game;

  [[nodiscard]] bool solve_by_kernel(const Run& /*run*/, RunResults /*out*/) const { return false; }

  void verdicts(const Run& run, Verdict* out) const override {
    assert(run.games > 0);
    if (count_use(FastPath::verdict_kernel, rule().solve_by_kernel(run, {out}))) return;
    for_each_position(run, [this, out](std::size_t game, const auto& position) {
      out[game] = verdict_of(this->rule().is_won(position));
    });
  }

  void verdicts_and_moves(const Run& run, Verdict* verdicts, FirstMoves& moves) const override {
    moves.reset(run.games);
    const RunResults out{verdicts, &moves};
    if (!count_use(FastPath::first_move_kernel, rule().solve_by_kernel(run, out))) {
      this->verdicts(run, verdicts);
      return find_moves(run, 0, out);
    }
    for (const std::size_t game : moves.unsolved) {
      const Run alone = run.slice(game, 1);
      this->verdicts(alone, verdicts + game);
      find_moves(alone, game, out);
    }
  }

  [[nodiscard]] bool wins(const Position& position) const override {
    return rule().is_won(position);
  }

  void list_moves(const Position& position, std::size_t most, MoveList& out) const override {
    if (most == 0) return;
    rule().each_winning_move(position, [&](Move move) {
      out.add(move);
      return --most > 0;
    });
  }

  [[nodiscard]] Uint128 count_moves(const Position& position) const override {
    Uint128 count = 0;
    rule().each_winning_move(position, [&count](Move /*move*/) {
      ++count;
      return true;
    });
    return count;
  }

 private:
  [[nodiscard]] const Rule& rule() const { return static_cast<const Rule&>(*this); }

  // Finds the first winning move of each game. The verdicts must already be in `out`, where the
  // run's results start at index `first`.
  void find_moves(const Run& run, std::size_t first, RunResults out) const {
    for_each_position(run, [&](std::size_t i, const auto& position) {
      out.moves->set(first + i, {});
      if (out.verdicts[first + i] == Verdict::lose) return;
      this->rule().each_winning_move(position, [&](Move move) {
        out.moves->set(first + i, move);
        return false;
      });
    });
  }
};

// Returns the piles as 64-bit numbers. Narrower piles are copied to a thread-local buffer, which is
// valid until this thread's next call.
template <class T>
std::span<const Pile> widened(std::span<const T> piles) {
  if constexpr (std::is_same_v<T, Pile>) {
    return piles;
  } else {
    thread_local std::vector<Pile> copy;
    copy.assign(piles.begin(), piles.end());
    return copy;
  }
}

template <class T>
Position widened(const BasicPosition<T>& position) {
  return {widened(position.piles), position.limit, position.set};
}

// Emits a move on one pile. Returns false if `emit` asks to stop.
template <class Emit>
bool emit_part(Emit& emit, std::size_t pile, Pile size, Pile left, Pile split = 0) {
  const Part part{static_cast<std::uint32_t>(pile), size, left, split};
  return emit(Move(&part, 1));
}

// Emits the move that takes the same number from every pile.
template <class T, class Emit>
bool emit_take_from_all(Emit& emit, std::span<const T> piles, Pile take) {
  thread_local std::vector<Part> parts;
  parts.clear();
  for (std::uint32_t i = 0; i < piles.size(); ++i) parts.push_back({i, piles[i], piles[i] - take});
  return emit(Move(parts));
}

}  // namespace nimsum
