#include "io/answers/english/board.h"

#include <iterator>
#include <numeric>

namespace nimsum::english {

void Board::reset(const Game& game, const Position& position, unsigned index_base) {
  game_ = &game;
  position_ = position;
  piles_ = position.piles;
  index_base_ = index_base;
  sorted_ = false;
}

const std::vector<std::pair<Pile, Pile>>& Board::by_size() {
  if (std::exchange(sorted_, true)) return by_size_;
  by_size_.clear();
  stones_ = std::accumulate(piles_.begin(), piles_.end(), StatedNumber{0});
  for (std::size_t i = 0; i < piles_.size(); ++i) {
    if (piles_[i] > 0) by_size_.emplace_back(piles_[i], i);
  }
  std::sort(by_size_.begin(), by_size_.end());
  return by_size_;
}

// An out-of-range number is ambiguous if it is also a size: "pile 7" may mean the pile of 7 stones.
std::optional<Pile> Board::pile_numbered(Pile number) {
  if (number < index_base_) return std::nullopt;
  const Pile index = number - index_base_;
  if (index >= piles_.size() && pile_of_size(number)) return std::nullopt;
  return index;
}

std::optional<Pile> Board::pile_of_size(Pile size) {
  const auto found = std::ranges::lower_bound(by_size(), std::pair<Pile, Pile>(size, 0));
  if (found == by_size_.end() || found->first != size) return std::nullopt;
  const bool has_duplicate = found + 1 != by_size_.end() && found[1].first == size;
  if (has_duplicate && game_->rules().order_matters) return std::nullopt;
  return found->second;
}

std::optional<Pile> Board::pile_that_is(Word superlative) {
  if (by_size().empty()) return std::nullopt;
  if (superlative == Word::largest) return pile_of_size(by_size_.back().first);
  if (superlative == Word::smallest) return pile_of_size(by_size_.front().first);
  if (superlative == Word::last) return piles_.size() - 1;
  return piles_.size() % 2 == 1 ? std::optional<Pile>(piles_.size() / 2) : std::nullopt;
}

std::optional<Pile> Board::pile_of_last_stone() {
  return by_size().size() == 1 ? pile_of_size(1) : std::nullopt;
}

bool Board::is_position(std::span<const Pile> list) const {
  return std::ranges::equal(list, piles_);
}

bool Board::may_leave(StatedNumber left) const {
  if (left < 0 || left >= piles_[0]) return false;
  const Part part{.size = piles_[0], .left = static_cast<Pile>(left)};
  return game_->why_illegal(position_, {&part, 1}).empty();
}

CanonicalMove Board::changes_in_order(std::span<const Pile> after) const {
  CanonicalMove move;
  for (std::size_t i = 0; after.size() == piles_.size() && i < after.size(); ++i) {
    if (after[i] != piles_[i]) move.changes.push_back({i, StatedNumber{piles_[i]} - after[i]});
  }
  return move;
}

std::optional<Change> Board::change_in_any_order(std::span<const Pile> after) {
  // Reject a list that is too short, so that the remaining cost is proportional to its length.
  if (after.size() + 1 < by_size().size() || after.size() > piles_.size()) return std::nullopt;
  std::vector<Pile> old_sizes;
  old_sizes.reserve(by_size_.size());
  for (const auto& [size, index] : by_size_) old_sizes.push_back(size);
  std::vector<Pile> new_sizes(after.begin(), after.end());
  std::erase(new_sizes, 0);
  std::sort(new_sizes.begin(), new_sizes.end());
  std::vector<Pile> removed;
  std::vector<Pile> added;
  std::ranges::set_difference(old_sizes, new_sizes, std::back_inserter(removed));
  std::ranges::set_difference(new_sizes, old_sizes, std::back_inserter(added));
  const Pile left = added.empty() ? 0 : added[0];
  if (removed.size() != 1 || added.size() > 1 || left > removed[0]) return std::nullopt;
  return Change{pile_of_size(removed[0]).value_or(0), removed[0] - left};
}

std::optional<CanonicalMove> Board::move_to(std::span<const Pile> after) {
  const MoveRules& rules = game_->rules();
  if (rules.order_matters || (rules.splits && after.size() > piles_.size()))
    return CanonicalMove{{}, {after.begin(), after.end()}};
  CanonicalMove in_order = changes_in_order(after);
  const std::vector<Change>& changes = in_order.changes;
  const auto takes = [](const Change& change) { return change.take > 0; };
  const bool shrinks = !changes.empty() && std::ranges::all_of(changes, takes);
  if (shrinks &&
      (changes.size() == 1 || (rules.several_piles && changes[0].take == changes[1].take)))
    return in_order;
  if (const std::optional<Change> change = change_in_any_order(after))
    return CanonicalMove{{*change}, {}};
  return shrinks || changes.size() == 1 ? std::optional(in_order) : std::nullopt;
}

bool Board::leads_to(const CanonicalMove& move, std::span<const Pile> after) {
  if (changes_in_order(after) == move) return true;
  const std::optional<CanonicalMove> other = move_to(after);
  if (!other || *other == move) return other.has_value();
  // The same take from two piles of equal size counts as the same move.
  if (move.changes.size() != 1 || other->changes.size() != 1) return false;
  const Change& change = move.changes[0];
  return change.pile < piles_.size() && piles_[change.pile] == piles_[other->changes[0].pile] &&
         change.take == other->changes[0].take;
}

StatedNumber Board::stones_after(const CanonicalMove& move) {
  by_size();
  StatedNumber stones = stones_;
  for (const Change& change : move.changes) stones -= change.take;
  return stones;
}

void Board::state(const CanonicalMove& move, StatedMove& out) const {
  out.after.given = !move.after.empty();
  out.after.numbers.assign(move.after.begin(), move.after.end());
  for (const Change& change : move.changes) {
    StatedPart& part = out.parts.emplace_back();
    part.pile = StatedNumber{change.pile} + index_base_;
    part.take = change.take;
    if (change.take < 0 && game_->rules().grows) {
      part.left = piles_[change.pile] - change.take;
      part.take = 0;
    }
    if (change.split == 0) continue;
    part.left = piles_[change.pile] - change.take - change.split;
    part.splits = {change.split};
  }
}

}  // namespace nimsum::english
