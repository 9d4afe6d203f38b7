// Computes the heap values of a listed rule, falling back on a period that has been observed but
// not proven. The period is used only for heaps that are too large to compute. Whether a heap is
// too large depends only on its size, the limit and the set, so no answer depends on earlier
// positions.
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/games/listed.h"
#include "core/tables/listed_table.h"
#include "core/tables/listed_values.h"
#include "core/tables/period.h"

namespace nimsum {
namespace {

// An observed but unproven period, and the table of the values that repeat.
struct SeenPeriod {
  PeriodSearch search;
  Table table;
};

struct HeapValue {
  GrundyValue value = 0;
  bool assumed = false;
};

// The results computed so far for one combination of limit and set.
struct KnownHeaps {
  explicit KnownHeaps(const SolverOptions& solver_options) : table(solver_options) {}

  [[nodiscard]] std::size_t bytes() const {
    return table.bytes() + 48 * large.size() +
           (period ? period->table.values.size() * sizeof(GrundyValue) : 0);
  }

  ListedTable table;
  std::unordered_map<Pile, HeapValue> large;  // the values of heaps beyond `table`
  bool looked_for_period = false;
  std::optional<SeenPeriod> period;
  Pile probed = kUsualLastHeap;  // the largest heap whose listing cost has been measured
  std::uint64_t probed_steps = 0;
  std::optional<Pile> last_listable;
};

constexpr Pile kProbeGrowth = 4;

// Estimates the heap size at which listing the options costs `limit` steps. Extrapolates from the
// costs of this probe and the previous one, assuming at most linear growth. The result is at least
// the size of the next probe.
Pile heap_at_limit(Pile probe, std::uint64_t steps, std::uint64_t earlier_steps,
                   std::uint64_t limit) {
  Uint128 heap = probe;
  for (Uint128 cost = steps; cost < limit && heap < kLargestPile; heap *= kProbeGrowth)
    cost = std::min(cost * kProbeGrowth, cost * steps / std::max<std::uint64_t>(earlier_steps, 1));
  return static_cast<Pile>(std::clamp<Uint128>(heap, Uint128{probe} * kProbeGrowth, kLargestPile));
}

class AssumedPeriod {
 public:
  AssumedPeriod(GamePointer game, ListedRuleFactory make_rule, SolverOptions solver_options,
                PeriodSink on_use)
      : game_(std::move(game)),
        make_rule_(std::move(make_rule)),
        solver_options_(std::move(solver_options)),
        on_use_(std::move(on_use)) {}

  Pile value(Pile size, const Position& position) {
    if (is_small(size)) return value_by_game(size, position);
    select(position);
    return value_of(size).value;
  }

  Pile piece_value(Pile piece, Pile heap, const Position& position) {
    if (is_small(piece)) return value_by_game(piece, position);
    select(position);
    if (value_of(heap).assumed) return value_below_assumed(piece);
    const std::optional<GrundyValue> tabulated = from_table(piece);
    return tabulated ? *tabulated : value_by_game(piece, position);
  }

  std::optional<Period> assumed_period(Pile size, const Position& position) {
    if (is_small(size)) return std::nullopt;
    select(position);
    return value_of(size).assumed ? seen_period().value().table.period : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_small(Pile size) const {
    return size <= std::min(kUsualLastHeap, solver_options_.table_limit);
  }

  [[nodiscard]] GrundyValue value_by_game(Pile size, const Position& extras) const {
    return static_cast<GrundyValue>(game_->grundy({{&size, 1}, extras.limit, extras.set}));
  }

  // Points `known_` and `extras_` at this position's limit and set. First discards all stored
  // results if they exceed the cache size.
  void select(const Position& position) {
    if (known_ != nullptr) bytes_ += known_->bytes() - known_bytes_;
    if (bytes_ > solver_options_.cache_bytes()) {
      all_known_.clear();
      bytes_ = 0;
    }
    key_.assign(position.set.begin(), position.set.end());
    key_.push_back(position.limit);
    const auto [entry, added] = all_known_.try_emplace(key_, solver_options_);
    known_ = &entry->second;
    known_bytes_ = known_->bytes();
    if (added) bytes_ += 512 + 8 * key_.size() + known_bytes_;
    extras_ = {{}, position.limit, position.set};
  }

  HeapValue value_of(Pile size) {
    if (const std::optional<GrundyValue> tabulated = from_table(size)) return {*tabulated};
    if (const auto found = known_->large.find(size); found != known_->large.end())
      return found->second;
    return known_->large.emplace(size, value_past_table(size)).first->second;
  }

  // Returns the value of a heap beyond the table, computed by `descend` or assumed from the period.
  // A failed descent is expensive, so it is tried first only if it is likely to succeed or there is
  // no period. Otherwise it is the last resort before throwing.
  HeapValue value_past_table(Pile size) {
    const std::optional<SeenPeriod>& period = seen_period();
    if (period && size <= period->search.looked_up_to) return {period->table[size]};
    const std::optional<PileLists> options = period ? list(size) : std::nullopt;
    const bool descends_first = !period || (options && has_short_descent(size, *options));
    if (const auto computed = descends_first ? descend(size) : std::nullopt) return {*computed};
    if (!period) {
      throw LimitError(
          str::format("a pile of {} needs a period, and {}", size, hint::kNoPeriodWithinLimits));
    }
    const GrundyValue assumed = period->table[size];
    const GrundyValue by_options =
        options ? mex_of_options(*options, [this](Pile part) { return value_below_assumed(part); })
                : assumed;
    if (by_options == assumed) {
      on_use_(period->search, extras_);
      return {assumed, true};
    }
    if (const auto computed = descends_first ? std::nullopt : descend(size)) return {*computed};
    throw GameError(str::format(
        "the period {} that was seen up to heap {} fails at a pile of {}: it gives the value {}, "
        "and the pile's options give {}",
        period->search.period, period->search.looked_up_to, size, assumed, by_options));
  }

  // Returns the value of a piece left by a move on a heap whose own value is assumed.
  GrundyValue value_below_assumed(Pile piece) {
    const SeenPeriod& period = seen_period().value();
    if (piece <= period.search.looked_up_to) return period.table[piece];
    return from_table(piece).value_or(period.table[piece]);
  }

  // Returns `ask(rule)`, or nullopt if that exceeds a limit. A script is unusable after exceeding a
  // limit, so the next call creates a new rule.
  template <class Ask>
  auto within_limits(Ask ask) -> std::optional<decltype(ask(std::declval<ListedRule&>()))> {
    if (!rule_) rule_ = make_rule_();
    try {
      return ask(*rule_);
    } catch (const LimitError&) {
      rule_.reset();
      return std::nullopt;
    }
  }

  std::optional<GrundyValue> from_table(Pile size) {
    const auto ask = [&](ListedRule& rule) { return known_->table.at(size, rule, extras_); };
    // Retry once, because the table may have reached `size` before the limit stopped it.
    if (const auto value = within_limits(ask)) return *value;
    return within_limits(ask).value_or(std::nullopt);
  }

  // Computes a heap's value top-down from its options (a "descent"), with a fresh budget and no
  // assumed period. Returns nullopt if that exceeds a limit.
  std::optional<GrundyValue> descend(Pile size) {
    return within_limits([&](ListedRule& rule) {
      StepBudget budget(solver_options_.search_limit);
      rule.begin({{&size, 1}, extras_.limit, extras_.set});
      return ListedValues(rule, budget, solver_options_.table_limit).of({&size, 1});
    });
  }

  // Estimates whether few enough heaps are reachable from `size` for `descend` to succeed. That is
  // so if play shrinks the heap geometrically, or takes only multiples of some stride. The estimate
  // follows the line of play that shrinks the heap most slowly, a few moves at a time.
  bool has_short_descent(Pile size, PileLists options) {
    constexpr std::size_t kOptionsPerRound = 16;
    constexpr Pile kLeastShare = 8;
    for (const Pile top = size;;) {
      const Pile start = size;
      Pile stride = 0;
      for (std::size_t seen = 0; seen < kOptionsPerRound; seen += options.size()) {
        if (size != top) options = list(size).value_or(PileLists());
        if (options.total_piles() == 0) return true;
        for (const Pile piece : options.piles()) stride = std::gcd(stride, start - piece);
        size = std::ranges::max(options.piles());
      }
      const bool fits_table = size / stride <= solver_options_.table_limit;
      // A stride of 1 in the first round does not count: the table has just rejected that work.
      if (fits_table && (stride > 1 || start != top)) return true;
      if (start - size <= start / kLeastShare) return false;
    }
  }

  // Returns the options of a heap, or nullopt if it is too large for the rule to list them. A
  // failed attempt takes seconds, so failure is predicted from the cost of listing smaller heaps.
  std::optional<PileLists> list(Pile size) {
    while (!known_->last_listable && known_->probed < size / kProbeGrowth) {
      const Pile probe = known_->probed *= kProbeGrowth;
      const std::uint64_t steps =
          list_unconditionally(probe) ? rule_->steps() : solver_options_.search_limit;
      const std::uint64_t earlier_steps = std::exchange(known_->probed_steps, steps);
      if (steps > solver_options_.search_limit / 256)
        known_->last_listable =
            heap_at_limit(probe, steps, earlier_steps, solver_options_.search_limit);
    }
    return size <= known_->last_listable.value_or(size) ? list_unconditionally(size) : std::nullopt;
  }

  std::optional<PileLists> list_unconditionally(Pile size) {
    return within_limits([&](ListedRule& rule) {
      PileLists options;
      rule.begin({{&size, 1}, extras_.limit, extras_.set});
      rule.add_options(size, options);
      return options;
    });
  }

  const std::optional<SeenPeriod>& seen_period() {
    if (known_->looked_for_period) return known_->period;
    if (const PeriodSearch search = search_for_period(); search.seen) {
      Table table{.period = Period{search.preperiod, static_cast<Pile>(search.period)},
                  .last = kLargestPile};
      for (Pile size = 0; size < search.preperiod + search.period; ++size)
        table.values.push_back(value_by_game(size, extras_));
      known_->period = {search, std::move(table)};
    }
    known_->looked_for_period = true;
    return known_->period;
  }

  // Searches for a period in tables of doubling size. A take of k affects only heaps of at least k,
  // so the first table extends well past the limit and the largest member of the set. Values that
  // change more and more rarely can look periodic, so a period is confirmed on a table four times
  // as long when that is cheap.
  [[nodiscard]] PeriodSearch search_for_period() const {
    const Uint128 start = std::max<Uint128>(std::min(kUsualLastHeap, solver_options_.table_limit),
                                            Uint128{8} * std::ranges::max(key_));
    bool refuted = false;
    for (Uint128 last = start; table_is_affordable(last, solver_options_.search_limit / 4);
         last *= 2) {
      const PeriodSearch search = observe_period(*game_, extras_, static_cast<Pile>(last));
      if (!search.seen) continue;
      if (!table_is_affordable(4 * last, solver_options_.search_limit / 16))
        return refuted ? PeriodSearch() : search;
      const PeriodSearch further = observe_period(*game_, extras_, static_cast<Pile>(4 * last));
      if (further.preperiod == search.preperiod && further.period == search.period) return further;
      refuted = true;
    }
    return {};
  }

  // Returns whether tabulating heaps up to `last` fits in the table limit and about `steps` steps.
  [[nodiscard]] bool table_is_affordable(Uint128 last, Uint128 steps) const {
    if (last > solver_options_.table_limit) return false;
    const auto size = static_cast<Pile>(last);
    Uint128 options = 0;
    return game_->each_move({{&size, 1}, extras_.limit, extras_.set},
                            [&](Move /*move*/) { return ++options * last <= steps; });
  }

  GamePointer game_;
  ListedRuleFactory make_rule_;
  // A separate instance from the game's own rule, which must stay usable after a failed attempt.
  std::shared_ptr<ListedRule> rule_;
  SolverOptions solver_options_;
  PeriodSink on_use_;

  std::map<std::vector<Pile>, KnownHeaps> all_known_;
  std::size_t bytes_ = 0;  // the approximate memory use of `all_known_`

  std::vector<Pile> key_;  // the current set, followed by the current limit
  Position extras_;
  KnownHeaps* known_ = nullptr;
  std::size_t known_bytes_ = 0;  // the memory use of `*known_` when it was selected
};

}  // namespace

Formula assume_period(GamePointer game, ListedRuleFactory make_rule,
                      const SolverOptions& solver_options, PeriodSink on_use) {
  const auto assumed = std::make_shared<AssumedPeriod>(std::move(game), std::move(make_rule),
                                                       solver_options, std::move(on_use));
  return {.value = std::bind_front(&AssumedPeriod::value, assumed),
          .piece_value = std::bind_front(&AssumedPeriod::piece_value, assumed),
          .assumed_period = std::bind_front(&AssumedPeriod::assumed_period, assumed)};
}

}  // namespace nimsum
