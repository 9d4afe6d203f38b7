// The position that a reply talks about, and the moves on it. Nothing here solves the game.
#pragma once

#include <optional>
#include <vector>

#include "core/grade/claim.h"
#include "core/model/game.h"
#include "io/answers/english/words.h"

namespace nimsum::english {

// What a move does to one pile, legal or not.
struct Change {
  Pile pile = 0;  // counted from 0
  StatedNumber take = 0;
  Pile split = 0;  // the larger piece, if the rest is split

  friend bool operator==(const Change&, const Change&) = default;
};

// A move in a normal form, so that different wordings of one move compare equal.
struct CanonicalMove {
  std::vector<Change> changes;  // sorted by pile
  // The resulting position. It is set instead of `changes` if deriving them needs the game's rules.
  std::vector<Pile> after;

  friend bool operator==(const CanonicalMove&, const CanonicalMove&) = default;
};

// Resolves a reply's references, such as "the largest pile" or "move to (1, 4, 5)", against the
// position being graded.
class Board {
 public:
  // `game` and the position's piles must stay valid for as long as the board is used.
  void reset(const Game& game, const Position& position, unsigned index_base);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] std::span<const Pile> piles() const { return piles_; }

  // Each of these returns a pile's index from 0, or nullopt if the pile is missing or ambiguous.
  // Only pile_numbered can return an index that is out of range.
  std::optional<Pile> pile_numbered(Pile number);
  std::optional<Pile> pile_of_size(Pile size);
  std::optional<Pile> pile_that_is(Word superlative);
  std::optional<Pile> pile_of_last_stone();

  [[nodiscard]] bool is_position(std::span<const Pile> list) const;
  [[nodiscard]] bool is_only_pile(Pile size) const { return is_position({&size, 1}); }
  // Whether it is legal to leave `left` stones. The position must have exactly one pile.
  [[nodiscard]] bool may_leave(StatedNumber left) const;

  // Returns the move that leads to `after`, or nullopt if none is found. Unless the game depends on
  // pile order, `after` may list the piles in any order and omit empty ones.
  std::optional<CanonicalMove> move_to(std::span<const Pile> after);
  bool leads_to(const CanonicalMove& move, std::span<const Pile> after);

  StatedNumber stones_after(const CanonicalMove& move);

  // Converts `move` to the form that a Claim holds.
  void state(const CanonicalMove& move, StatedMove& out) const;

 private:
  // Returns the non-empty piles as sorted (size, index) pairs. The first call also sets `stones_`.
  const std::vector<std::pair<Pile, Pile>>& by_size();
  [[nodiscard]] CanonicalMove changes_in_order(std::span<const Pile> after) const;
  std::optional<Change> change_in_any_order(std::span<const Pile> after);

  const Game* game_ = nullptr;
  Position position_;
  std::span<const Pile> piles_;
  unsigned index_base_ = 1;
  std::vector<std::pair<Pile, Pile>> by_size_;
  StatedNumber stones_ = 0;
  bool sorted_ = false;
};

}  // namespace nimsum::english
