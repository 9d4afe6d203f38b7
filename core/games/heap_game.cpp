#include "core/games/heap_game.h"

#include <algorithm>
#include <atomic>

#include "core/games/heap_sum.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

// The HeapSum that this thread used last. The next position usually has the same.
struct LastSum {
  std::uint64_t game = 0;
  std::vector<Pile> set;
  std::shared_ptr<const HeapSum> sum;
};

class HeapGame final : public Solver<HeapGame> {
 public:
  HeapGame(std::string spec, Traits traits, std::optional<HeapRule> rule,
           const GameRequest& request)
      : Solver(std::move(spec), request.play, traits),
        rule_(std::move(rule)),
        engine_(request.engine) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    const HeapSum& sum = sum_for(position.set);
    return misere() ? sum.wins(widened(position.piles)) : sum.grundy(position.piles) != 0;
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    sum_for(position.set).each_winning_move(widened(position.piles), std::ref(emit));
  }

  [[nodiscard]] Wide count_moves(const Position& position) const override {
    return sum_for(position.set).count_moves(position.piles);
  }

  [[nodiscard]] Wide grundy(const Position& position) const override {
    return misere() ? Game::grundy(position) : sum_for(position.set).grundy(position.piles);
  }

  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const override {
    const HeapSum& sum = sum_for({});
    if (sum.rule().series != Series::none) return Game::find_period(last_heap);
    return sum.table().find_period(last_heap);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return sum_for(position.set).rule().why_illegal(move);
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return sum_for(position.set).wins_by(position.piles, move[0]);
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/, std::span<const Pile> set) const override {
    sum_for(set).make_lost(piles);
  }

 private:
  // It lasts until this thread asks any heap game for another.
  [[nodiscard]] const HeapSum& sum_for(std::span<const Pile> set) const {
    thread_local LastSum last;
    if (last.game != serial_ || !std::ranges::equal(last.set, set)) look_up(set, last);
    return *last.sum;
  }

  void look_up(std::span<const Pile> set, LastSum& last) const {
    // A raised table limit must leave room for a few tables of that size.
    constexpr Pile kBytesPerHeap = 64;
    const Pile most_bytes =
        kBytesPerHeap * std::clamp(engine_.table_limit, Pile{1} << 20, Pile{1} << 31);
    last.game = 0;
    last.sum.reset();
    last.set.assign(set.begin(), set.end());
    const std::vector<Pile> members = sorted_set(last.set);
    std::string key = misere() ? "misere " : "";
    key.append(name()).append(" ").append(reinterpret_cast<const char*>(members.data()),
                                          members.size() * sizeof(Pile));
    last.sum = std::static_pointer_cast<const HeapSum>(engine_.cache->find(key, most_bytes, [&] {
      return std::make_shared<HeapSum>(rule_ ? *rule_ : HeapRule::subtraction(members), play(),
                                       engine_);
    }));
    last.game = serial_;
  }

  static inline std::atomic<std::uint64_t> games_made = 0;

  std::optional<HeapRule> rule_;  // none if each position has its set
  Engine engine_;
  std::uint64_t serial_ = ++games_made;  // an address could be used again
};

}  // namespace

GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request) {
  const Traits traits{.grundy = true, .splits = rule.splits()};
  return std::make_shared<HeapGame>(std::move(spec), traits, std::move(rule), request);
}

GamePointer make_game_of_sets(std::string spec, const GameRequest& request) {
  const Traits traits{.record = "pile set_size set", .set = Need::always, .grundy = true};
  return std::make_shared<HeapGame>(std::move(spec), traits, std::nullopt, request);
}

}  // namespace nimsum
