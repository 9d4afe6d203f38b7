#include "core/count/listing.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/generate/enumeration.h"

namespace nimsum {
namespace {

constexpr Pile kMostListedPiles = 30 * kMostListedPositions;
constexpr Pile kLongestListedPosition = 1'000'000;
constexpr std::size_t kPilesPerBatch = 4096;

// Advances `piles` to the next list of sizes, like an odometer. Returns false after the last list.
bool next_list(std::span<Pile> piles, const Range& sizes, bool rising) {
  std::size_t wheel = piles.size();
  while (wheel > 0 && piles[wheel - 1] == sizes.largest()) --wheel;
  if (wheel-- == 0) return false;
  piles[wheel] = sizes.at_least(piles[wheel] + 1);
  for (Pile& later : piles.subspan(wheel + 1)) later = rising ? piles[wheel] : sizes.smallest();
  return true;
}

// Enumerates and solves all positions. `T` is the integer type of a pile; the kernels are fastest
// on narrow types.
template <class T>
class ListingCounter {
 public:
  explicit ListingCounter(const CountRequest& request)
      : request_(request),
        recipe_(request.recipe),
        total_(count_positions(recipe_, request.unique)) {}

  Counts count() {
    for (Pile length = 0; length < recipe_.pile_count.largest();)
      count_lists(length = recipe_.pile_count.at_least(length + 1));
    return {solved_ - won_, won_};
  }

 private:
  // Counts the positions with `length` piles. The last pile varies fastest, so consecutive sizes of
  // it are added in bulk.
  void count_lists(std::size_t length) {
    const Pile most_games = kPilesPerBatch / length + 1;
    std::vector<Pile> first_piles(length - 1, recipe_.size.smallest());
    do {
      const Pile least = rising_ && length > 1 ? first_piles.back() : 0;
      for (const auto [low, high] : recipe_.size.intervals()) {
        for (Uint128 size = std::max(low, least); size <= high;) {
          const auto games = static_cast<Pile>(std::min<Uint128>(high - size + 1, most_games));
          add_games(first_piles, static_cast<Pile>(size), games);
          size += games;
          if (batch_.size() >= kPilesPerBatch) solve_batch(length);
        }
      }
    } while (next_list(first_piles, recipe_.size, rising_));
    solve_batch(length);
  }

  // Adds `games` positions that start with `first_piles` and end with `size`, `size` + 1, and so
  // on.
  void add_games(std::span<const Pile> first_piles, Pile size, std::size_t games) {
    listed_ += games;
    if (recipe_.constraint || recipe_.avoid_zeros)
      return add_allowed_games(first_piles, size, games);
    const std::size_t length = first_piles.size() + 1;
    T* out = batch_.room(games * length);
    for (const Pile pile : first_piles) {
      for (std::size_t game = 0; game < games; ++game) out[game * length] = static_cast<T>(pile);
      ++out;
    }
    for (std::size_t game = 0; game < games; ++game)
      out[game * length] = static_cast<T>(size + game);
    batch_.extend_to(out + (games - 1) * length + 1);
  }

  void add_allowed_games(std::span<const Pile> first_piles, Pile size, std::size_t games) {
    for (std::size_t game = 0; game < games; ++game) {
      tried_.piles.assign(first_piles.begin(), first_piles.end());
      tried_.piles.push_back(size + game);
      if (!recipe_.find_allowed_order(tried_, rising_, [] { return true; })) continue;
      for (const Pile pile : tried_.piles) batch_.push_back(static_cast<T>(pile));
    }
  }

  void solve_batch(std::size_t length) {
    const std::size_t games = batch_.size() / length;
    if (games == 0) return;
    const OwnedPosition& extras = request_.extras;
    limits_.resize(games + kPadding, extras.limit);
    sets_.resize(games, {0, static_cast<std::uint32_t>(extras.set.size())});
    const Run run{.numbers = std::as_const(batch_).span(),
                  .games = games,
                  .first = {0, static_cast<std::uint32_t>(length)},
                  .stride = static_cast<std::uint32_t>(length),
                  .limits = extras.limit != 0 ? limits_.data() : nullptr,
                  .sets = extras.set.empty() ? nullptr : sets_.data(),
                  .members = extras.set.data()};
    verdicts_.resize(games);
    recipe_.game->verdicts(run, verdicts_.data());
    won_ += std::ranges::count(verdicts_.span(), Verdict::win);
    solved_ += games;
    batch_.clear();
    if (request_.on_progress) request_.on_progress(listed_, total_);
  }

  const CountRequest& request_;
  const Recipe& recipe_;
  Pile total_;
  bool rising_ = recipe_.lists_ascending(request_.unique);
  OwnedPosition tried_ = request_.extras;
  Pile listed_ = 0;
  Pile solved_ = 0;
  Pile won_ = 0;
  Buffer<T> batch_;
  std::vector<Pile> limits_;
  std::vector<Extent> sets_;
  Buffer<Verdict> verdicts_;
};

// Solves the largest position of each length. These are the most likely to exceed a limit, so any
// error usually comes before the long enumeration.
void try_largest_positions(const CountRequest& request) {
  const Recipe& recipe = request.recipe;
  OwnedPosition largest = request.extras;
  for (Pile length = recipe.pile_count.largest();; length = recipe.pile_count.at_most(length - 1)) {
    largest.piles.assign(length, recipe.size.largest());
    try {
      if (recipe.allows(largest.position()))
        static_cast<void>(recipe.game->wins(largest.position()));
    } catch (const LimitError& error) {
      throw LimitError(str::format("with {} pile{} of {}: {}", length, length == 1 ? "" : "s",
                                   recipe.size.largest(), error.what()));
    }
    if (length == recipe.pile_count.smallest()) return;
  }
}

}  // namespace

Counts count_by_listing(const CountRequest& request) {
  const Recipe& recipe = request.recipe;
  const Pile tried = count_candidates(recipe, request.unique);
  if (tried > kMostListedPositions ||
      Uint128{tried} * recipe.pile_count.largest() > kMostListedPiles) {
    throw LimitError(str::format(
        "{} is counted here by solving each position, and these ranges hold {}{}; narrow {}",
        recipe.constraint ? "a game with nimsum.valid" : recipe.game->name(),
        tried == kLargestPile ? "over 10^19" : std::to_string(tried),
        tried > kMostListedPositions ? ", while the limit is 10^9"
                                     : ", with more piles than the limit of 3 x 10^10",
        hint::position_ranges(recipe.fixed_pile_count)));
  }
  if (recipe.pile_count.largest() > kLongestListedPosition)
    throw LimitError(std::string(hint::kTooManyPilesToList));
  try_largest_positions(request);
  return recipe.size.largest() <= UINT32_MAX ? ListingCounter<std::uint32_t>(request).count()
                                             : ListingCounter<Pile>(request).count();
}

}  // namespace nimsum
