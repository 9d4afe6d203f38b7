#pragma once

#include <span>
#include <vector>

#include "core/model/game.h"
#include "core/model/heap_rule.h"
#include "core/model/nim_sum.h"
#include "core/search/misere_search.h"
#include "core/tables/shared_table.h"

namespace nimsum {

// Solves positions of independent heaps under one HeapRule, and keeps the tables and search results
// for reuse. Thread-safe.
//
// Normal play is decided by the XOR of tabulated Grundy values. Misere subtraction games are
// decided by applying misere Nim's rule to those values (Ferguson). Other misere games need a
// search, unless only one heap has a move and the rule never splits heaps.
class HeapSum final : public Cached {
 public:
  HeapSum(HeapRule rule, Play play, SolverOptions solver_options);

  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(HeapSum) + rule_.takes.size() * sizeof(Take) + table_.bytes() +
           lone_outcomes_.bytes() + search_.bytes();
  }

  [[nodiscard]] const HeapRule& rule() const { return rule_; }
  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const {
    return table_.find_period(last_heap);
  }

  template <class T>
  [[nodiscard]] GrundyValue grundy(std::span<const T> piles) const {
    GrundyValue sum = 0;
    for (const Pile size : piles) sum ^= table_.covering(size)[size];
    return sum;
  }

  [[nodiscard]] bool wins(std::span<const Pile> piles) const;
  [[nodiscard]] bool wins_by(std::span<const Pile> piles, const Part& part) const;
  void each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves(std::span<const Pile> piles) const;
  [[nodiscard]] bool each_move_to_value(Pile size, Uint128 value, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves_to_value(Pile size, Uint128 value) const;
  void make_lost(std::span<Pile> piles) const;

  // These report how a position is solved: by search if `needs_search`, otherwise from the table
  // `lone_outcomes` if `has_lone_heap` (misere play, and exactly one heap has a move), and
  // otherwise from the Grundy table `values`.
  [[nodiscard]] bool needs_search(std::span<const Pile> piles) const;
  [[nodiscard]] bool has_lone_heap(std::span<const Pile> piles) const;
  [[nodiscard]] const SharedTable& lone_outcomes() const { return lone_outcomes_; }
  [[nodiscard]] const SharedTable& values() const { return table_; }

 private:
  // For a position that needs no search: the table of its heaps' values, and their Nim sum.
  struct HeapValues {
    const SharedTable& table;
    NimSum sum;

    [[nodiscard]] GrundyValue losing_value(Pile size) const {
      return static_cast<GrundyValue>(sum.losing_value(table.covering(size)[size]));
    }
  };
  [[nodiscard]] HeapValues heap_values(std::span<const Pile> piles) const;
  [[nodiscard]] std::size_t count_live(std::span<const Pile> piles) const;

  HeapRule rule_;
  Play play_;
  SolverOptions solver_options_;
  bool splits_;
  bool only_subtracts_;
  SharedTable table_;
  // The misere outcome of each single heap. These outcomes may become periodic long before the
  // Grundy values do.
  SharedTable lone_outcomes_;
  MisereSearch search_;
};

}  // namespace nimsum
