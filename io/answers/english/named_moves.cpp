#include "io/answers/english/named_moves.h"

#include <algorithm>

namespace nimsum::english {
namespace {

bool stands(const NamedMove& named) { return named.flaw == Flaw::none; }
bool is_chosen(const NamedMove& named) { return stands(named) && named.rank >= Rank::chosen; }

bool is_denied(const NamedMove& named) {
  return named.rank == Rank::mentioned && named.flaw == Flaw::rejected;
}

// Whether naming a move again replaces its earlier record, and so clears any flaw. Choosing the
// move clears every flaw. A firmer mention clears every flaw except a rejection.
bool revives(const NamedMove& again, const NamedMove& before) {
  if (again.rank >= Rank::chosen) return !is_chosen(before);
  return again.rank > before.rank && before.flaw != Flaw::rejected;
}

// Whether a later move displaces a different, earlier one. A chosen move displaces moves that were
// not chosen. With Match::last, a concluded or marked move can also displace a chosen one.
bool overrules(const NamedMove& later, const NamedMove& earlier, Match match) {
  if (later.rank < Rank::chosen || earlier.rank < Rank::chosen) return later.rank >= Rank::chosen;
  const bool both_win =
      earlier.one_of_several && (later.one_of_several || later.rank != Rank::marked);
  return match == Match::last && later.rank >= std::max(earlier.rank, Rank::concluded) && !both_win;
}

}  // namespace

void NamedMoves::add(NamedMove named) {
  constexpr std::size_t kMostMoves = 64;
  drop_focus();
  auto same = std::ranges::find(moves_, named.move, &NamedMove::move);
  if (match_ == Match::first && progress() == Progress::chosen &&
      (same == moves_.end() || !is_chosen(*same)))
    return;
  for (NamedMove& earlier : moves_) {
    if (stands(earlier) && earlier.move != named.move && overrules(named, earlier, match_))
      earlier.flaw = Flaw::conflicting;
  }
  if (same == moves_.end()) {
    too_many_ = too_many_ || moves_.size() == kMostMoves;
    if (too_many_) return;
    same = moves_.insert(same, std::move(named));
  } else if (revives(named, *same)) {
    if (stands(*same) && same->predicted_outcome == Verdict::win)
      named.predicted_outcome = same->predicted_outcome;
    *same = std::move(named);
  } else if (named.rank >= same->rank) {
    same->rank = named.rank;
    same->text = named.text;
    same->one_of_several = same->one_of_several || named.one_of_several;
  }
  focus_ = latest_ = same - moves_.begin();
}

void NamedMoves::drop_focus() {
  focus_.reset();
  tried_ = true;
}

void NamedMoves::amend(std::optional<CanonicalMove> move) {
  if (focus_ && !move) moves_[*focus_].flaw = Flaw::misdescribed;
  if (focus_ && move) moves_[*focus_].move = *std::move(move);
}

void NamedMoves::predict_outcome(Verdict predicted_outcome) {
  const auto named = focus_ ? moves_.begin() + *focus_ : std::ranges::find_if(moves_, is_chosen);
  if (named != moves_.end() && named->predicted_outcome != Verdict::lose)
    named->predicted_outcome = predicted_outcome;
}

void NamedMoves::invalidate_all(Flaw flaw) {
  for (NamedMove& named : moves_) {
    if (stands(named)) named.flaw = flaw;
  }
}

void NamedMoves::remark(Remark remark) {
  if (remark == Remark::correction) invalidate_all(Flaw::corrected);
  if (!focus_) return;
  NamedMove& named = moves_[*focus_];
  if (remark == Remark::rejection) named.flaw = Flaw::rejected;
  const bool objects =
      remark == Remark::objection || (remark == Remark::doubt && named.rank == Rank::supposed);
  if (objects && stands(named) && named.rank < Rank::chosen) named.flaw = Flaw::spoken_against;
  if (remark != Remark::approval) return;
  named.approved = true;
  if (named.flaw == Flaw::corrected) named.flaw = Flaw::none;
}

void NamedMoves::flag_all_as_winning() {
  for (NamedMove& named : moves_) named.one_of_several = named.one_of_several || stands(named);
}

Progress NamedMoves::progress() const {
  if (std::ranges::any_of(moves_, is_chosen)) return Progress::chosen;
  return tried_ ? Progress::tentative : Progress::none;
}

NamedMoves::Choice NamedMoves::choose() const {
  if (moves_.empty()) return {};
  const auto was_chosen = [](const NamedMove& each) { return each.rank >= Rank::chosen; };
  if (too_many_ || (match_ == Match::only && std::ranges::count_if(moves_, was_chosen) > 1))
    return {{}, Flaw::conflicting};
  const bool chose = progress() == Progress::chosen;
  std::vector<const NamedMove*> left;
  for (const NamedMove& named : moves_) {
    if (chose ? is_chosen(named) : stands(named)) left.push_back(&named);
  }
  if (left.empty()) return {{}, moves_[latest_].flaw};
  // If several moves compete, drop those that are said to lose. If none was chosen, also drop those
  // that the reply does not praise.
  const bool has_rivals =
      chose ? left.size() > 1 : std::ranges::count_if(moves_, std::not_fn(is_denied)) > 1;
  std::erase_if(left, [&](const NamedMove* each) {
    const bool is_praised =
        each->approved || each->one_of_several || each->predicted_outcome == Verdict::win;
    return has_rivals && (each->predicted_outcome == Verdict::lose || (!chose && !is_praised));
  });
  const bool all_win =
      match_ != Match::only && std::ranges::all_of(left, &NamedMove::one_of_several);
  return left.empty() || (left.size() > 1 && !all_win) ? Choice{{}, Flaw::conflicting}
                                                       : Choice{left};
}

}  // namespace nimsum::english
