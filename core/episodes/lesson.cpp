#include "core/episodes/lesson.h"

#include "core/model/wording.h"

namespace nimsum {
namespace {

std::string piles_in_words(std::span<const Pile> piles) {
  if (piles.size() < 2)
    return piles.empty() ? "There are no piles."
                         : str::format("There is one pile, of {}.", stones(piles[0]));
  return str::format("There are {} piles, of {} stones.", piles.size(), numbers_in_a_row(piles));
}

std::string move_in_words(const Game& game, Move move) {
  std::vector<std::string> parts;
  for (const Part& part : move) {
    const std::string pile = str::format("pile {}", Pile{part.pile} + 1);
    const std::string pieces = str::format("into {} and {}", part.left, part.split);
    if (part.take() == 0) return str::format("split {} {}", pile, pieces);
    parts.push_back(str::format("{} from {}", part.take(), pile));
    if (part.split != 0) parts.push_back("split the rest " + pieces);
  }
  return (game.rules().shifts ? "move " : "take ") + in_a_row(parts);
}

}  // namespace

std::string prompt_for(const Game& game, const Position& position) {
  std::string text = str::format(
      "Two players take turns in a game with piles of stones. {} A player who cannot move {}. {} "
      "It is your turn, and your opponent plays perfectly. "
      "If you can force a win, find a winning move and end your answer with \\boxed{{}} holding "
      "the pile sizes after it: in order, separated by commas, and with 0 for an empty pile. ",
      game.rule_in_words(position), game.misere() ? "wins" : "loses",
      piles_in_words(position.piles));
  if (game.rules().splits) text += "The two parts of a split pile stand in its place. ";
  if (game.misere() && !game.has_move(position))
    text += "If you have won already, end with \\boxed{win}. ";
  return text + "If you cannot force a win, end with \\boxed{lose}.";
}

std::string completion_for(const Game& game, const Position& position) {
  if (!game.has_move(position))
    return str::format("No move is possible, and a player who cannot move {}. \\boxed{{{}}}",
                       game.misere() ? "wins" : "loses", game.misere() ? "win" : "lose");
  MoveList moves;
  game.list_moves(position, 1, moves);
  const Working working = game.working(position, moves.size() == 0 ? Move() : moves[0]);
  std::string text = str::format("{} {} ", working.method, working.numbers);
  if (moves.size() == 0) return text + "So I lose, whatever I do. \\boxed{lose}";

  OwnedPosition after;
  game.advance(position, moves[0], after);
  const std::string sizes = numbers_in_a_row(after.piles, ", ");
  text += str::format(
      "So I can win. {}{}I {}, which leaves {}. Now check the opponent's position. ",
      working.choice, working.choice.empty() ? "" : " ", move_in_words(game, moves[0]), sizes);
  const GamePointer changed = game.rule_after(moves[0]);
  if (const Game& later = changed ? *changed : game; later.has_move(after.position())) {
    const Working check = later.working(after.position(), {});
    text += check.method == working.method ? check.numbers : check.method + " " + check.numbers;
  } else {
    text += "No move is possible there.";
  }
  return text + str::format(" So the opponent loses. \\boxed{{{}}}", sizes);
}

}  // namespace nimsum
