#include "io/answers/english/conclusion.h"

#include <algorithm>

#include "core/base/format.h"

namespace nimsum::english {
namespace {

constexpr std::size_t kMostRivals = 64;

template <class T>
bool is_clear(const Standing<T>& said) {
  return said.statements.size() == 1 && said.footing == Footing::firm &&
         said.rank() != Rank::unvouched;
}

bool all_said_to_win(const Standing<PlainMove>& move) {
  return move.footing == Footing::firm &&
         std::ranges::all_of(move.statements, [](const Statement<PlainMove>& each) {
           return each.said_to_win && each.rank != Rank::unvouched;
         });
}

template <class T>
std::string why_unclear(const Standing<T>& said, std::string_view kind,
                        std::string_view if_several) {
  if (said.doubted()) return str::format("it doubts its {}, or takes it back", kind);
  if (said.statements.size() > 1 || said.footing == Footing::contested)
    return std::string(if_several);
  return str::format("its {} stands under words that are not understood", kind);
}

std::string why_unsure(const Conclusion& said, Match match) {
  const auto& [move, verdict, implied] = said;
  if (move && !is_clear(move) && (match == Match::only || !all_said_to_win(move)))
    return why_unclear(move, "move", "it names several moves");
  if (verdict && !is_clear(verdict))
    return why_unclear(verdict, "verdict", "it gives both verdicts");
  if (!move && !verdict) return "no move and no verdict was found in the text";
  if (verdict.footing == Footing::unread) return "it is not clear who is said to win";
  // A win alone would pass, whatever the move that goes with it.
  if (move.footing == Footing::unread && verdict.value() == Verdict::win)
    return "it is not clear which move is meant";
  return {};
}

bool is_passed_over(Rank weaker, Rank standing, Match match) {
  const bool decided = standing == Rank::answer && match != Match::only;
  return weaker == Rank::shown || (decided && weaker != Rank::unvouched);
}

// What is said again keeps the force that it had.
template <class T>
void inherit(Statement<T>& again, const Statement<T>& before, bool doubted) {
  if (!doubted || again.rank != Rank::unvouched) again.rank = std::max(again.rank, before.rank);
  again.said_to_win = again.said_to_win || before.said_to_win;
}

// The later of a move and a verdict may overtake the other.
void drop_what_was_left_behind(Conclusion& said) {
  auto& [move, verdict, implied] = said;
  if (!move || !verdict) return;
  const bool loses = verdict.value() == Verdict::lose;
  if (verdict.statements.back().sentence > move.statements.back().sentence) {
    // Whoever ends on "I lose" has given up the moves that were tried.
    const bool outranked =
        move.rank() == Rank::shown ||
        (verdict.rank() == Rank::answer && move.rank() == Rank::asserted &&
         move.statements.back().sentence + 2 < verdict.statements.back().sentence);
    if (loses && (!is_clear(move) || outranked)) move = {};
  } else if (verdict.doubted() && !loses && verdict.statements.size() == 1) {
    verdict.footing = Footing::firm;
  } else if (verdict.doubted() ||
             (move.rank() == Rank::answer && verdict.rank() < Rank::answer &&
              verdict.statements.size() > 1) ||
             (verdict.rank() == Rank::shown && (loses || !is_clear(verdict)))) {
    verdict = {};
  }
}

}  // namespace

// The rules, in their order. A weaker statement than what stands is passed over, unless it may be
// taking that back. A stronger one replaces it, and so does any after a correction. Equals are
// rivals.
template <class T>
void Standing<T>::add(Statement<T> stated, Match match) {
  const auto same = std::ranges::find(statements, stated.value, &Statement<T>::value);
  const bool differs = *this && same == statements.end();
  if (differs && match == Match::first) return;
  if (*this && !doubted() && stated.rank < rank()) {
    if (stated.rank == Rank::unvouched && !differs) return doubt();
    if (is_passed_over(stated.rank, rank(), match)) return;
  }
  // Words that were not understood may have meant it, so it takes a conclusion to overrule them.
  const bool replaces =
      !*this || doubted() ||
      stated.rank > (differs && rank() == Rank::unvouched ? Rank::asserted : rank());
  if (!replaces && stated.rank != Rank::unvouched) stated.rank = std::max(stated.rank, rank());
  if (same != statements.end()) {
    inherit(stated, *same, doubted());
    statements.erase(same);
  }
  // Moves that were all said to win still count beside the one that is picked, short of an answer.
  const bool picks =
      *this && !differs && !doubted() && stated.said_to_win && stated.rank != Rank::answer;
  if (replaces && !picks && (match != Match::only || !*this || rank() <= Rank::shown)) {
    statements.clear();
    footing = Footing::firm;
  }
  if (statements.size() == kMostRivals) return contest();
  if (doubted()) footing = Footing::firm;
  statements.push_back(std::move(stated));
}

template struct Standing<PlainMove>;
template struct Standing<Verdict>;

std::optional<Verdict> Conclusion::clear_verdict() const {
  return is_clear(verdict) ? std::optional(verdict.value()) : std::nullopt;
}

void Conclusion::settle(const Board& board, Match match, Claim& claim) {
  drop_what_was_left_behind(*this);
  claim.unreadable = why_unsure(*this, match);
  if (!claim.unreadable.empty()) return;
  if (verdict) claim.verdict = verdict.value();
  if (!move) return;
  if (!verdict) claim.verdict = move.statements.size() > 1 ? Verdict::win : implied;
  for (const Statement<PlainMove>& each : move.statements)
    board.state(each.value, claim.move.empty() ? claim.move : claim.other_moves.emplace_back());
}

}  // namespace nimsum::english
