#include "core/generate/comparison.h"

#include <deque>
#include <numeric>

#include "core/generate/enumeration.h"

namespace nimsum {
namespace {

Uint128 stones_in(const OwnedPosition& position) {
  return std::accumulate(position.piles.begin(), position.piles.end(), Uint128{0});
}

// Enumerates the positions with one number of piles and one limit and set, by ascending total.
struct PositionStream {
  PositionStream(const Recipe& all, Pile piles, OwnedPosition its_extras)
      : recipe{all.game, Range({{piles, piles}}), all.size},
        positions(recipe, false),
        extras(std::move(its_extras)) {}

  Recipe recipe;
  Enumeration positions;
  OwnedPosition extras;
  const OwnedPosition* next = positions.next();
  Pile done = 0;
};

// Runs the comparison in passes over many PositionStreams. Any range may be too large to finish, so
// the streams are interleaved: each pass doubles the number of positions taken from every stream,
// and opens streams for more limits or sets.
class Comparison {
 public:
  Comparison(const Game& formula, const Recipe& recipe,
             const std::function<bool()>& should_continue)
      : formula_(formula),
        recipe_(recipe),
        should_continue_(should_continue),
        only_extras_{recipe.game, Range({{1, 1}}), Range({{1, 1}}), recipe.limit, recipe.set} {
    constexpr std::size_t kMostCounts = 8;
    for (Pile piles = 0; piles < recipe.pile_count.largest() && counts_.size() < kMostCounts;)
      counts_.push_back(piles = recipe.pile_count.at_least(piles + 1));
  }

  Agreement run() {
    constexpr int kPassesOnceRefuted = 2;  // later passes may find a smaller counterexample
    for (int passes_left = kPassesOnceRefuted; passes_left >= 0; quota_ *= 2) {
      const bool opened = open_streams();
      const bool in_time =
          std::ranges::all_of(streams_, [this](PositionStream& stream) { return advance(stream); });
      // If a pass was cut short, its new streams may be untested, so keep the previous coverage.
      if (in_time || !opened) record_coverage();
      const bool all_done =
          std::ranges::count(streams_, nullptr, &PositionStream::next) == std::ssize(streams_);
      if (!in_time || (all_done && !opened)) break;
      if (result_.counterexample) --passes_left;
    }
    result_.whole =
        result_.limit_met.empty() && result_.positions == count_positions(recipe_, false);
    return result_;
  }

 private:
  bool open_streams() {
    constexpr std::size_t kMostStreams = 100'000;
    const std::size_t before = streams_.size();
    for (const OwnedPosition* next = nullptr; streams_.size() < kMostStreams &&
                                              streams_.size() / counts_.size() < quota_ / 2 &&
                                              (next = extras_.next()) != nullptr;) {
      for (const Pile piles : counts_) streams_.emplace_back(recipe_, piles, *next);
    }
    return streams_.size() > before;
  }

  bool advance(PositionStream& stream) {
    OwnedPosition position = stream.extras;
    for (; stream.next != nullptr && stream.done < quota_;
         stream.next = stream.positions.next(), ++stream.done) {
      if (result_.counterexample && stones_in(*stream.next) >= stones_in(*result_.counterexample))
        break;
      if (!should_continue_()) return false;
      position.piles = stream.next->piles;
      ++result_.positions;
      if (!recipe_.meets_constraint(position.position())) continue;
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

  void record_coverage() {
    result_.extras = streams_.size() / counts_.size();
    result_.reaches.assign(counts_.size(), {});
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      auto& [piles, stones] = result_.reaches[i % counts_.size()];
      piles = counts_[i % counts_.size()];
      if (streams_[i].next != nullptr)
        stones = std::min(stones.value_or(~Uint128{0}), stones_in(*streams_[i].next));
    }
  }

  const Game& formula_;
  const Recipe& recipe_;
  const std::function<bool()>& should_continue_;
  Recipe only_extras_;
  std::vector<Pile> counts_;
  Enumeration extras_{only_extras_, false};
  std::deque<PositionStream> streams_;
  Pile quota_ = 4;  // the positions that each stream should reach by the end of this pass
  Agreement result_;
};

}  // namespace

Agreement compare(const Game& formula, const Recipe& recipe,
                  const std::function<bool()>& should_continue) {
  return Comparison(formula, recipe, should_continue).run();
}

}  // namespace nimsum
