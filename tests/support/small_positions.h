// Small positions of every game, each with its exhaustive search.
#pragma once

#include <gtest/gtest.h>

#include "core/games/registry.h"
#include "core/generate/range.h"
#include "tests/support/oracle.h"

namespace nimsum::test {

inline oracle::State small_state(const Game& game, Random& random) {
  const Inputs& inputs = game.inputs();
  oracle::State state{
      oracle::Numbers(inputs.pile_count != 0 ? inputs.pile_count : 1 + random.up_to(3))};
  for (Pile& size : state.piles)
    size = random.up_to((game.rules().splits ? 9 : 18) / state.piles.size());
  if (inputs.limit == Need::always) state.limit = 1 + random.up_to(2);
  if (inputs.set == Need::always) state.set = {2, 3 + random.up_to(3)};
  return state;
}

// Calls `check(game, truth, state)` for each.
template <class Check>
void for_small_positions(Check check) {
  std::vector<std::string> specs{"octal:4.1234567", "wythoff:3", "subtract:powers:3",
                                 "fibonacci:1"};
  for (const GameEntry& entry : game_entries()) specs.emplace_back(entry.example);
  Random random(1);
  for (const std::string& spec : specs) {
    for (const Play play : {Play::normal, Play::misere}) {
      const GamePointer game = make_game(spec, play);
      oracle::Oracle truth(spec, play == Play::misere);
      for (int round = 0; round < 25; ++round) {
        const oracle::State state = small_state(*game, random);
        SCOPED_TRACE(spec + (game->misere() ? " misere " : " ") +
                     testing::PrintToString(state.piles));
        check(*game, truth, state);
      }
    }
  }
}

inline Position position_of(const oracle::State& state) {
  return {state.piles, state.limit, state.set};
}

// For a game that outlives the pointer.
inline GamePointer borrowed(const Game& game) { return {GamePointer(), &game}; }

}  // namespace nimsum::test
