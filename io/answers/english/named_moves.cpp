#include "io/answers/english/named_moves.h"

#include <algorithm>

namespace nimsum::english {
namespace {

bool stands(const NamedMove& named) { return named.flaw == Flaw::none; }
bool is_chosen(const NamedMove& named) { return stands(named) && named.rank >= Rank::chosen; }

bool is_denied(const NamedMove& named) {
  return named.rank == Rank::mentioned && named.flaw == Flaw::rejected;
}

// A choice clears whatever was said against its move, and a firmer mention all but a rejection.
bool revives(const NamedMove& again, const NamedMove& before) {
  if (again.rank >= Rank::chosen) return !is_chosen(before);
  return again.rank > before.rank && before.flaw != Flaw::rejected;
}

// A choice sets aside the moves that were only floated, and a conclusion those that were chosen.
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
      earlier.flaw = Flaw::rivalled;
  }
  if (same == moves_.end()) {
    too_many_ = too_many_ || moves_.size() == kMostMoves;
    if (too_many_) return;
    same = moves_.insert(same, std::move(named));
  } else if (revives(named, *same)) {
    if (stands(*same) && same->outlook == Verdict::win) named.outlook = same->outlook;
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

void NamedMoves::foresee(Verdict outlook) {
  const auto named = focus_ ? moves_.begin() + *focus_ : std::ranges::find_if(moves_, is_chosen);
  if (named != moves_.end() && named->outlook != Verdict::lose) named->outlook = outlook;
}

void NamedMoves::fault_all(Flaw flaw) {
  for (NamedMove& named : moves_) {
    if (stands(named)) named.flaw = flaw;
  }
}

void NamedMoves::remark(Remark remark) {
  if (remark == Remark::correction) fault_all(Flaw::corrected);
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

void NamedMoves::offer_all() {
  for (NamedMove& named : moves_) named.one_of_several = named.one_of_several || stands(named);
}

Progress NamedMoves::progress() const {
  if (std::ranges::any_of(moves_, is_chosen)) return Progress::chosen;
  return tried_ ? Progress::floated : Progress::none;
}

NamedMoves::Choice NamedMoves::choose() const {
  if (moves_.empty()) return {};
  const auto was_chosen = [](const NamedMove& each) { return each.rank >= Rank::chosen; };
  if (too_many_ || (match_ == Match::only && std::ranges::count_if(moves_, was_chosen) > 1))
    return {{}, Flaw::rivalled};
  const bool chose = progress() == Progress::chosen;
  std::vector<const NamedMove*> left;
  for (const NamedMove& named : moves_) {
    if (chose ? is_chosen(named) : stands(named)) left.push_back(&named);
  }
  if (left.empty()) return {{}, moves_[latest_].flaw};
  // Of several choices, those drop out that are said to lose. Of other moves, one must be praised.
  const bool has_rivals =
      chose ? left.size() > 1 : std::ranges::count_if(moves_, std::not_fn(is_denied)) > 1;
  std::erase_if(left, [&](const NamedMove* each) {
    const bool is_praised = each->approved || each->one_of_several || each->outlook == Verdict::win;
    return has_rivals && (each->outlook == Verdict::lose || (!chose && !is_praised));
  });
  const bool all_win =
      match_ != Match::only && std::ranges::all_of(left, &NamedMove::one_of_several);
  return left.empty() || (left.size() > 1 && !all_win) ? Choice{{}, Flaw::rivalled} : Choice{left};
}

}  // namespace nimsum::english
