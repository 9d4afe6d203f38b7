#pragma once

#include <string_view>

#include "core/model/game.h"

namespace nimsum {

// For the agent.
enum class RoundOutcome : std::uint8_t { ongoing, win, lose, invalid };

std::string_view name_of(RoundOutcome outcome);

struct Opponent {
  static constexpr Pile kAlways = Pile{1} << 53;

  Pile perfect = kAlways;  // its chance of a perfect move, out of kAlways
  std::uint64_t seed = 0;

  // Adds the parts of its move, or none if there is no move. The episode's name goes into any
  // random choice.
  void choose_move(const Game& game, const Position& position, std::string_view episode,
                   std::vector<Part>& out) const;
};

// One round of an episode: the agent's move, and then the opponent's. It can be reused.
class Round {
 public:
  // `move` is legal, or else empty. May throw GameError.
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
