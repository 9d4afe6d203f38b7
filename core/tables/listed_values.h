#pragma once

#include <unordered_map>

#include "core/model/listed_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// The Grundy values of a listed rule. It works out only those of the heaps that can be reached, so
// a heap may be of any size.
class ListedValues {
 public:
  // The rule and the budget outlive this.
  ListedValues(ListedRule& rule, StepBudget& budget, Pile table_limit)
      : rule_(rule), budget_(budget), table_limit_(table_limit) {}

  // The XOR of their values. Throws GameError if that takes more new values than the table limit.
  GrundyValue of(std::span<const Pile> heaps);

  // How many are kept.
  [[nodiscard]] std::size_t size() const { return small_.size() + large_.size(); }

 private:
  static constexpr GrundyValue kUnknown = UINT32_MAX;

  // A heap that waits for the values of its options.
  struct Open {
    Pile size;
    std::size_t first_option;
    std::size_t height;  // of `wanted_`, once those are known
  };

  [[nodiscard]] GrundyValue known(Pile size) const;
  void work_out(Pile size);
  void open(Pile size);
  void close();

  ListedRule& rule_;
  StepBudget& budget_;
  Pile table_limit_;
  std::vector<GrundyValue> small_{0};
  std::unordered_map<Pile, GrundyValue> large_;

  Pile new_values_ = 0;
  std::vector<Pile> wanted_;
  std::vector<Open> open_;
  PileLists options_;                // of the open heaps
  std::vector<GrundyValue> values_;  // of one heap's options
};

}  // namespace nimsum
