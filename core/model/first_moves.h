#pragma once

#include <cstdint>

#include "core/base/buffer.h"
#include "core/model/move_list.h"

namespace nimsum {

// The values are fixed because kernels store comparison results as shapes.
enum class MoveShape : std::uint8_t {
  none = 0,
  simple = 1,  // it takes from one pile, and splits nothing
  listed = 2,  // any other move
};

// The first winning move of each game of a run. Nearly all are simple, and lie in columns that
// kernels write and formatters read a vector at a time. The others are in a list beside them.
struct FirstMoves {
  Buffer<MoveShape> shapes;
  Buffer<Pile> piles;  // counted from 0
  Buffer<Pile> sizes;
  Buffer<Pile> lefts;  // of a listed move, its index in the list
  MoveList listed;
  // Games whose verdict and move a kernel leaves to the scalar solver.
  Buffer<std::size_t> unsolved;

  // Every game must then be given a value in each column.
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

  // A simple move is built in `scratch`.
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

// Where a kernel writes. Both have room for every game of the run.
struct RunResults {
  Verdict* verdicts;
  FirstMoves* moves = nullptr;  // null if only verdicts are wanted
};

}  // namespace nimsum
