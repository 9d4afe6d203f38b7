#pragma once

#include <optional>
#include <vector>

#include "core/model/game.h"
#include "core/model/listed_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// The values of heaps 0, 1, ... under a listed rule with one limit and set. The whole table has the
// allowance of one position, so how far it reaches does not depend on what was asked before.
class ListedTable {
 public:
  explicit ListedTable(const SolverOptions& engine)
      : last_(engine.table_limit), step_limit_(engine.search_limit) {}

  // Nothing for a heap past the limits. If the rule throws LimitError, the table ends there.
  std::optional<GrundyValue> at(Pile heap, ListedRule& rule, const Position& extras);

  [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(GrundyValue); }

 private:
  void add_block(ListedRule& rule, const Position& extras);

  std::vector<GrundyValue> values_{0};
  Pile last_;  // no later heap is in reach
  std::uint64_t step_limit_;
  Uint128 steps_ = 0;
};

// The Grundy value of a heap with these options, given `value_of(piece)`.
template <class ValueOf>
GrundyValue mex_of_options(const PileLists& options, ValueOf value_of) {
  std::vector<GrundyValue> values(options.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const Pile piece : options[i]) values[i] ^= value_of(piece);
  }
  return mex(values);
}

}  // namespace nimsum
