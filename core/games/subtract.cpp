// Subtraction games: take a member of a set from one pile.

#include <algorithm>
#include <mutex>

#include "core/base/compose.h"
#include "core/games/factories.h"
#include "core/games/heap_game.h"

namespace nimsum {
namespace {

void make_canonical(std::vector<Pile>& set) {
  std::sort(set.begin(), set.end());
  set.erase(std::unique(set.begin(), set.end()), set.end());
}

std::vector<Pile> parse_set(std::string_view text) {
  std::vector<Pile> set;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    set.push_back(parse_rule_number(text.substr(start, end - start), "each member of the set"));
    start = end + 1;
  }
  make_canonical(set);
  return set;
}

// The sums of the sets that were used last, so that memory is bounded however many sets come.
class RecentSums {
 public:
  // A search remembers far more than a table holds.
  explicit RecentSums(const GameRequest& request)
      : play_(request.play), engine_(request.engine), capacity_(play_ == Play::misere ? 4 : 16) {}

  [[nodiscard]] std::shared_ptr<const HeapSum> of(std::span<const Pile> members) const {
    thread_local std::vector<Pile> set;
    set.assign(members.begin(), members.end());
    make_canonical(set);
    const std::scoped_lock lock(mutex_);
    auto found = std::find_if(recent_.begin(), recent_.end(),
                              [](const auto& sum) { return has_set(*sum, set); });
    if (found == recent_.end()) {
      if (recent_.size() == capacity_) recent_.pop_back();
      recent_.push_back(std::make_shared<HeapSum>(HeapRule::subtraction(set), play_, engine_));
      found = recent_.end() - 1;
    }
    std::rotate(recent_.begin(), found, found + 1);
    return recent_.front();
  }

 private:
  static bool has_set(const HeapSum& sum, std::span<const Pile> set) {
    const std::vector<Take>& takes = sum.rule().takes;
    return std::equal(takes.begin(), takes.end(), set.begin(), set.end(),
                      [](const Take& take, Pile member) { return take.amount == member; });
  }

  Play play_;
  Engine engine_;
  std::size_t capacity_;
  mutable std::mutex mutex_;
  mutable std::vector<std::shared_ptr<const HeapSum>> recent_;  // the latest first
};

}  // namespace

GamePointer make_subtract(const GameRequest& request) {
  if (!request.argument) {
    const Traits traits{.record = "pile set_size set", .set = Need::always, .grundy = true};
    return std::make_shared<HeapGame<RecentSums>>("subtract", request.play, traits, request);
  }
  if (*request.argument == "squares") {
    return make_heap_game("subtract:squares", {.series = Series::squares}, request);
  }
  const std::vector<Pile> set = parse_set(*request.argument);
  std::string name = "subtract";
  for (const Pile take : set) name += compose("{}{}", take == set.front() ? ':' : ',', take);
  return make_heap_game(std::move(name), HeapRule::subtraction(set), request);
}

}  // namespace nimsum
