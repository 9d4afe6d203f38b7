// The position that a reply talks about. Nothing here knows who wins it.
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

// A move in one spelling, however it was worded.
struct CanonicalMove {
  std::vector<Change> changes;  // in the order of their piles
  std::vector<Pile> after;      // in their place, where only the game can tell them

  friend bool operator==(const CanonicalMove&, const CanonicalMove&) = default;
};

class Board {
 public:
  // The game and the piles outlive their use here.
  void reset(const Game& game, const Position& position, unsigned index_base);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] std::span<const Pile> piles() const { return piles_; }

  // These give an index, or nothing if in doubt. Only a number may name a pile that is not there.
  std::optional<Pile> pile_numbered(Pile number);
  std::optional<Pile> pile_of_size(Pile size);
  std::optional<Pile> pile_that_is(Word superlative);
  std::optional<Pile> pile_of_last_stone();

  [[nodiscard]] bool is_position(std::span<const Pile> list) const;
  [[nodiscard]] bool is_only_pile(Pile size) const { return is_position({&size, 1}); }
  // Of the only pile.
  [[nodiscard]] bool may_leave(StatedNumber left) const;

  // The move that leads to a position. People sort the piles, and leave out the empty ones.
  std::optional<CanonicalMove> move_to(std::span<const Pile> after);
  bool leads_to(const CanonicalMove& move, std::span<const Pile> after);

  StatedNumber stones_after(const CanonicalMove& move);

  void state(const CanonicalMove& move, StatedMove& out) const;

 private:
  // The piles that are not empty, as size and index, in rising order. It also counts the stones.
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
