#pragma once

#include <span>
#include <vector>

#include "core/model/game.h"
#include "core/model/heap_rule.h"
#include "core/model/nim_sum.h"
#include "core/search/misere_search.h"
#include "core/tables/shared_table.h"

namespace nimsum {

// A sum of heaps under one rule, with all that has been worked out about it. Normal play is the
// XOR of a table's values. So is misere play of a subtraction game, with the twist of misere Nim
// (Ferguson). Other misere play takes a search, unless one heap is alone and stays so. Safe to
// share between threads.
class HeapSum final : public Cached {
 public:
  HeapSum(HeapRule rule, Play play, SolverOptions engine);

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
  [[nodiscard]] bool each_move_worth(Pile size, Uint128 value, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves_worth(Pile size, Uint128 value) const;
  void make_lost(std::span<Pile> piles) const;

  // Which method decides a position: a search, or else `lone_outcomes` if it has a lone heap in
  // misere play, or else `values`.
  [[nodiscard]] bool needs_search(std::span<const Pile> piles) const;
  [[nodiscard]] bool has_lone_heap(std::span<const Pile> piles) const;
  [[nodiscard]] const SharedTable& lone_outcomes() const { return lone_outcomes_; }
  [[nodiscard]] const SharedTable& values() const { return table_; }

 private:
  // For positions that need no search: the table that values their heaps, and the sum of those.
  struct Valued {
    const SharedTable& table;
    NimSum sum;

    [[nodiscard]] GrundyValue losing_value(Pile size) const {
      return static_cast<GrundyValue>(sum.losing_value(table.covering(size)[size]));
    }
  };
  [[nodiscard]] Valued valued(std::span<const Pile> piles) const;
  [[nodiscard]] std::size_t count_live(std::span<const Pile> piles) const;

  HeapRule rule_;
  Play play_;
  SolverOptions engine_;
  bool splits_;
  bool only_subtracts_;
  SharedTable table_;
  SharedTable
      lone_outcomes_;  // in misere play. Their period may come long before that of the values
  MisereSearch search_;
};

}  // namespace nimsum
