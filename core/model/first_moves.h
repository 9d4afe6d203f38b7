#pragma once

#include <cstdint>

#include "core/base/buffer.h"
#include "core/model/move_list.h"

namespace nimsum {

// The values are fixed because kernels store comparison results as shapes.
enum class MoveShape : std::uint8_t {
  none = 0,
  simple = 1,  // takes from one pile, without splitting it
  listed = 2,  // any other move; stored in FirstMoves::listed
};

// The first winning move of each game in a run. Nearly all moves are simple, and are stored in
// parallel arrays that kernels write and formatters read with vector instructions. The other moves
// are stored in `listed`.
struct FirstMoves {
  Buffer<MoveShape> shapes;
  Buffer<Pile> piles;  // zero-based pile indices
  Buffer<Pile> sizes;
  Buffer<Pile> lefts;  // the stones left, or for a listed move its index in `listed`
  MoveList listed;
  // The indices of games that a kernel skipped. The scalar solver then solves them.
  Buffer<std::size_t> unsolved;

  // Resizes the arrays without initializing them. The caller must then fill in every game.
  void reset(std::size_t games) {
    shapes.resize(games);
    for (Buffer<Pile>* column : {&piles, &sizes, &lefts}) column->resize(games);
    listed.clear();
    unsolved.clear();
  }

  [[gnu::always_inline]] void set(std::size_t game, Move move) {
    if (move.empty()) return set(game, MoveShape::none, {});
    if (move.size() == 1 && move[0].is_simple()) return set(game, MoveShape::simple, move[0]);
    set(game, MoveShape::listed, {.left = listed.size()});
    listed.add(move);
  }

  // Copies move i of `from` to game `games[i]`.
  void scatter(const FirstMoves& from, std::span<const std::uint32_t> games) {
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (from.shapes[i] == MoveShape::listed) {
        set(games[i], from.listed[from.lefts[i]]);
      } else {
        set(games[i], from.shapes[i],
            {static_cast<std::uint32_t>(from.piles[i]), from.sizes[i], from.lefts[i]});
      }
    }
  }

  // Returns the game's move, which is empty if it has none. The result may point into `scratch`.
  [[nodiscard]] Move get(std::size_t game, Part& scratch) const {
    if (shapes[game] == MoveShape::listed) return listed[lefts[game]];
    scratch = {static_cast<std::uint32_t>(piles[game]), sizes[game], lefts[game]};
    return {&scratch, shapes[game] == MoveShape::simple ? 1U : 0U};
  }

 private:
  void set(std::size_t game, MoveShape shape, const Part& part) {
    shapes[game] = shape;
    piles[game] = part.pile;
    sizes[game] = part.size;
    lefts[game] = part.left;
  }
};

// The output arrays of a kernel. Each must have an element for every game of the run.
struct RunResults {
  Verdict* verdicts;
  FirstMoves* moves = nullptr;  // null if only verdicts are wanted
};

}  // namespace nimsum
