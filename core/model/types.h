// The words that every layer shares: piles, positions and moves.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

namespace nimsum {

using Pile = std::uint64_t;

// For results that outgrow a pile: a Grundy value, a count of moves, an overfull stair.
using Uint128 = __uint128_t;
using Int128 = __int128_t;

inline constexpr Pile kLargestPile = std::numeric_limits<Pile>::max();
inline constexpr std::size_t kMostPiles = 1'000'000'000;
inline constexpr std::size_t kMostListedMoves = 1'000'000;

enum class Play : std::uint8_t { normal, misere };

// The values are fixed because kernels store comparison results as verdicts.
enum class Verdict : std::uint8_t { lose = 0, win = 1 };

constexpr Verdict verdict_of(bool wins) { return static_cast<Verdict>(wins); }

// One game, with its piles at the width they were read in.
template <class T>
struct BasicPosition {
  std::span<const T> piles;
  Pile limit = 0;  // 0 when the game came without one
  std::span<const Pile> set;
};
using Position = BasicPosition<Pile>;

// A position that owns its numbers.
struct OwnedPosition {
  std::vector<Pile> piles;
  Pile limit = 0;
  std::vector<Pile> set;

  [[nodiscard]] Position position() const { return {piles, limit, set}; }
  friend bool operator==(const OwnedPosition&, const OwnedPosition&) = default;
};

// What a move does to one pile.
struct Part {
  std::uint32_t pile = 0;  // counted from 0
  Pile size = 0;
  Pile left = 0;
  Pile split = 0;  // the largest piece of a split, whose smallest is `left`; otherwise 0
  // The pieces between those two, in rising order, if there are any. Whoever made the part owns
  // them.
  const std::vector<Pile>* middle = nullptr;

  [[nodiscard]] std::span<const Pile> middle_pieces() const {
    return middle == nullptr ? std::span<const Pile>() : *middle;
  }
  // Of the piles that stand in its place afterwards.
  [[nodiscard]] std::size_t piece_count() const {
    return split == 0 ? 1 : 2 + middle_pieces().size();
  }

  [[nodiscard]] bool is_simple() const { return split == 0 && left < size; }

  // 0 where a scripted rule leaves more than was there.
  [[nodiscard]] Pile take() const {
    if (split == 0) return size - std::min(left, size);
    Uint128 stays = Uint128{left} + split;
    for (const Pile piece : middle_pieces()) stays += piece;
    return stays < size ? size - static_cast<Pile>(stays) : 0;
  }

  friend bool operator==(const Part& a, const Part& b) {
    return a.pile == b.pile && a.size == b.size && a.left == b.left && a.split == b.split &&
           (a.middle == b.middle || std::ranges::equal(a.middle_pieces(), b.middle_pieces()));
  }
};

// Parts in rising order of pile. Empty where there is no move.
using Move = std::span<const Part>;

// A rule that does not exist, or a position that its rule cannot answer.
class GameError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A position that only a higher limit could answer.
class LimitError : public GameError {
 public:
  using GameError::GameError;
};

// A position whose verdict is in reach, and whose moves are not.
class MoveLimitError : public LimitError {
 public:
  using LimitError::LimitError;
};

}  // namespace nimsum
