#include "core/model/nim_digest.h"

#include <gtest/gtest.h>

#include <random>

#include "core/games/registry.h"

namespace nimsum {
namespace {

TEST(NimDigest, KeepsTheVerdictAndTheFirstMove) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 20000; ++round) {
    const GamePointer game = make_game("nim", round % 2 == 0 ? Play::normal : Play::misere);
    std::vector<Pile> piles(1 + random() % 12);
    for (Pile& size : piles) size = random() >> (random() % 5 == 0 ? random() % 3 * 31 : 63);
    const std::size_t cut = random() % piles.size();
    NimDigest digest;
    const std::span<const Pile> all(piles);
    for (const auto part : {all.first(cut), all.subspan(cut)}) digest.add(part, fold_bits(part));
    const std::vector<Pile> kept = digest.piles();

    ASSERT_EQ(game->wins({kept}), game->wins({piles}));
    MoveList real;
    MoveList digested;
    game->list_moves({piles}, 1, real);
    game->list_moves({kept}, 1, digested);
    ASSERT_EQ(digested.size(), real.size());
    if (real.size() == 0) continue;
    Part part = digested[0][0];
    part.pile = digest.original_indices().at(part.pile);
    ASSERT_EQ(part, real[0][0]);
  }
}

}  // namespace
}  // namespace nimsum
