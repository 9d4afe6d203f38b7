// Support for "listed" rules, such as those in users' scripts. All that a solver can learn about
// such a rule is the list of moves from a given position.
#pragma once

#include <span>
#include <vector>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/model/types.h"

namespace nimsum {

// A sequence of lists of piles, stored in one array.
class PileLists {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] std::size_t total_piles() const { return piles_.size(); }
  [[nodiscard]] std::span<const Pile> piles() const { return piles_; }

  [[nodiscard]] std::span<const Pile> operator[](std::size_t i) const {
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return std::span(piles_).subspan(begin, ends_[i] - begin);
  }

  void add_pile(Pile size) { piles_.push_back(size); }
  void end_list() { ends_.push_back(piles_.size()); }

  void keep_first(std::size_t lists) {
    ends_.resize(lists);
    piles_.resize(lists == 0 ? 0 : ends_.back());
  }

 private:
  std::vector<Pile> piles_;
  std::vector<std::size_t> ends_;
};

// The interface of a rule that lists its moves on request. Any call may throw GameError.
class ListedRule {
 public:
  virtual ~ListedRule() = default;

  // Returns true if moves depend on the whole position (see `add_moves`), and false if the piles
  // are independent heaps (see `add_options`).
  [[nodiscard]] virtual bool interacts() const = 0;

  // Starts work on a position. Its limit and set apply to the calls that follow.
  virtual void begin(const Position& position) = 0;

  // Returns the work done since `begin`, in the units of the search limit. The count is
  // deterministic.
  [[nodiscard]] virtual std::uint64_t steps() const = 0;

  // Appends each option of a heap, as the list of pieces that the move leaves. Every piece is
  // non-empty and smaller than the heap.
  virtual void add_options(Pile size, PileLists& out) = 0;

  // Appends each position that is one move away. Each has the same number of piles as `piles`, and
  // differs in at least one.
  virtual void add_moves(std::span<const Pile> piles, PileLists& out) = 0;
};

// Limits the steps spent on one position, which also bounds the memory that it uses.
class StepBudget {
 public:
  explicit StepBudget(std::uint64_t limit) : limit_(limit) {}

  void refill() { spent_ = 0; }

  // Throws LimitError if the total since the last `refill` exceeds the limit.
  void spend(std::uint64_t steps) {
    if ((spent_ += steps) > limit_)
      throw LimitError(str::format("this position is past the limit of {} steps; {}", limit_,
                                   hint::kRaiseSearchLimit));
  }

 private:
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
};

}  // namespace nimsum
