#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// Thrown when no random draw meets the recipe's constraint.
class UnmetConstraintError : public GameError {
 public:
  using GameError::GameError;
};

// Draws random positions from a Recipe, optionally with a given verdict.
class Generator {
 public:
  static constexpr std::uint64_t kUsualEffort = 2'000'000;

  // `effort` is roughly how many random numbers to draw for one position before giving up.
  Generator(Recipe recipe, std::uint64_t seed, std::uint64_t effort = kUsualEffort);

  // Returns a position that is valid until the next call. Throws GameError if none with the wanted
  // verdict is found.
  OwnedPosition& next(std::optional<Verdict> wanted);

  // Restricts the pile count of the next game, so that the remaining `games` games need at most
  // `piles` piles in total. `piles` must be enough to give each game the minimum count.
  void limit_total_piles(Pile games, Pile piles);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  Random& random() { return random_; }

 private:
  void draw(std::size_t attempt);
  void draw_for_narrow_ranges();
  bool meets_constraint(std::size_t attempt);
  bool meets_constraint_without_ties(std::size_t attempt);
  bool becomes_lost(std::size_t attempt);

  Recipe recipe_;
  // The original range, before `limit_total_piles` narrowed it.
  Range pile_count_ = recipe_.pile_count;
  std::optional<Pile> fitted_count_;
  Random random_;
  std::uint64_t effort_;
  OwnedPosition drawn_;
};

// Returns an edge case: a position that incorrect solutions tend to get wrong. Returns null if none
// with the wanted verdict is found. The position is valid until the generator's next draw.
OwnedPosition* draw_edge_case(Generator& generator, std::optional<Verdict> wanted);

}  // namespace nimsum
