// core/episodes plays games move by move. An episode is a whole game between an agent, such as a
// language model, and the built-in Opponent. Round, below, applies one move by the agent and the
// opponent's reply, and reports the outcome. played_take.h replays moves that an input says have
// already been made.
#pragma once

#include <string_view>

#include "core/model/game.h"

namespace nimsum {

// The state of the episode after a round, from the agent's point of view.
enum class RoundOutcome : std::uint8_t { ongoing, win, lose, invalid };

std::string_view name_of(RoundOutcome outcome);

// The built-in player. Each turn it plays either perfectly or at random. Its choice depends only on
// the seed, the episode's name and the position, so episodes are reproducible.
struct Opponent {
  static constexpr Pile kAlways = Pile{1} << 53;

  Pile perfect = kAlways;  // the probability of playing perfectly, times kAlways
  std::uint64_t seed = 0;

  // Appends the parts of the opponent's move to `out`, or nothing if there is no legal move.
  void choose_move(const Game& game, const Position& position, std::string_view episode,
                   std::vector<Part>& out) const;
};

// One round of an episode: the agent's move, then the opponent's. An instance can be reused.
class Round {
 public:
  // Plays a round from `start`. `move` must be legal, or empty if the agent made no legal move. May
  // throw GameError.
  void play(const GamePointer& game, const Position& start, Move move, bool resigns,
            const Opponent& opponent, std::string_view episode);

  [[nodiscard]] RoundOutcome outcome() const { return outcome_; }
  [[nodiscard]] Move opponent_move() const { return reply_; }
  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] const Game& game() const { return *game_; }

 private:
  void make(Move move, OwnedPosition& after);

  RoundOutcome outcome_ = RoundOutcome::invalid;
  GamePointer game_;
  Position position_;
  std::vector<Part> reply_;
  OwnedPosition after_move_;
  OwnedPosition after_reply_;
};

}  // namespace nimsum
