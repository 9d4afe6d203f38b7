#pragma once

#include <array>
#include <functional>

#include "core/generate/generator.h"
#include "core/generate/position_set.h"

namespace nimsum {

// What a set of games is to be like.
struct Mix {
  Pile count = 0;
  std::optional<Pile> lost;  // how many
  Pile edge_cases = 0;
  bool unique = false;
  bool near = false;  // won games are made from lost ones
  const PositionSet* excluded = nullptr;
};

// Draws the games of a mix. The lost ones and the edge cases are spread at random.
class Dataset {
 public:
  // Throws GameError if the ranges plainly hold too few positions.
  Dataset(const Recipe& recipe, const Mix& mix, std::uint64_t seed);

  // It lasts until the next call. Throws GameError, which says what would have been possible.
  const OwnedPosition& next();

  // How many games should have been edge cases, and are not since those ran out.
  [[nodiscard]] Pile edge_cases_missed() const { return edge_cases_missed_; }

 private:
  // The games of one verdict, or of any.
  struct Kind {
    std::optional<Verdict> verdict;
    Pile needed = 0;
    Pile made = 0;
    bool out_of_edge_cases = false;
    // Once draws keep repeating: all that are still free, in random order.
    std::optional<std::vector<OwnedPosition>> rest;
  };

  bool takes_place(Pile& left);
  [[nodiscard]] bool is_free(const OwnedPosition& drawn) const;
  bool claim(const OwnedPosition* drawn);
  const OwnedPosition* draw(const Kind& kind);
  const OwnedPosition* draw_near(Verdict verdict);
  const OwnedPosition* draw_small(const Kind& kind);
  const OwnedPosition* find_edge_case(Kind& kind);
  const OwnedPosition& find(Kind& kind);
  [[nodiscard]] bool can_list_all() const;
  void list_rest(Kind& kind);
  [[noreturn]] void refuse(const Kind& kind, Pile available, bool counted) const;

  Generator generator_;
  const Game& game_;
  Mix mix_;
  Pile made_ = 0;
  std::optional<Pile> piles_left_;  // where the total could be passed
  Pile lost_left_;
  Pile edge_cases_left_;
  Pile edge_cases_missed_ = 0;
  std::array<Kind, 2> kinds_;  // by verdict; without a share of lost games, the first serves all
  PositionSet used_;
  PositionSet parents_;  // the lost games that won ones were made from
  OwnedPosition last_;
};

using TakePosition = std::function<void(const OwnedPosition&)>;

// How the games that were drawn fall short.
struct Shortfall {
  Pile repeats = 0;  // roughly
  Pile edge_cases = 0;
};

// Throws GameError, as Dataset does.
Shortfall draw_games(const Recipe& recipe, const Mix& mix, std::uint64_t seed,
                     const TakePosition& take);

struct Listing {
  Pile games = 0;
  bool gave_up = false;  // after passing over 20 million, in ranges that hold over 10^9
};

// Every position that the mix allows, the smallest first. Its share of lost games is none or all.
Listing list_games(const Recipe& recipe, const Mix& mix, const TakePosition& take);

}  // namespace nimsum
