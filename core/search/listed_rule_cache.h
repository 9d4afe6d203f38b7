#pragma once

#include <map>

#include "core/model/game.h"
#include "core/search/listed_search.h"
#include "core/tables/listed_values.h"

namespace nimsum {

// Holds a ListedRule and the results computed for it so far, with one entry for each combination of
// limit and set. All entries are dropped when they grow too many or too large.
class ListedRuleCache {
 public:
  struct Known {
    Known(ListedRule& rule, StepBudget& budget, Pile table_limit, Play play)
        : values(rule, budget, table_limit), search(rule, budget, play) {}

    ListedValues values;
    ListedSearch search;
  };

  ListedRuleCache(std::shared_ptr<ListedRule> rule, Play play, const SolverOptions& solver_options)
      : rule_(std::move(rule)),
        play_(play),
        table_limit_(solver_options.table_limit),
        budget_(solver_options.search_limit) {}

  // Starts work on a position: refills the step budget, and returns the entry for the position's
  // limit and set. The reference is valid until the next call.
  Known& begin(const Position& position) {
    constexpr std::size_t kMostKept = 64;
    rule_->begin(position);
    budget_.refill();
    key_.assign(position.set.begin(), position.set.end());
    key_.push_back(position.limit);
    std::size_t values = 0;
    for (const auto& [key, known] : known_)
      values += known.values.size() + known.search.bytes() / 16;
    if (known_.size() > kMostKept || values / 8 > std::max(table_limit_, Pile{1} << 20))
      known_.clear();
    return known_.try_emplace(key_, *rule_, budget_, table_limit_, play_).first->second;
  }

  PileLists options_of(Pile size) {
    PileLists options;
    if (size > 0) rule_->add_options(size, options);
    budget_.spend(options.size() + options.total_piles());
    return options;
  }

  PileLists moves_of(std::span<const Pile> piles) {
    PileLists positions;
    rule_->add_moves(piles, positions);
    return positions;
  }

 private:
  std::shared_ptr<ListedRule> rule_;
  Play play_;
  Pile table_limit_;
  StepBudget budget_;
  std::vector<Pile> key_;
  std::map<std::vector<Pile>, Known> known_;
};

}  // namespace nimsum
