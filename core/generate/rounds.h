#pragma once

#include "core/generate/enumeration.h"
#include "core/generate/generator.h"

namespace nimsum {

using TestInput = std::vector<OwnedPosition>;

// Settings for the test inputs that Rounds generates.
struct RoundsPlan {
  Recipe recipe;
  Pile most_games = 1;  // the maximum number of games in one input
  std::uint64_t seed = 0;
  // The percentages of random games that are lost and that are edge cases. Unset means the default.
  std::optional<Pile> lost;
  std::optional<Pile> edge_cases;
  bool near = false;
};

// Generates the inputs for stress-testing a solution. Inputs that enumerate the smallest positions
// in order are interleaved with random inputs.
class Rounds {
 public:
  explicit Rounds(RoundsPlan plan);
  Rounds(const Rounds&) = delete;
  Rounds& operator=(const Rounds&) = delete;

  // Returns the next input. Games that exceed nimsum's own limits are omitted, so it may be empty.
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
  // A position from `smallest_` that did not fit in the previous input.
  const OwnedPosition* held_ = nullptr;
  std::uint64_t round_ = 0;
  Pile left_out_ = 0;
};

}  // namespace nimsum
