#include "io/answers/english/conclusion.h"

namespace nimsum::english {
namespace {

std::string_view why_unsure(const Conclusion& said) {
  const auto& [move, verdict, implies_win, unread_move, unread_verdict, verdict_is_last] = said;
  if (move.in_trouble())
    return move.contested ? "it names several moves" : "it doubts its move, or takes it back";
  if (verdict.in_trouble())
    return verdict.contested ? "it gives both verdicts" : "it doubts its verdict, or takes it back";
  if (!move.value && !verdict.value) return "no move and no verdict was found in the text";
  if (!verdict.value && unread_verdict) return "it is not clear who is said to win";
  // A win alone would pass, whatever the move that goes with it.
  if (!move.value && unread_move && verdict.value == Verdict::win)
    return "it is not clear which move is meant";
  return {};
}

}  // namespace

void Conclusion::settle(const Board& board, Claim& claim) {
  // Whoever ends on "I lose" has given up the moves that were tried. And whoever takes back "I
  // lose" and then moves has only the move left.
  if (verdict.value == Verdict::lose && verdict_is_last && move.in_trouble()) move = {};
  if (verdict.doubted && !verdict_is_last && move.value) {
    verdict.doubted = false;
    if (verdict.value == Verdict::lose) verdict = {};
  }
  claim.unreadable = why_unsure(*this);
  if (!claim.unreadable.empty()) return;
  claim.verdict = verdict.value;
  if (move.value) {
    board.state(*move.value, claim.move);
    if (!claim.verdict && implies_win) claim.verdict = Verdict::win;
  }
}

}  // namespace nimsum::english
