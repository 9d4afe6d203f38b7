// Rules that are known only by asking for the moves of each position, as those of a script are.
#pragma once

#include <span>
#include <vector>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/model/types.h"

namespace nimsum {

// Lists of piles, stored flat.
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

// Any call may throw GameError.
class ListedRule {
 public:
  virtual ~ListedRule() = default;

  // Whether its piles interact. Otherwise they are independent heaps.
  [[nodiscard]] virtual bool interacts() const = 0;

  // Begins the work on a position, whose limit and set hold for the calls that follow.
  virtual void begin(const Position& position) = 0;

  // The work since `begin`, as the search limit counts it. The same calls give the same count.
  [[nodiscard]] virtual std::uint64_t steps() const = 0;

  // Adds what one heap may become: lists of pieces that are not empty, and smaller than the heap.
  virtual void add_options(Pile size, PileLists& out) = 0;

  // Adds the positions one move away: as many piles, and not all the same.
  virtual void add_moves(std::span<const Pile> piles, PileLists& out) = 0;
};

// The steps that one position may take. They bound its memory too.
class StepBudget {
 public:
  explicit StepBudget(std::uint64_t limit) : limit_(limit) {}

  void refill() { spent_ = 0; }

  // Throws LimitError past the limit.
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
