#include "core/episodes/round.h"

#include "core/generate/range.h"

namespace nimsum {
namespace {

Random random_for(std::uint64_t seed, std::string_view episode, const Position& position) {
  std::uint64_t state = mix_bits(seed);
  const auto add = [&state](std::uint64_t number) { state = mix_bits(state + number + 1); };
  for (const char letter : episode) add(static_cast<unsigned char>(letter));
  add(position.limit);
  for (const Pile size : position.piles) add(size);
  return Random(state);
}

}  // namespace

std::string_view name_of(RoundOutcome outcome) {
  switch (outcome) {
    case RoundOutcome::ongoing:
      return "ongoing";
    case RoundOutcome::win:
      return "win";
    case RoundOutcome::lose:
      return "lose";
    case RoundOutcome::invalid:
      break;
  }
  return "invalid";
}

void Round::play(const GamePointer& game, const Position& start, Move move, bool resigns,
                 const Opponent& opponent, std::string_view episode) {
  const RoundOutcome if_stuck = game->misere() ? RoundOutcome::win : RoundOutcome::lose;
  game_ = game;
  position_ = start;
  reply_.clear();
  if (move.empty()) {
    outcome_ = resigns ? RoundOutcome::lose : RoundOutcome::invalid;
    if (!game->has_move(start)) outcome_ = if_stuck;
    return;
  }
  make(move, after_move_);
  opponent.choose_move(*game_, position_, episode, reply_);
  if (reply_.empty()) {
    outcome_ = game->misere() ? RoundOutcome::lose : RoundOutcome::win;
    return;
  }
  make(reply_, after_reply_);
  outcome_ = game_->has_move(position_) ? RoundOutcome::ongoing : if_stuck;
}

void Round::make(Move move, OwnedPosition& after) {
  game_->advance(position_, move, after);
  position_ = after.position();
  if (GamePointer changed = game_->rule_after(move)) game_ = std::move(changed);
}

void Opponent::choose_move(const Game& game, const Position& position, std::string_view episode,
                           std::vector<Part>& out) const {
  if (perfect < kAlways) {
    Random random = random_for(seed, episode, position);
    if (random.up_to(kAlways - 1) >= perfect)
      return game.pick_move(
          position, [&random](Pile most) { return random.up_to(most); }, out);
  }
  thread_local MoveList winning;
  winning.clear();
  game.list_moves(position, 1, winning);
  if (winning.size() > 0) return out.assign(winning[0].begin(), winning[0].end());
  game.pick_move(
      position, [](Pile /*most*/) { return Pile{0}; }, out);
}

}  // namespace nimsum
