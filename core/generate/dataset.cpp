#include "core/generate/dataset.h"

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/generate/enumeration.h"

namespace nimsum {
namespace {

// Many failed draws in a row mean that few positions are left. After kDrawsBeforeListing, the
// remaining positions are enumerated if that is cheap. After kDrawsBeforeRefusal, the request
// fails, since probably fewer than one position in 10,000 is left.
constexpr Pile kDrawsBeforeListing = 256;
constexpr Pile kDrawsBeforeRefusal = 100'000;
constexpr Pile kMostReserved = Pile{1} << 22;
constexpr Pile kMostListedNumbers = 16'000'000;

}  // namespace

Dataset::Dataset(const Recipe& recipe, const Mix& mix, std::uint64_t seed)
    : generator_(recipe, seed),
      game_(*recipe.game),
      mix_(mix),
      lost_left_(mix.lost.value_or(0)),
      edge_cases_left_(mix.edge_cases) {
  quotas_[0] = {mix.lost ? std::optional(Verdict::lose) : std::nullopt,
                mix.lost.value_or(mix.count)};
  quotas_[1] = {Verdict::win, mix.count - quotas_[0].needed};
  const bool bounded = recipe.total_piles != kLargestPile;
  if (bounded && Uint128{mix.count} * recipe.pile_count.smallest() > recipe.total_piles)
    throw GameError(str::format("{} games have {}; lower {}", mix.count, hint::kOverTotalPiles,
                                hint::dataset_size(recipe.fixed_pile_count)));
  if (bounded && Uint128{mix.count} * recipe.pile_count.largest() > recipe.total_piles)
    piles_left_ = recipe.total_piles;
  if (!mix.unique) return;
  if (count_positions(recipe, true) >= mix.count) {
    used_.reserve(std::min(mix.count, kMostReserved));
    return;
  }
  for (Quota& quota : quotas_) {
    if (quota.needed > 0 && can_list_all()) list_rest(quota);
  }
  refuse({std::nullopt, mix.count}, count_positions(recipe, true), true);
}

// Decides whether the next game is one of the `left` special games still to be placed, and if so
// decrements `left`. Every placement of those games is equally likely.
bool Dataset::select_next(Pile& left) {
  const bool taken = generator_.random().up_to(mix_.count - made_ - 1) < left;
  if (taken) --left;
  return taken;
}

const OwnedPosition& Dataset::next() {
  if (piles_left_) generator_.limit_total_piles(mix_.count - made_, *piles_left_);
  Quota& quota = quotas_.at(!mix_.lost || select_next(lost_left_) ? 0 : 1);
  const OwnedPosition* drawn = nullptr;
  if (edge_cases_left_ > 0 && select_next(edge_cases_left_)) drawn = find_edge_case(quota);
  if (drawn == nullptr) drawn = &find(quota);
  ++quota.made;
  ++made_;
  if (piles_left_) *piles_left_ -= drawn->piles.size();
  return *drawn;
}

bool Dataset::is_available(const OwnedPosition& drawn) const {
  const std::uint64_t print = fingerprint(game_, drawn.position());
  return !used_.contains(print) && (mix_.excluded == nullptr || !mix_.excluded->contains(print));
}

bool Dataset::try_reserve(const OwnedPosition* drawn) {
  if (drawn == nullptr || (mix_.excluded != nullptr && !is_available(*drawn))) return false;
  return !mix_.unique || used_.insert(fingerprint(game_, drawn->position()));
}

const OwnedPosition* Dataset::find_edge_case(Quota& quota) {
  for (Pile draws = 0; !quota.out_of_edge_cases;
       quota.out_of_edge_cases = ++draws == kDrawsBeforeListing) {
    const OwnedPosition* drawn = draw_edge_case(generator_, quota.verdict);
    if (try_reserve(drawn)) return drawn;
  }
  ++edge_cases_missed_;
  return nullptr;
}

// Draws a lost game, and for a win shifts some of its stones. Some lost games, such as 5 10 15,
// have no won counterpart with the same total and largest pile. Those features would reveal the
// verdict, so such games are avoided for both verdicts where possible.
const OwnedPosition* Dataset::draw_near(Verdict verdict) {
  constexpr int kParents = 16;
  for (int tried = 1;; ++tried) {
    const OwnedPosition& parent = generator_.next(Verdict::lose);
    const bool choosy = tried < kParents;
    // Unique small lost games run out first. Use each parent only once, so that small won games run
    // out equally early and size does not reveal the verdict.
    if (choosy && mix_.unique && verdict == Verdict::win &&
        !parents_.insert(fingerprint(game_, parent.position())))
      continue;
    const bool keep_largest = choosy && parent.piles.size() > 2;
    if (verdict == Verdict::lose && !keep_largest) return &parent;
    last_ = parent;
    if (shift_into_win(generator_.recipe(), generator_.random(), last_, keep_largest))
      return verdict == Verdict::win ? &last_ : &parent;
    if (!keep_largest) return nullptr;
  }
}

const OwnedPosition* Dataset::draw(const Quota& quota) {
  return mix_.near && quota.verdict ? draw_near(*quota.verdict) : &generator_.next(quota.verdict);
}

// Draws a position with its sizes scaled down by a random power of two. If lost positions thin out
// as sizes grow, as Fibonacci numbers do, uniform draws would almost never reach the small ones.
const OwnedPosition* Dataset::draw_small(const Quota& quota) {
  const Recipe& recipe = generator_.recipe();
  OwnedPosition& drawn = generator_.next(std::nullopt);
  const std::uint64_t bits =
      generator_.random().up_to(std::bit_width(recipe.size.largest() | 1) - 1);
  for (Pile& size : drawn.piles) size = recipe.size.at_least(size >> bits);
  if (!recipe.meets_constraint(drawn.position())) return nullptr;
  const bool fits = quota.verdict == Verdict::lose ? turn_into_loss(recipe, drawn)
                                                   : !quota.verdict || game_.wins(drawn.position());
  shuffle_piles(recipe, generator_.random(), drawn);
  return fits && recipe.allows(drawn.position()) ? &drawn : nullptr;
}

const OwnedPosition& Dataset::find(Quota& quota) {
  const bool near = mix_.near && quota.verdict == Verdict::win;
  for (Pile draws = 0; !quota.rest; ++draws) {
    const OwnedPosition* drawn =
        draws > kDrawsBeforeListing && !near && draws % 2 == 0 ? draw_small(quota) : draw(quota);
    if (try_reserve(drawn)) return *drawn;
    if (draws == kDrawsBeforeListing && !near && can_list_all()) list_rest(quota);
    if (draws == (near ? kDrawsBeforeRefusal / 100 : kDrawsBeforeRefusal))
      refuse(quota, quota.made, false);
  }
  std::vector<OwnedPosition>& rest = *quota.rest;
  Random& random = generator_.random();
  do {
    if (rest.empty()) refuse(quota, quota.made, true);
    last_ = mix_.unique ? std::move(rest.back()) : rest[random.up_to(rest.size() - 1)];
    if (mix_.unique) rest.pop_back();
  } while (!try_reserve(&last_));
  shuffle_piles(generator_.recipe(), random, last_);
  return last_;
}

bool Dataset::can_list_all() const {
  const Recipe& recipe = generator_.recipe();
  return !piles_left_ &&
         count_candidates(recipe, true) <= kMostListedNumbers / (4 + recipe.pile_count.largest());
}

void Dataset::list_rest(Quota& quota) {
  std::vector<OwnedPosition>& rest = quota.rest.emplace();
  Enumeration all(generator_.recipe(), true);
  while (const OwnedPosition* drawn = all.next()) {
    if (is_available(*drawn) &&
        (!quota.verdict || game_.wins(drawn->position()) == (quota.verdict == Verdict::win)))
      rest.push_back(*drawn);
  }
  if (mix_.unique ? quota.made + rest.size() < quota.needed : rest.empty())
    refuse(quota, quota.made + rest.size(), true);
  generator_.random().shuffle(rest);
}

void Dataset::refuse(const Quota& quota, Pile available, bool counted) const {
  if (mix_.near && quota.verdict == Verdict::win && available == 0 && !counted)
    throw GameError(str::format(
        "no shift of stones turns a lost position of {} in these ranges into a won one; "
        "{}",
        game_.name(), hint::kDropNear));
  const std::string_view which = !quota.verdict                   ? ""
                                 : quota.verdict == Verdict::lose ? "lost "
                                 : mix_.near                      ? "nearly lost "
                                                                  : "won ";
  throw GameError(str::format(
      "the request needs {} {}positions of {}, and {} only {}{}{}; ask for {}, or widen {}",
      quota.needed, which, game_.name(),
      counted ? "these ranges hold" : "draws in these ranges gave", available,
      mix_.unique ? " different ones" : "",
      mix_.excluded != nullptr ? " that are not excluded" : "",
      quota.verdict ? "fewer of those" : "fewer",
      hint::position_ranges(generator_.recipe().fixed_pile_count)));
}

Shortfall draw_games(const Recipe& recipe, const Mix& mix, std::uint64_t seed,
                     const PositionCallback& take) {
  Dataset dataset(recipe, mix, seed);
  DistinctCounter distinct;
  for (Pile made = 0; made < mix.count; ++made) {
    const OwnedPosition& drawn = dataset.next();
    if (!mix.unique) distinct.add(fingerprint(*recipe.game, drawn.position()));
    take(drawn);
  }
  return {mix.unique ? 0 : mix.count - std::min(distinct.count(), mix.count),
          dataset.edge_cases_missed()};
}

Listing list_games(const Recipe& recipe, const Mix& mix, const PositionCallback& take) {
  constexpr Pile kMostPassedOver = 20'000'000;
  const Game& game = *recipe.game;
  const bool endless = count_candidates(recipe, mix.unique) > kMostListedPositions;
  Enumeration all(recipe, mix.unique, endless ? kMostPassedOver : kLargestPile);
  Pile games = 0;
  Pile piles = 0;
  Pile passed_over = 0;
  for (const OwnedPosition* next = nullptr; games < mix.count && (next = all.next()) != nullptr;) {
    const bool excluded =
        mix.excluded != nullptr && mix.excluded->contains(fingerprint(game, next->position()));
    if (!excluded && (!mix.lost || game.wins(next->position()) == (mix.lost == 0))) {
      if ((piles += next->piles.size()) > recipe.total_piles) break;
      take(*next);
      ++games;
    } else if (++passed_over == kMostPassedOver && endless) {
      return {games, true};
    }
  }
  return {games, all.gave_up()};
}

}  // namespace nimsum
