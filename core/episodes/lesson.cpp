#include "core/episodes/lesson.h"

#include "core/model/wording.h"

namespace nimsum {
namespace {

std::string piles_in_words(std::span<const Pile> piles) {
  if (piles.size() < 2)
    return piles.empty() ? "There are no piles."
                         : str::format("There is one pile, of {}.", stones(piles[0]));
  return joined({"There are ", std::to_string(piles.size()), " piles, of ", numbers_in_a_row(piles),
                 " stones."});
}

std::string move_in_words(const Game& game, Move move) {
  std::vector<std::string> parts;
  for (const Part& part : move) {
    const std::string pile = std::to_string(Pile{part.pile} + 1);
    const auto pieces = [&part] { return str::format("into {} and {}", part.left, part.split); };
    if (part.take() == 0) return str::format("split pile {} {}", pile, pieces());
    parts.push_back(joined({std::to_string(part.take()), " from pile ", pile}));
    if (part.split != 0) parts.push_back("split the rest " + pieces());
  }
  return (game.rules().shifts ? "move " : "take ") + in_a_row(parts);
}

}  // namespace

std::string prompt_for(const Game& game, const Position& position) {
  constexpr std::string_view kTask =
      " It is your turn, and your opponent plays perfectly. "
      "If you can force a win, find a winning move and end your answer with \\boxed{} holding "
      "the pile sizes after it: in order, separated by commas, and with 0 for an empty pile. ";
  const bool won_already = game.misere() && !game.has_move(position);
  return joined({"Two players take turns in a game with piles of stones. ",
                 game.rule_in_words(position), " A player who cannot move ",
                 game.misere() ? "wins. " : "loses. ", piles_in_words(position.piles), kTask,
                 game.rules().splits ? "The two parts of a split pile stand in its place. " : "",
                 won_already ? "If you have won already, end with \\boxed{win}. " : "",
                 "If you cannot force a win, end with \\boxed{lose}."});
}

std::string completion_for(const Game& game, const Position& position) {
  if (!game.has_move(position))
    return str::format("No move is possible, and a player who cannot move {}. \\boxed{{{}}}",
                       game.misere() ? "wins" : "loses", game.misere() ? "win" : "lose");
  MoveList moves;
  game.list_moves(position, 1, moves);
  const Working working = game.working(position, moves.size() == 0 ? Move() : moves[0]);
  if (moves.size() == 0)
    return joined(
        {working.method, " ", working.numbers, " So I lose, whatever I do. \\boxed{lose}"});

  OwnedPosition after;
  game.advance(position, moves[0], after);
  const std::string sizes = numbers_in_a_row(after.piles, ", ");
  const GamePointer changed = game.rule_after(moves[0]);
  const Game& later = changed ? *changed : game;
  Working check = later.has_move(after.position())
                      ? later.working(after.position(), {})
                      : Working{.numbers = "No move is possible there."};
  if (check.method == working.method) check.method.clear();
  return joined({working.method, " ", working.numbers, " So I can win. ", working.choice,
                 working.choice.empty() ? "I " : " I ", move_in_words(game, moves[0]),
                 ", which leaves ", sizes, ". Now check the opponent's position. ", check.method,
                 check.method.empty() ? "" : " ", check.numbers, " So the opponent loses. \\boxed{",
                 sizes, "}"});
}

}  // namespace nimsum
