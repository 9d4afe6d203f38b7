#include "core/model/game.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/base/format.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

void check_need(const Game& game, std::string_view what, Need need, bool present) {
  if (present && need == Need::never) {
    throw GameError(str::format("{} has no use for a {}", game.name(), what));
  }
  if (!present && need == Need::always) {
    throw GameError(str::format("{} needs a {} with each game", game.name(), what));
  }
}

bool holds_zero(std::span<const Pile> numbers) {
  return std::find(numbers.begin(), numbers.end(), 0) != numbers.end();
}

template <class Number>
void play_move(std::span<const Pile> piles, Move move, std::vector<Number>& out) {
  assert(!move.empty() && (move[0].split == 0 || move.size() == 1));
  out.assign(piles.begin(), piles.end());
  for (const Part& part : move) out[part.pile] = part.left;
  if (move[0].split == 0) return;
  const std::span<const Pile> middle = move[0].middle_pieces();
  out.insert(out.insert(out.begin() + move[0].pile + 1, move[0].split), middle.begin(),
             middle.end());
}

// Finds the split that turns `piles` into `target`, which must have one more pile. The first pile
// that differs is the one that was split.
bool find_split(std::span<const Pile> piles, std::span<const Uint128> target,
                std::vector<Part>& out) {
  const auto same = std::mismatch(piles.begin(), piles.end(), target.begin()).first - piles.begin();
  const auto pile = static_cast<std::uint32_t>(same);
  if (pile == piles.size() ||
      !std::equal(piles.begin() + pile + 1, piles.end(), target.begin() + pile + 2)) {
    return false;
  }
  const auto [low, high] = std::minmax(target[pile], target[pile + 1]);
  if (low == 0 || high > piles[pile] || low + high > piles[pile]) return false;
  out.push_back({pile, piles[pile], static_cast<Pile>(low), static_cast<Pile>(high)});
  return true;
}

}  // namespace

Game::Game(std::string name, Play play, GameTraits traits, SolverOptions solver_options)
    : name_(std::move(name)),
      play_(play),
      traits_(std::move(traits)),
      solver_options_(std::move(solver_options)) {
  if (misere()) traits_.capabilities.grundy = false;
}

void Game::check(const Run& run) const {
  check_need(*this, "limit", traits_.inputs.limit, run.limits != nullptr);
  check_need(*this, "set", traits_.inputs.set, run.sets != nullptr);
  if (run.limits != nullptr && holds_zero({run.limits, run.games})) {
    throw GameError("the limit must be at least 1");
  }
  for (std::size_t game = 0; run.sets != nullptr && game < run.games; ++game) {
    if (holds_zero(run.set(game))) throw GameError("set members must be at least 1");
  }
  if (traits_.inputs.pile_count == 0) return;
  for (std::size_t game = 0; game < (run.regular() ? 1 : run.games); ++game) {
    if (const std::uint32_t count = run.extent(game).count; count != traits_.inputs.pile_count) {
      throw GameError(str::format("{} is played on {} pile{}, found {}", name_,
                                  traits_.inputs.pile_count,
                                  traits_.inputs.pile_count == 1 ? "" : "s", count));
    }
  }
}

Uint128 Game::grundy(const Position& /*position*/) const {
  throw GameError(str::format("{} has no Grundy values", name_));
}

PeriodSearch Game::find_period(const Position& /*extras*/, Pile /*last_heap*/) const {
  throw GameError(str::format("the values of {} have no period that nimsum knows of", name_));
}

bool Game::each_move(const Position& position, const MoveSink& emit) const {
  return each_take(position.piles, kLargestPile, emit);
}

bool Game::each_move_to_value(const Position& term, Uint128 value, const MoveSink& emit) const {
  return value >= term.piles[0] || !has_move(term) ||
         emit_part(emit, 0, term.piles[0], static_cast<Pile>(value));
}

Uint128 Game::count_moves_to_value(const Position& term, Uint128 value) const {
  Uint128 count = 0;
  each_move_to_value(term, value, [&count](Move /*move*/) { return ++count != 0; });
  return count;
}

std::string Game::why_illegal(const Position& /*position*/, Move move) const {
  const std::string reason = why_not_one_pile(move);
  return reason.empty() ? why_not_unsplit_take(move) : reason;
}

bool Game::wins_by(const Position& position, Move move, std::vector<Pile>& scratch) const {
  play_move(position.piles, move, scratch);
  return !wins({scratch, position.limit, position.set});
}

void Game::after(const Position& position, Move move, std::vector<Uint128>& out) const {
  play_move(position.piles, move, out);
}

void Game::advance(const Position& position, Move move, OwnedPosition& out) const {
  thread_local std::vector<Uint128> piles;
  after(position, move, piles);
  if (std::ranges::max(piles) > kLargestPile)
    throw GameError("a move would leave a pile of more than 2^64-1");
  out.piles.assign(piles.begin(), piles.end());
  out.limit = limit_after(position, move);
  out.set.assign(position.set.begin(), position.set.end());
}

bool Game::move_to(const Position& position, std::span<const Uint128> target,
                   std::vector<Part>& out) const {
  const std::span<const Pile> piles = position.piles;
  out.clear();
  if (target.size() == piles.size() + 1) return find_split(piles, target, out);
  if (target.size() != piles.size()) return false;
  for (std::uint32_t i = 0; i < piles.size(); ++i) {
    if (target[i] > piles[i]) return false;
    if (target[i] < piles[i]) out.push_back({i, piles[i], static_cast<Pile>(target[i])});
  }
  return !out.empty();
}

void Game::make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> set) const {
  MoveList moves;
  list_moves({piles, limit, set}, 1, moves);
  if (moves.size() == 0) return;
  for (const Part& part : moves[0]) piles[part.pile] = part.left;
}

void Game::pick_move(const Position& position, const Pick& pick, std::vector<Part>& out) const {
  pick_take(position.piles, kLargestPile, pick, out);
}

bool Game::has_move(const Position& position) const {
  thread_local std::vector<Part> parts;
  parts.clear();
  pick_move(
      position, [](Pile /*most*/) { return Pile{0}; }, parts);
  return !parts.empty();
}

std::optional<std::uint32_t> pick_pile(std::size_t piles, const Pick& pick,
                                       const std::function<bool(std::uint32_t)>& can_move) {
  Pile count = 0;
  for (std::uint32_t i = 0; i < piles; ++i) count += can_move(i) ? 1 : 0;
  if (count == 0) return std::nullopt;
  Pile passed_over = pick(count - 1);
  std::uint32_t pile = 0;
  while (!can_move(pile) || passed_over-- > 0) ++pile;
  return pile;
}

bool each_take(std::span<const Pile> piles, Pile most, const MoveSink& emit,
               std::size_t first_pile) {
  for (std::size_t i = first_pile; i < piles.size(); ++i) {
    for (Pile take = 0; take < std::min(piles[i], most);) {
      if (!emit_part(emit, i, piles[i], piles[i] - ++take)) return false;
    }
  }
  return true;
}

void pick_take(std::span<const Pile> piles, Pile most, const Pick& pick, std::vector<Part>& out,
               std::size_t first_pile) {
  const auto pile = pick_pile(piles.size(), pick,
                              [&](std::uint32_t i) { return i >= first_pile && piles[i] > 0; });
  if (!pile || most == 0) return;
  const Pile size = piles[*pile];
  out.push_back({*pile, size, size - 1 - pick(std::min(size, most) - 1)});
}

std::string why_not_one_pile(Move move) {
  if (move.size() == 1) return {};
  return str::format("a move changes one pile, not {}", move.size());
}

std::string why_not_unsplit_take(Move move) {
  for (const Part& part : move) {
    if (part.split != 0) return "this game does not split piles";
    if (part.take() == 0) return "a move takes at least 1";
  }
  return {};
}

std::string why_over_take_limit(Move move, Pile most) {
  if (move[0].take() <= most) return {};
  return str::format("at most {} may be taken, not {}", most, move[0].take());
}

}  // namespace nimsum
