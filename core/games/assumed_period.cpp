// A formula for the heaps of a listed rule, from a period that is seen and not proven.
#include <map>
#include <utility>

#include "core/games/listed.h"
#include "core/tables/period.h"

namespace nimsum {
namespace {

class AssumedPeriod {
 public:
  AssumedPeriod(GamePointer rule, const Engine& engine,
                std::function<void(const PeriodSearch&)> on_use)
      : rule_(std::move(rule)),
        table_limit_(engine.table_limit),
        search_limit_(engine.search_limit),
        on_use_(std::move(on_use)) {}

  Pile value(Pile size, const Position& position) {
    const Position heap{{&size, 1}, position.limit, position.set};
    if (size <= std::min(kUsualLastHeap, table_limit_))
      return static_cast<Pile>(rule_->grundy(heap));
    const Table& table = table_for(heap);
    if (table.period) return table[size];
    try {
      return static_cast<Pile>(rule_->grundy(heap));
    } catch (const LimitError&) {
      throw LimitError(
          str::format("a pile of {} needs a period, and --assume-period sees none within "
                      "--table-limit and --search-limit",
                      size));
    }
  }

 private:
  const Table& table_for(const Position& extras) {
    constexpr std::size_t kMostBytes = std::size_t{64} << 20;
    key_.assign(extras.set.begin(), extras.set.end());
    key_.push_back(extras.limit);
    if (const auto found = tables_.find(key_); found != tables_.end()) return found->second;

    Table table{.last = kLargestPile};
    if (const PeriodSearch search = look(extras); search.seen) {
      table.period = Period{search.preperiod, static_cast<Pile>(search.period)};
      for (Pile size = 0; size < search.preperiod + search.period; ++size)
        table.values.push_back(
            static_cast<GrundyValue>(rule_->grundy({{&size, 1}, extras.limit, extras.set})));
      if (on_use_) std::exchange(on_use_, nullptr)(search);
    }
    if ((bytes_ += 256 + 8 * key_.size() + 4 * table.values.size()) > kMostBytes) {
      tables_.clear();
      bytes_ = 0;
    }
    return tables_[key_] = std::move(table);
  }

  // A take of k shows only in heaps above k. And values that change ever more seldom seem to
  // repeat, so where that is cheap, a period must hold four times as far.
  [[nodiscard]] PeriodSearch look(const Position& extras) const {
    const Wide start =
        std::max<Wide>(std::min(kUsualLastHeap, table_limit_), Wide{8} * std::ranges::max(key_));
    bool refuted = false;
    for (Wide last = start; is_within(last, extras, search_limit_ / 4); last *= 2) {
      const PeriodSearch search = see_period(*rule_, extras, static_cast<Pile>(last));
      if (!search.seen) continue;
      if (!is_within(4 * last, extras, search_limit_ / 16))
        return refuted ? PeriodSearch() : search;
      const PeriodSearch further = see_period(*rule_, extras, static_cast<Pile>(4 * last));
      if (further.preperiod == search.preperiod && further.period == search.period) return further;
      refuted = true;
    }
    return {};
  }

  [[nodiscard]] bool is_within(Wide last, const Position& extras, Wide steps) const {
    if (last > table_limit_) return false;
    const auto size = static_cast<Pile>(last);
    Wide options = 0;
    return rule_->each_move({{&size, 1}, extras.limit, extras.set},
                            [&](Move /*move*/) { return ++options * last <= steps; });
  }

  GamePointer rule_;
  Pile table_limit_;
  std::uint64_t search_limit_;
  std::function<void(const PeriodSearch&)> on_use_;
  std::vector<Pile> key_;  // the set and the limit
  std::map<std::vector<Pile>, Table> tables_;
  std::size_t bytes_ = 0;  // roughly, of those
};

}  // namespace

Formula assume_period(GamePointer rule, const Engine& engine,
                      std::function<void(const PeriodSearch&)> on_use) {
  const auto assumed = std::make_shared<AssumedPeriod>(std::move(rule), engine, std::move(on_use));
  return {.value = std::bind_front(&AssumedPeriod::value, assumed)};
}

}  // namespace nimsum
