#include "io/spelling/tie_breaks.h"

namespace nimsum {
namespace {

template <class Ask>
auto ask_solver(const Question& question, Ask ask)
    -> std::optional<decltype(ask(*question.game, Position{}))> {
  if (question.run == nullptr) return std::nullopt;
  try {
    question.game->check(question.run->slice(question.index, 1));
    Buffer<Pile> scratch;
    return ask(*question.game, question.run->widened(question.index, scratch));
  } catch (const GameError&) {
    return std::nullopt;  // it is reported when the game is graded
  }
}

}  // namespace

std::optional<Verdict> true_verdict(const Question& question) {
  return ask_solver(question, [](const Game& game, const Position& position) {
    return static_cast<Verdict>(game.wins(position));
  });
}

std::optional<Wide> count_winning_moves(const Question& question) {
  return ask_solver(question, [](const Game& game, const Position& position) {
    return game.count_moves(position);
  });
}

}  // namespace nimsum
