// Random games. A seed gives the same games on every machine, so nothing here uses the standard
// library's distributions.
#pragma once

#include <optional>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();
  // Uniform from 0 to `most`.
  std::uint64_t up_to(std::uint64_t most);

 private:
  std::uint64_t state_;
};

// A set of numbers to draw from.
class Range {
 public:
  struct Interval {
    Pile low = 0;
    Pile high = 0;
  };

  // There is at least one interval. They may overlap.
  explicit Range(std::vector<Interval> intervals);

  [[nodiscard]] Pile smallest() const { return intervals_.front().low; }
  [[nodiscard]] Pile largest() const { return intervals_.back().high; }
  [[nodiscard]] bool contains(Pile number) const;
  Pile draw(Random& random) const;

 private:
  std::vector<Interval> intervals_;
  Pile last_index_ = 0;
};

struct Recipe {
  GamePointer game;
  Range pile_count;
  Range size;
  std::optional<Range> limit;     // for games with a set, the range of its members
  std::optional<Range> set_size;  // for games with a set
  bool avoid_zeros = false;       // a game of empty piles would read as an end mark
};

class Generator {
 public:
  Generator(Recipe recipe, std::uint64_t seed);

  // The position lasts until the next call. Throws GameError if none with that verdict turns up.
  Position next(std::optional<Verdict> wanted);
  Random& random() { return random_; }

 private:
  [[nodiscard]] Position position() const { return {piles_, limit_, set_}; }
  void draw(std::size_t attempt);
  void draw_for_narrow_ranges();
  bool turn_into_loss(std::size_t attempt);

  Recipe recipe_;
  Random random_;
  std::vector<Pile> piles_;
  Pile limit_ = 0;
  std::vector<Pile> set_;
};

}  // namespace nimsum
