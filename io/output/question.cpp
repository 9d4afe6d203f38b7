#include "io/output/question.h"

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
    return std::nullopt;  // the error is reported later, when the game is graded
  }
}

}  // namespace

Question question_for(const Batch& batch, const Segment& segment, std::size_t i,
                      std::string_view file) {
  return {segment.game.get(),
          segment.error ? nullptr : &segment.run,
          i,
          batch.first_case + segment.first + i,
          batch.ids[segment.first + i],
          file,
          batch.endings[segment.first + i]};
}

std::optional<Verdict> true_verdict(const Question& question) {
  return ask_solver(question, [](const Game& game, const Position& position) {
    return verdict_of(game.wins(position));
  });
}

std::optional<Uint128> count_winning_moves(const Question& question) {
  return ask_solver(question, [](const Game& game, const Position& position) {
    return game.count_moves(position);
  });
}

}  // namespace nimsum
