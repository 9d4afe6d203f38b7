#pragma once

#include <span>
#include <vector>

#include "core/model/game.h"
#include "core/model/heap_rule.h"
#include "core/search/misere_search.h"
#include "core/tables/shared_table.h"

namespace nimsum {

// A sum of heaps under one rule, with all that has been worked out about it. Normal play is the
// XOR of a table's values. Misere play takes a search, unless one heap is alone and stays so.
// Safe to share between threads.
class HeapSum final : public Cached {
 public:
  HeapSum(HeapRule rule, Play play, Engine engine);

  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(HeapSum) + rule_.takes.size() * sizeof(Take) + table_.bytes() + search_.bytes();
  }

  [[nodiscard]] const HeapRule& rule() const { return rule_; }
  [[nodiscard]] const SharedTable& table() const { return table_; }

  template <class T>
  [[nodiscard]] GrundyValue grundy(std::span<const T> piles) const {
    GrundyValue sum = 0;
    for (const Pile size : piles) sum ^= table_.covering(size)[size];
    return sum;
  }

  [[nodiscard]] bool wins(std::span<const Pile> piles) const;
  [[nodiscard]] bool wins_by(std::span<const Pile> piles, const Part& part) const;
  void each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const;
  [[nodiscard]] Wide count_moves(std::span<const Pile> piles) const;
  void make_lost(std::span<Pile> piles) const;

 private:
  [[nodiscard]] bool needs_search(std::span<const Pile> piles) const;
  // For positions that need no search: 0 if lost, or else the XOR by which a winning move changes
  // the value of its heap.
  [[nodiscard]] GrundyValue imbalance(std::span<const Pile> piles) const;
  // Adds the splits of a pile that must be looked at to `splits`. Throws GameError past the limit.
  void charge_for_splits(Pile size, Wide& splits) const;

  HeapRule rule_;
  Play play_;
  Engine engine_;
  bool splits_;
  SharedTable table_;
  MisereSearch search_;
};

}  // namespace nimsum
