#include "cli/terminal/terminal_game.h"

#include <iostream>

#include "cli/system/console.h"
#include "cli/system/paths.h"
#include "cli/terminal/board.h"
#include "core/explain/explanation.h"
#include "core/explain/wording.h"
#include "core/grade/move_reader.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/ascii.h"
#include "io/base/escape.h"
#include "io/base/lines.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/spelling/move_formatter.h"
#include "io/spelling/text_formatter.h"

namespace nimsum {
namespace {

void say(std::string_view text) { write_output_stream(wrapped(text, "") + '\n'); }

// Nothing at the end of the input. A line that no terminal has shown is repeated, so that the
// output reads the same either way.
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

// In a model's reply, numbers alone might be a pile and a take. Here the player is told what they
// mean.
std::optional<Claim> read_as_piles(std::string_view line) {
  Claim claim;
  for (const std::string_view word : split_words(line, " \t,;[]()")) {
    const std::optional<Pile> size = read_digits(word);
    if (!size) return std::nullopt;
    claim.move.after.given = true;
    claim.move.after.numbers.push_back(*size);
  }
  return claim;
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
        {game_->abilities().scripted ? "The script gives the moves."
                                     : rule_in_words(*game_, position_.position()),
         game_->misere() ? "A player who cannot move wins." : "A player who cannot move loses."}));
    if (game_->has_move(position_.position())) say(how_to_type());
  }

  // The examples are the first legal move.
  [[nodiscard]] std::string how_to_type() const {
    std::vector<Part> move;
    game_->pick_move(
        position_.position(), [](Pile /*most*/) { return Pile{0}; }, move);
    const bool is_take = move.size() == 1 && move[0].is_simple();
    const std::string in_words =
        is_take ? str::format("'take {} from {}', ", move[0].take(), pile_in_words(move[0].pile))
                : "";
    OwnedPosition after;
    game_->advance(position_.position(), move, after);
    constexpr std::size_t kMostShown = 8;
    const std::string piles =
        after.piles.size() > kMostShown
            ? ""
            : str::format(", as in '{}'", numbers_in_a_row(after.piles, ", "));
    return str::format(
        "Type a move, such as {}'{}', or the piles after it{}. Type 'hint' for help with it, or "
        "'quit' to stop.",
        in_words, formatted(move), piles);
  }

  void show_position() const {
    write_output_stream('\n' + draw_piles(position_.piles));
    if (position_.limit != plan_.start.limit)
      write_output_stream(str::format("  limit: {}\n", position_.limit));
  }

  // As `solve` writes it without flags.
  static std::string formatted(Move move) {
    MoveFormatter formatter(move_syntax_of(Style()), Simd::scalar);
    formatter.add(move, true);
    return std::string(formatter.text(0, formatter.rows()));
  }

  void make(Move move) {
    OwnedPosition after;
    game_->advance(position_.position(), move, after);
    if (GamePointer changed = game_->rule_after(move)) game_ = std::move(changed);
    position_ = std::move(after);
  }

  void make_own_move() {
    std::vector<Part> move;
    plan_.opponent.choose_move(*game_, position_.position(), "", move);
    say(str::format("I {}.", move_in_words(*game_, move)));
    make(move);
  }

  // False if the person stops.
  bool take_persons_move() {
    while (const std::optional<std::string> line = ask_for_line()) {
      std::string word = lowered(*line);
      while (word.ends_with('.') || word.ends_with('!')) word.pop_back();
      if (word == "quit" || word == "exit") return false;
      try {
        const std::string answer = word == "hint" ? hint()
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

  [[nodiscard]] Claim read_in_words(std::string_view line) {
    Extras extras;
    if (position_.limit != 0) extras.limit = position_.limit;
    if (!position_.set.empty()) extras.set = position_.set;
    Batch batch;
    batch.store(game_, std::span<const Pile>(position_.piles), extras, 0);
    Claim claim;
    reader_.read_text(line, question_for(batch, batch.segments()[0], 0, ""), claim);
    return claim;
  }

  // Makes the move of this line, or else says why not.
  std::string try_move(std::string_view line) {
    const std::optional<Claim> piles = read_as_piles(line);
    const Claim claim = piles ? *piles : read_in_words(line);
    const Position position = position_.position();
    MoveReader moves(1, false);
    moves.set_game(*game_, position);
    if (!claim.unreadable.empty() || claim.move.empty() || !claim.other_moves.empty() ||
        !moves.is_playable(claim.move))
      return "I cannot read that as one move. Say how many to take, and from which pile, or type "
             "'help' for examples.";
    std::vector<Part> move;
    std::string fault = moves.play(claim.move, move);
    if (fault.empty()) fault = moves.why_misdescribed(claim.move, move);
    if (!fault.empty())
      return str::format("You cannot play that: {}.{}", fault,
                         piles ? " Numbers alone are the piles after the move." : "");
    make(move);
    return {};
  }

  const TerminalPlan& plan_;
  GamePointer game_;
  OwnedPosition position_;
  AnswerStyle style_;
  ReplyReader reader_{style_};
};

}  // namespace

void play_at_terminal(const TerminalPlan& plan) { TerminalGame(plan).play(); }

}  // namespace nimsum
