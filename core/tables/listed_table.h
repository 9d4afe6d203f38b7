#pragma once

#include <optional>
#include <vector>

#include "core/model/game.h"
#include "core/model/listed_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// The Grundy values of heaps 0, 1, ... under a ListedRule with one limit and set. The whole table
// shares one step budget, the search limit, so its reach does not depend on the order of queries.
class ListedTable {
 public:
  explicit ListedTable(const SolverOptions& solver_options)
      : last_(solver_options.table_limit), step_limit_(solver_options.search_limit) {}

  // Returns nullopt for a heap beyond the table limit or the step budget. If the rule throws
  // LimitError, the table ends at the last heap that was computed.
  std::optional<GrundyValue> at(Pile heap, ListedRule& rule, const Position& extras);

  [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(GrundyValue); }

 private:
  void add_chunk(ListedRule& rule, const Position& extras);

  std::vector<GrundyValue> values_{0};
  Pile last_;  // the largest heap that the table may still reach
  std::uint64_t step_limit_;
  Uint128 steps_ = 0;
};

// Returns the Grundy value of a heap with these options. Each option is a list of pieces, and
// `value_of(piece)` returns the value of one piece.
template <class ValueOf>
GrundyValue mex_of_options(const PileLists& options, ValueOf value_of) {
  std::vector<GrundyValue> values(options.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const Pile piece : options[i]) values[i] ^= value_of(piece);
  }
  return mex(values);
}

}  // namespace nimsum
