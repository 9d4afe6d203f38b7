#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// No draw has kept the recipe's promise.
class RarePositions : public GameError {
 public:
  using GameError::GameError;
};

// Random games.
class Generator {
 public:
  static constexpr std::uint64_t kUsualEffort = 2'000'000;

  // `effort` is about how many numbers it draws for one position before it gives up.
  Generator(Recipe recipe, std::uint64_t seed, std::uint64_t effort = kUsualEffort);

  // The position lasts until the next call. Throws GameError if none with that verdict turns up.
  OwnedPosition& next(std::optional<Verdict> wanted);

  // Narrows the pile counts of the next game, so that `games` of them can share `piles`. Those are
  // enough for the fewest piles in each.
  void fit(Pile games, Pile piles);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  Random& random() { return random_; }

 private:
  void draw(std::size_t attempt);
  void draw_for_narrow_ranges();
  bool keeps_promise(std::size_t attempt);
  bool keeps_promise_without_ties(std::size_t attempt);
  bool becomes_lost(std::size_t attempt);

  Recipe recipe_;
  Range pile_count_ = recipe_.pile_count;  // as it was given
  std::optional<Pile> fitted_count_;
  Random random_;
  std::uint64_t effort_;
  OwnedPosition drawn_;
};

// A position of a kind that trips solutions up, or null if none with that verdict turns up. It
// lasts until the generator's next.
OwnedPosition* draw_edge_case(Generator& generator, std::optional<Verdict> wanted);

}  // namespace nimsum
