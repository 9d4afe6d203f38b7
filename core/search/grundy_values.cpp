#include "core/search/grundy_values.h"

#include <array>
#include <atomic>
#include <bit>
#include <mutex>

#include "core/base/format.h"
#include "core/search/bounds.h"
#include "core/search/value_search.h"

namespace nimsum {
namespace {

// A cache entry that guards a growing collection of values with a mutex.
template <class Values>
class LockedValues final : public Cached {
 public:
  template <class Ask>
  Pile ask(Ask question) const {  // NOLINT(modernize-use-nodiscard)
    const std::scoped_lock lock(mutex_);
    const Pile value = question(values_);
    bytes_ = values_.bytes();
    return value;
  }

  [[nodiscard]] std::size_t bytes() const override { return bytes_; }

 private:
  mutable std::mutex mutex_;
  mutable Values values_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

template <class Values, class Ask>
Pile query_cached(const std::string& key, const SolverOptions& solver_options, Ask question) {
  const Cache::Pointer kept = solver_options.cache->find(key, solver_options.cache_bytes(),
                                                         std::make_shared<LockedValues<Values>>);
  return static_cast<const LockedValues<Values>&>(*kept).ask(question);
}

// The Grundy values of Wythoff's game. Each option of a pair keeps one pile (a line of the table)
// or the difference (a diagonal). Every line and diagonal has a bit set of its values so far, so a
// mex tests 64 values per step.
class WythoffValues {
 public:
  Pile at(Pile low, Pile high) {
    while (lines_.size() <= high) add_pairs_with(lines_.size());
    return values_[high * (high + 1) / 2 + low];
  }

  [[nodiscard]] std::size_t bytes() const { return 5 * values_.size(); }

 private:
  using Bits = std::vector<std::uint64_t>;

  void add_pairs_with(std::size_t high) {
    lines_.emplace_back();
    diagonals_.emplace_back();
    for (std::size_t low = 0; low <= high; ++low) {
      const std::array sets{&lines_[low], &lines_[high], &diagonals_[high - low]};
      for (Bits* set : sets) set->resize(2 * high / 64 + 1);  // a value is at most low + high
      const auto seen = [&](std::size_t i) {
        return (*sets[0])[i] | (*sets[1])[i] | (*sets[2])[i];
      };
      std::size_t word = 0;
      while (seen(word) == UINT64_MAX) ++word;
      const int bit = std::countr_one(seen(word));
      for (Bits* set : sets) (*set)[word] |= std::uint64_t{1} << bit;
      values_.push_back(static_cast<std::uint32_t>(64 * word + bit));
    }
  }

  std::vector<Bits> lines_;
  std::vector<Bits> diagonals_;
  std::vector<std::uint32_t> values_;
};

// The Grundy values of Fibonacci Nim. A higher limit only adds options, so a pile's value never
// falls as the limit rises. It is therefore enough to store the limits at which the value rises.
class FibonacciValues {
 public:
  Pile at(Pile size, Pile limit, Pile factor) {
    while (rises_.size() <= size) add_pile(rises_.size(), factor);
    return known(size, limit);
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  [[nodiscard]] Pile known(Pile size, Uint128 limit) const {
    return std::upper_bound(rises_[size].begin(), rises_[size].end(), limit) - rises_[size].begin();
  }

  void add_pile(std::size_t size, Pile factor) {
    std::vector<std::uint32_t> rises;
    std::vector<bool> seen(size + 1);
    for (std::uint32_t take = 1; take <= size; ++take) {
      seen[known(size - take, Uint128{factor} * take)] = true;
      while (seen[rises.size()]) rises.push_back(take);
    }
    bytes_ += 4 * rises.size();
    rises_.push_back(std::move(rises));
  }

  // For each pile size, the limits at which its value rises by 1.
  std::vector<std::vector<std::uint32_t>> rises_;
  std::size_t bytes_ = 0;
};

}  // namespace

Pile wythoff_value(Pile first, Pile second, const SolverOptions& solver_options) {
  const Pile low = std::min(first, second);
  const Pile high = std::max(first, second);
  if (low == 0) return high;
  // The cap prevents overflow in the cube, and is still too large for any search limit.
  const Uint128 side = std::min<Pile>(high, UINT32_MAX);
  SearchBudget(solver_options.search_limit).admit_steps((side * side * side + 63) / 64);
  return query_cached<WythoffValues>("wythoff", solver_options,
                                     [=](WythoffValues& values) { return values.at(low, high); });
}

Pile fibonacci_value(Pile size, Pile limit, Pile factor, const SolverOptions& solver_options) {
  // The cap prevents overflow in the square, and is still too large for any search limit.
  const Uint128 side = std::min<Pile>(size, UINT32_MAX);
  SearchBudget(solver_options.search_limit).admit_steps(2 * side * side);
  return query_cached<FibonacciValues>(
      str::format("fibonacci {}", factor), solver_options,
      [=](FibonacciValues& values) { return values.at(size, limit, factor); });
}

Pile searched_value(const Game& game, const Position& position,
                    const SolverOptions& solver_options) {
  if (!game.wins(position)) return 0;
  SearchBudget budget(solver_options.search_limit);
  std::vector<std::uint32_t> root;
  for (const Pile size : position.piles) root.push_back(budget.add_pile(size));
  std::ranges::sort(root);
  // No reachable position has more moves than the root, so the root's move count bounds them all.
  const std::uint64_t nodes = SearchBudget::nodes_below(root);
  std::uint64_t moves = 0;
  game.each_move(position,
                 [&](Move /*move*/) { return budget.admit(nodes, ++moves, root.size()), true; });

  std::vector<Pile> piles;
  std::vector<std::uint32_t> option;
  const auto each_option = [&](Node node, const NodeSink& emit) {
    piles.assign(node.begin(), node.end());
    game.each_move({piles, position.limit}, [&](Move move) {
      option.assign(node.begin(), node.end());
      for (const Part& part : move) option[part.pile] = static_cast<std::uint32_t>(part.left);
      std::ranges::sort(option);
      return emit(option);
    });
  };
  return query_cached<ValueSearch>(
      str::format("values {} {}", game.name(), position.limit), solver_options,
      [&](ValueSearch& search) { return search.value_of(root, each_option); });
}

bool try_each_move_to_value(const Game& game, const Position& term, Uint128 value,
                            const MoveSink& emit) {
  OwnedPosition after;
  return game.each_move(term, [&](Move move) {
    game.advance(term, move, after);
    return game.grundy(after.position()) != value || emit(move);
  });
}

}  // namespace nimsum
