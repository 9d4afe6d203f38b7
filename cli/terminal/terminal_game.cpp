#include "cli/terminal/terminal_game.h"

#include <iostream>
#include <utility>

#include "cli/system/console.h"
#include "cli/system/paths.h"
#include "cli/terminal/board.h"
#include "cli/terminal/typed_move.h"
#include "core/explain/explanation.h"
#include "core/explain/wording.h"
#include "io/base/ascii.h"
#include "io/base/escape.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/output/move_formatter.h"
#include "io/output/text_formatter.h"

namespace nimsum {
namespace {

void say(std::string_view text) { write_output_stream(wrapped(text, "") + '\n'); }

// Prompts for a line, and returns nullopt at the end of the input. If the input is not a terminal,
// the line is echoed, so that the output looks the same as an interactive session.
std::optional<std::string> ask_for_line() {
  write_output_stream("Your move: ");
  std::string line;
  const bool has_line = static_cast<bool>(std::getline(std::cin, line));
  line = trimmed(line);
  if (!is_terminal_input("-")) {
    write_output_stream(without_controls(line) + '\n');
  } else if (std::cin.eof()) {
    write_output_stream("\n");
  }
  return has_line ? std::optional(line) : std::nullopt;
}

class TerminalGame {
 public:
  explicit TerminalGame(const TerminalPlan& plan)
      : plan_(plan), game_(plan.game), position_(plan.start) {}

  void play() {
    introduce();
    bool persons_turn = !plan_.nimsum_begins;
    for (; game_->has_move(position_.position()); persons_turn = !persons_turn) {
      show_position();
      if (!persons_turn) {
        make_own_move();
      } else if (!take_persons_move()) {
        return;
      }
    }
    show_position();
    say(persons_turn ? "You have no move." : "I have no move.");
    say(persons_turn == game_->misere() ? "You win." : "You lose.");
  }

 private:
  void introduce() const {
    say(sentences(
        {game_->capabilities().scripted ? "The script gives the moves."
                                        : rule_in_words(*game_, position_.position()),
         game_->misere() ? "A player who cannot move wins." : "A player who cannot move loses."}));
  }

  // Returns the help on how to type a move. Its examples show the first legal move of the position.
  [[nodiscard]] std::string how_to_type() const {
    std::vector<Part> move;
    game_->pick_move(
        position_.position(), [](Pile /*most*/) { return Pile{0}; }, move);
    const bool is_take = move.size() == 1 && move[0].is_simple();
    const std::string in_words =
        is_take ? str::format("'take {} from {}', ", move[0].take(), PileNames()(move[0].pile))
                : "";
    OwnedPosition after;
    game_->advance(position_.position(), move, after);
    constexpr std::size_t kMostShown = 8;
    const std::string piles =
        after.piles.size() > kMostShown
            ? ""
            : str::format(", as in '{}'", english_number_list(after.piles, ", "));
    return str::format(
        "Type a move, such as {}'{}', or the piles after it{}. {}Type 'hint' for a winning move, "
        "or 'quit' to stop.",
        in_words, formatted(move), piles, how_to_type_more());
  }

  [[nodiscard]] std::string how_to_type_more() const {
    const MoveRules& rules = game_->rules();
    return joined(
        {rules.several_piles
             ? "A move on two piles looks like 'take 2 from pile 1 and 2 from pile 2'. "
             : "",
         rules.splits ? "A split looks like '1:7->2+4', which leaves piles of 2 and 4. " : ""});
  }

  void show_position() const {
    write_output_stream('\n' + draw_piles(position_.piles));
    if (position_.limit != plan_.start.limit)
      write_output_stream(str::format("  limit: {}\n", position_.limit));
  }

  // Formats a move as `solve` does by default.
  static std::string formatted(Move move) {
    MoveFormatter formatter(move_syntax_of(Style()), Simd::scalar);
    formatter.add(move, true);
    return std::string(formatter.text(0, formatter.rows()));
  }

  void make(std::string_view player, Move move) {
    OwnedPosition after;
    game_->advance(position_.position(), move, after);
    say(str::format("{} {}.", player, move_in_words(*game_, move)));
    if (GamePointer changed = game_->rule_after(move)) game_ = std::move(changed);
    position_ = std::move(after);
  }

  void make_own_move() {
    std::vector<Part> move;
    plan_.opponent.choose_move(*game_, position_.position(), "", move);
    make("I", move);
  }

  // Prompts until the person makes a legal move. Returns false if they quit or the input ends.
  bool take_persons_move() {
    if (!std::exchange(help_shown_, true)) say(how_to_type());
    while (const std::optional<std::string> line = ask_for_line()) {
      std::string word = lowered(*line);
      while (word.ends_with('.') || word.ends_with('!')) word.pop_back();
      if (word == "quit" || word == "exit" || word == "resign") return false;
      try {
        const std::string answer = word.starts_with("hint") ? hint()
                                   : word == "help" || word == "?" || line->empty()
                                       ? how_to_type()
                                       : try_move(*line);
        if (answer.empty()) return true;
        say(answer);
      } catch (const GameError& error) {
        say(str::format("That cannot be done: {}.", error.what()));
      }
    }
    return false;
  }

  [[nodiscard]] std::string hint() const {
    MoveList moves;
    game_->list_moves(position_.position(), 1, moves);
    say(moves.size() == 0 ? "No move wins against perfect play."
                          : str::format("A winning move is {}.", formatted(moves[0])));
    return explanation_for(*game_, position_.position());
  }

  // Plays the move on this line and returns an empty string, or returns why the line was rejected.
  std::string try_move(std::string_view line) {
    const TypedMove move = reader_.read(game_, position_.position(), line);
    if (move.rejection.empty()) make("You", move.parts);
    return move.rejection;
  }

  const TerminalPlan& plan_;
  GamePointer game_;
  OwnedPosition position_;
  TypedMoveReader reader_;
  bool help_shown_ = false;  // whether the help on typing a move has been shown
};

}  // namespace

void play_at_terminal(const TerminalPlan& plan) { TerminalGame(plan).play(); }

}  // namespace nimsum
