// The basic types that every layer shares: piles, positions, moves and errors.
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

// For results that can exceed 64 bits, such as a Grundy value, a count of moves, or a pile that has
// received stones in Staircase Nim.
using Uint128 = __uint128_t;
using Int128 = __int128_t;

inline constexpr Pile kLargestPile = std::numeric_limits<Pile>::max();
inline constexpr std::size_t kMostPiles = 1'000'000'000;
inline constexpr std::size_t kMostListedMoves = 1'000'000;

enum class Play : std::uint8_t { normal, misere };

// The values are fixed because kernels store comparison results as verdicts.
enum class Verdict : std::uint8_t { lose = 0, win = 1 };

constexpr Verdict verdict_of(bool wins) { return static_cast<Verdict>(wins); }

// A view of one position. `T` is the integer type that its piles were parsed into. `limit` and
// `set` are parameters of the rule that can vary by position, such as the largest take and the
// subtraction set.
template <class T>
struct BasicPosition {
  std::span<const T> piles;
  Pile limit = 0;  // 0 if the position has no limit
  std::span<const Pile> set;
};
using Position = BasicPosition<Pile>;

// A position that owns its piles and set.
struct OwnedPosition {
  std::vector<Pile> piles;
  Pile limit = 0;
  std::vector<Pile> set;

  [[nodiscard]] Position position() const { return {piles, limit, set}; }
  friend bool operator==(const OwnedPosition&, const OwnedPosition&) = default;
};

// The change that a move makes to one pile: a pile of `size` stones becomes one of `left`, or is
// split into pieces.
struct Part {
  std::uint32_t pile = 0;  // the pile's zero-based index
  Pile size = 0;
  Pile left = 0;
  Pile split = 0;  // the largest piece of a split (`left` is the smallest), or 0 if no split
  // For a split into three or more pieces, those other than `left` and `split`, in ascending order.
  // Owned by the creator of the Part.
  const std::vector<Pile>* middle = nullptr;

  [[nodiscard]] std::span<const Pile> middle_pieces() const {
    return middle == nullptr ? std::span<const Pile>() : *middle;
  }
  // Returns the number of piles that replace this pile after the move.
  [[nodiscard]] std::size_t piece_count() const {
    return split == 0 ? 1 : 2 + middle_pieces().size();
  }

  [[nodiscard]] bool is_simple() const { return split == 0 && left < size; }

  // Returns the number of stones removed, or 0 if a scripted rule leaves more than the pile had.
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

// A move is one Part for each pile that it changes, sorted by pile index. An empty span means that
// there is no move.
using Move = std::span<const Part>;

// Thrown for an unknown rule, or for a position that its rule cannot solve.
class GameError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Thrown when solving a position would exceed a resource limit, such as the search limit.
class LimitError : public GameError {
 public:
  using GameError::GameError;
};

// Thrown when a position's verdict can be computed, but listing its moves would exceed a limit.
class MoveLimitError : public LimitError {
 public:
  using LimitError::LimitError;
};

}  // namespace nimsum
