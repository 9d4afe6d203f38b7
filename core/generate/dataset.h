#pragma once

#include <array>
#include <functional>

#include "core/generate/generator.h"
#include "core/generate/position_set.h"

namespace nimsum {

// The size and composition of a dataset.
struct Mix {
  Pile count = 0;
  std::optional<Pile> lost;  // how many games must be lost; unset for no requirement
  Pile edge_cases = 0;
  bool unique = false;
  bool near = false;  // make each won game by slightly changing a lost one
  const PositionSet* excluded = nullptr;
};

// Draws the games of a Mix one at a time. The lost games and edge cases are placed at random among
// the others.
class Dataset {
 public:
  // Throws GameError if it is clear in advance that the ranges cannot supply the mix.
  Dataset(const Recipe& recipe, const Mix& mix, std::uint64_t seed);

  // Returns the next game, which is valid until the next call. If positions run out, throws a
  // GameError that says how many were available.
  const OwnedPosition& next();

  // Returns how many requested edge cases were replaced by ordinary games because edge cases ran
  // out.
  [[nodiscard]] Pile edge_cases_missed() const { return edge_cases_missed_; }

 private:
  // Tracks the games needed with one verdict, or with either if `verdict` is unset.
  struct Quota {
    std::optional<Verdict> verdict;
    Pile needed = 0;
    Pile made = 0;
    bool out_of_edge_cases = false;
    // Set once random draws keep hitting unavailable positions: all the available ones, shuffled.
    std::optional<std::vector<OwnedPosition>> rest;
  };

  bool select_next(Pile& left);
  [[nodiscard]] bool is_available(const OwnedPosition& drawn) const;
  bool try_reserve(const OwnedPosition* drawn);
  const OwnedPosition* draw(const Quota& quota);
  const OwnedPosition* draw_near(Verdict verdict);
  const OwnedPosition* draw_small(const Quota& quota);
  const OwnedPosition* find_edge_case(Quota& quota);
  const OwnedPosition& find(Quota& quota);
  [[nodiscard]] bool can_list_all() const;
  void list_rest(Quota& quota);
  [[noreturn]] void refuse(const Quota& quota, Pile available, bool counted) const;

  Generator generator_;
  const Game& game_;
  Mix mix_;
  Pile made_ = 0;
  std::optional<Pile> piles_left_;  // set only if the games could exceed `Recipe::total_piles`
  Pile lost_left_;
  Pile edge_cases_left_;
  Pile edge_cases_missed_ = 0;
  // The lost games, then the won games. If `Mix::lost` is unset, the first covers all games.
  std::array<Quota, 2> quotas_;
  PositionSet used_;
  PositionSet parents_;  // the lost games that won ones were made from
  OwnedPosition last_;
};

using PositionCallback = std::function<void(const OwnedPosition&)>;

// The ways in which the drawn games fall short of an ideal dataset.
struct Shortfall {
  Pile repeats = 0;  // the approximate number of duplicate games
  Pile edge_cases = 0;
};

// Draws the whole mix and passes each game to the callback. Throws GameError if positions run out.
Shortfall draw_games(const Recipe& recipe, const Mix& mix, std::uint64_t seed,
                     const PositionCallback& take);

struct Listing {
  Pile games = 0;
  // True if listing stopped after skipping 20 million positions, which it does only if the ranges
  // hold over 10^9.
  bool gave_up = false;
};

// Passes up to `mix.count` allowed positions to the callback, smallest first. If `mix.lost` is set,
// 0 selects only won positions, and any other number only lost ones.
Listing list_games(const Recipe& recipe, const Mix& mix, const PositionCallback& take);

}  // namespace nimsum
