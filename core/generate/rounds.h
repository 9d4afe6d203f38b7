#pragma once

#include "core/generate/enumeration.h"
#include "core/generate/generator.h"

namespace nimsum {

using TestInput = std::vector<OwnedPosition>;

// The inputs that a solution is tried on.
struct RoundsPlan {
  Recipe recipe;
  Pile most_games = 1;  // in an input
  std::uint64_t seed = 0;
  // Of every 100 random games, if a flag says so.
  std::optional<Pile> lost;
  std::optional<Pile> edge_cases;
  bool near = false;
};

// The inputs to try: the smallest positions in their order, and between them random ones.
class Rounds {
 public:
  explicit Rounds(RoundsPlan plan);
  Rounds(const Rounds&) = delete;
  Rounds& operator=(const Rounds&) = delete;

  // It leaves out the games that are past nimsum's own limits, and may so be empty.
  TestInput next();
  TestInput next_random(bool large);

  [[nodiscard]] Pile left_out() const { return left_out_; }

 private:
  bool is_solvable(const OwnedPosition& drawn);
  TestInput next_smallest(Pile count);
  std::optional<OwnedPosition> draw(const Recipe& recipe);

  RoundsPlan plan_;
  Random random_;
  Recipe small_recipe_;
  Enumeration smallest_;
  const OwnedPosition* held_ = nullptr;  // the next of those, if it did not fit the last input
  std::uint64_t round_ = 0;
  Pile left_out_ = 0;
};

}  // namespace nimsum
