#include "core/explain/explanation.h"

#include "core/explain/derivation.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostMovesCounted = 20;

std::string position_in_words(std::span<const Pile> piles) {
  if (piles.size() < 2)
    return piles.empty() ? "There are no piles."
                         : str::format("There is one pile, of {}.", stones(piles[0]));
  return joined({"There are ", std::to_string(piles.size()), " piles, of ",
                 english_number_list(piles), " stones."});
}

// Describes a script's move, which may leave arbitrary pieces or make piles larger.
std::string changes_in_words(Move move, PileNames names) {
  std::vector<std::string> changes;
  for (const Part& part : move) {
    std::vector<Pile> pieces{part.left};
    pieces.insert(pieces.end(), part.middle_pieces().begin(), part.middle_pieces().end());
    if (part.split != 0) pieces.push_back(part.split);
    changes.push_back(str::format("{} from {} to {}{}", names(part.pile), part.size,
                                  part.split != 0 ? "piles of " : "", english_number_list(pieces)));
  }
  return "change " + english_list(changes);
}

std::string other_moves_in_words(std::size_t listed, bool has_unlisted) {
  if (has_unlisted) return "It is one of several winning moves.";
  if (listed > kMostMovesCounted) return "It is one of many winning moves.";
  return listed == 1 ? "No other move wins."
                     : joined({"It is one of ", std::to_string(listed), " winning moves."});
}

// An explanation, with the data that `completion_for` needs to check the move.
struct Explained {
  std::string text;
  std::string method;
  bool wins = false;
  std::optional<OwnedPosition> after;  // the position that the winning move leaves, if there is one
  GamePointer rule_after;              // null unless the move changes the rule
};

Explained explain(const Game& game, const Position& position, PileNames names) {
  thread_local MoveList moves;
  moves.clear();
  const Capabilities& capabilities = game.capabilities();
  if (capabilities.moves) game.list_moves(position, kMostMovesCounted + 1, moves);
  const Move move = moves.size() == 0 ? Move() : moves[0];
  const bool wins = !move.empty() || game.wins(position);
  // If a formula decided that the position is lost, do not call `has_move`: the script's rule may
  // be unable to list the moves of a position that large.
  const bool has_ended = move.empty() && capabilities.moves &&
                         (wins || (!capabilities.by_formula && !game.has_move(position)));
  if (has_ended)
    return {.text = str::format("No move is possible, and a player who cannot move {}.",
                                wins ? "wins" : "loses"),
            .wins = wins};

  Derivation steps = derive({game, position, wins, move, names});
  if (move.empty())
    return {
        .text = sentences(
            {steps.method, steps.numbers,
             wins ? "So the player to move wins. The script has no rule that could give the move."
                  : "So the player to move loses: no move leaves a lost position."})};

  OwnedPosition after;
  game.advance(position, move, after);
  const std::string conclusion =
      joined({"The move is to ", move_in_words(game, move, names), ", which leaves ",
              english_number_list(after.piles, ", "), "."});
  return {sentences({steps.method, steps.numbers, "So the player to move wins.", steps.choice,
                     conclusion, other_moves_in_words(moves.size(), steps.has_unlisted_moves)}),
          std::move(steps.method), true, std::move(after), game.rule_after(move)};
}

}  // namespace

std::string move_in_words(const Game& game, Move move, PileNames names) {
  if (game.capabilities().scripted && !std::ranges::all_of(move, &Part::is_simple))
    return changes_in_words(move, names);
  std::vector<std::string> parts;
  for (const Part& part : move) {
    const std::string pile = names(part.pile);
    const auto pieces = [&part] { return str::format("into {} and {}", part.left, part.split); };
    if (part.take() == 0) return str::format("split {} {}", pile, pieces());
    parts.push_back(joined({std::to_string(part.take()), " from ", pile}));
    if (part.split != 0) parts.push_back("split the rest " + pieces());
  }
  if (!game.rules().shifts) return "take " + english_list(parts);
  if (move[0].pile == 0) return "take " + parts[0];
  return str::format("shift {} to {}", parts[0], names(move[0].pile - 1));
}

std::string explanation_for(const Game& game, const Position& position, PileNames names) {
  return explain(game, position, names).text;
}

std::string prompt_for(const Game& game, const Position& position) {
  constexpr std::string_view kTask =
      " It is your turn, and your opponent plays perfectly. "
      "If you can force a win, find a winning move and end your answer with \\boxed{} holding "
      "the pile sizes after it: in order, separated by commas, and with 0 for an empty pile. ";
  const bool won_already = game.misere() && !game.has_move(position);
  return joined({"Two players take turns in a game with piles of stones. ",
                 rule_in_words(game, position), " A player who cannot move ",
                 game.misere() ? "wins. " : "loses. ", position_in_words(position.piles), kTask,
                 game.rules().splits ? "The two parts of a split pile stand in its place. " : "",
                 won_already ? "If you have won already, end with \\boxed{win}. " : "",
                 "If you cannot force a win, end with \\boxed{lose}."});
}

std::string completion_for(const Game& game, const Position& position, PileNames names) {
  const Explained why = explain(game, position, names);
  if (!why.after) return sentences({why.text, why.wins ? "\\boxed{win}" : "\\boxed{lose}"});
  const Game& later = why.rule_after ? *why.rule_after : game;
  const Position after = why.after->position();
  Derivation check = later.has_move(after) ? derive({later, after, false, {}, names})
                                           : Derivation{.numbers = "No move is possible there."};
  if (check.method == why.method) check.method.clear();
  return sentences({why.text, "Now check the opponent's position.", check.method, check.numbers,
                    "So the opponent loses.",
                    joined({"\\boxed{", english_number_list(after.piles, ", "), "}"})});
}

}  // namespace nimsum
