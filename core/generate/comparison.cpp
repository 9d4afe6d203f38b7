#include "core/generate/comparison.h"

#include <deque>
#include <numeric>

#include "core/generate/enumeration.h"

namespace nimsum {
namespace {

Uint128 stones_in(const OwnedPosition& position) {
  return std::accumulate(position.piles.begin(), position.piles.end(), Uint128{0});
}

// The positions with one number of piles and one limit or set, by their total.
struct Lane {
  Lane(const Recipe& all, Pile piles, OwnedPosition its_extras)
      : recipe{all.game, Range({{piles, piles}}), all.size},
        positions(recipe, false),
        extras(std::move(its_extras)) {}

  Recipe recipe;
  Enumeration positions;
  OwnedPosition extras;
  const OwnedPosition* next = positions.next();
  Pile done = 0;
};

// No range may be gone through before the next is begun, since any may be endless. So each stage
// doubles the positions of every lane, and opens lanes for more limits or sets.
class Comparison {
 public:
  Comparison(const Game& formula, const Recipe& recipe, const std::function<bool()>& goes_on)
      : formula_(formula),
        recipe_(recipe),
        goes_on_(goes_on),
        only_extras_{recipe.game, Range({{1, 1}}), Range({{1, 1}}), recipe.limit, recipe.set} {
    constexpr std::size_t kMostCounts = 8;
    for (Pile piles = 0; piles < recipe.pile_count.largest() && counts_.size() < kMostCounts;)
      counts_.push_back(piles = recipe.pile_count.at_least(piles + 1));
  }

  Agreement run() {
    constexpr int kStagesOnceRefuted = 2;  // they may hold a position with fewer stones
    for (int stages_left = kStagesOnceRefuted; stages_left >= 0; quota_ *= 2) {
      const bool opened = open_lanes();
      const bool in_time =
          std::ranges::all_of(lanes_, [this](Lane& lane) { return advance(lane); });
      // A stage that was cut short says nothing of the lanes that it opened.
      if (in_time || !opened) take_stock();
      const bool all_done = std::ranges::count(lanes_, nullptr, &Lane::next) == std::ssize(lanes_);
      if (!in_time || (all_done && !opened)) break;
      if (result_.counterexample) --stages_left;
    }
    result_.whole =
        result_.limit_met.empty() && result_.positions == count_positions(recipe_, false);
    return result_;
  }

 private:
  bool open_lanes() {
    constexpr std::size_t kMostLanes = 100'000;
    const std::size_t before = lanes_.size();
    for (const OwnedPosition* next = nullptr; lanes_.size() < kMostLanes &&
                                              lanes_.size() / counts_.size() < quota_ / 2 &&
                                              (next = extras_.next()) != nullptr;) {
      for (const Pile piles : counts_) lanes_.emplace_back(recipe_, piles, *next);
    }
    return lanes_.size() > before;
  }

  bool advance(Lane& lane) {
    OwnedPosition position = lane.extras;
    for (; lane.next != nullptr && lane.done < quota_;
         lane.next = lane.positions.next(), ++lane.done) {
      if (result_.counterexample && stones_in(*lane.next) >= stones_in(*result_.counterexample))
        break;
      if (!goes_on_()) return false;
      position.piles = lane.next->piles;
      ++result_.positions;
      if (!recipe_.keeps_promise(position.position())) continue;
      Uint128 truth = 0;
      try {
        truth = compared_value(*recipe_.game, formula_, position.position());
      } catch (const LimitError& error) {
        result_.limit_met = error.what();
        return false;
      }
      if (truth != compared_value(formula_, formula_, position.position()))
        result_.counterexample = position;
      ++result_.compared;
    }
    return true;
  }

  void take_stock() {
    result_.extras = lanes_.size() / counts_.size();
    result_.reaches.assign(counts_.size(), {});
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
      auto& [piles, stones] = result_.reaches[i % counts_.size()];
      piles = counts_[i % counts_.size()];
      if (lanes_[i].next != nullptr)
        stones = std::min(stones.value_or(~Uint128{0}), stones_in(*lanes_[i].next));
    }
  }

  const Game& formula_;
  const Recipe& recipe_;
  const std::function<bool()>& goes_on_;
  Recipe only_extras_;
  std::vector<Pile> counts_;
  Enumeration extras_{only_extras_, false};
  std::deque<Lane> lanes_;
  Pile quota_ = 4;  // of positions in each lane, up to the end of this stage
  Agreement result_;
};

}  // namespace

Agreement compare(const Game& formula, const Recipe& recipe, const std::function<bool()>& goes_on) {
  return Comparison(formula, recipe, goes_on).run();
}

}  // namespace nimsum
