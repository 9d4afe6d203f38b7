#pragma once

#include <unordered_map>

#include "core/model/listed_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// Computes and memoizes the Grundy values of a ListedRule. It visits only the heaps that are
// reachable from those asked about, so a heap may be of any size.
class ListedValues {
 public:
  // `rule` and `budget` must outlive this object.
  ListedValues(ListedRule& rule, StepBudget& budget, Pile table_limit)
      : rule_(rule), budget_(budget), table_limit_(table_limit) {}

  // Returns the XOR of the heaps' values. Throws GameError if that needs more new values than the
  // table limit allows.
  GrundyValue of(std::span<const Pile> heaps);

  // Returns the number of memo entries.
  [[nodiscard]] std::size_t size() const { return small_.size() + large_.size(); }

 private:
  static constexpr GrundyValue kUnknown = UINT32_MAX;

  // A heap whose options are listed, but do not all have values yet.
  struct OpenHeap {
    Pile size;
    std::size_t first_option;
    std::size_t height;  // the size of `pending_` when all its options have values
  };

  [[nodiscard]] GrundyValue known(Pile size) const;
  void compute(Pile size);
  void open(Pile size);
  void close();

  ListedRule& rule_;
  StepBudget& budget_;
  Pile table_limit_;
  std::vector<GrundyValue> small_{0};
  std::unordered_map<Pile, GrundyValue> large_;

  Pile new_values_ = 0;
  std::vector<Pile> pending_;
  std::vector<OpenHeap> open_;
  PileLists options_;                // the options of all open heaps
  std::vector<GrundyValue> values_;  // scratch: the values of one heap's options
};

}  // namespace nimsum
