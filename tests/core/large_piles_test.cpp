// Properties that hold where exhaustive search cannot go.
#include <gtest/gtest.h>

#include <random>
#include <utility>

#include "core/games/registry.h"

namespace nimsum {
namespace {

Pile draw_pile(std::mt19937_64& random) {
  switch (random() % 5) {
    case 0:
      return (Pile{1} << 32) - 4 + random() % 8;
    case 1:
      return (Pile{1} << 63) - 4 + random() % 8;
    case 2:
      return kLargestPile - random() % 8;
    default:
      return std::max<Pile>(random() >> random() % 64, 2);
  }
}

void check_winning_moves(const Game& game, const Position& position) {
  MoveList moves;
  game.list_moves(position, 5, moves);
  ASSERT_EQ(moves.size() > 0, game.wins(position));
  std::vector<Pile> scratch;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    ASSERT_EQ(game.why_illegal(position, moves[i]), "");
    ASSERT_TRUE(game.wins_by(position, moves[i], scratch));
  }
  ASSERT_TRUE(std::min<Uint128>(game.count_moves(position), 5) == moves.size());
}

TEST(LargePiles, MovesAreLegalAndWin) {
  std::mt19937_64 random(1);
  for (const char* spec :
       {"nim", "moore:2", "bash:1000", "bash:18446744073709551615", "wythoff", "fibonacci",
        "sherlock", "staircase", "lasker", "kayles", "octal:.45", "subtract:2,5,7", "euclid",
        "fibonacci:1", "fibonacci:7", "wythoff:3", "wythoff:18446744073709551615",
        "subtract:powers:6", "subtract:9..9223372036854775807"}) {
    const GamePointer game = make_game(spec, Play::normal);
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
      std::vector<Pile> piles(game->inputs().pile_count != 0 ? game->inputs().pile_count
                                                             : 1 + random() % 3);
      for (Pile& size : piles) size = draw_pile(random);
      SCOPED_TRACE(spec + testing::PrintToString(piles));
      check_winning_moves(*game, {piles});
    }
  }
}

TEST(LargePiles, MisereMovesAreLegalAndWin) {
  std::mt19937_64 random(2);
  for (const char* spec :
       {"lasker", "subtract:2,5,7", "subtract:5..1e18", "euclid", "wythoff:3", "fibonacci:3"}) {
    const GamePointer game = make_game(spec, Play::misere);
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
      std::vector<Pile> piles(game->inputs().pile_count != 0 ? game->inputs().pile_count : 3);
      for (Pile& size : piles) size = std::max<Pile>(draw_pile(random), 5);
      SCOPED_TRACE(spec + testing::PrintToString(piles));
      check_winning_moves(*game, {piles});
    }
  }
}

// The pairs were worked out with Python's exact square root, and the terms from their definition.
TEST(LargePiles, KnownPositionsAreLost) {
  const auto is_lost = [](const char* spec, std::vector<Pile> piles) {
    return !make_game(spec, Play::normal)->wins({piles});
  };
  EXPECT_TRUE(is_lost("wythoff:1", {7636753236814713263U, 18436753236814713263U}));
  EXPECT_FALSE(is_lost("wythoff:1", {7636753236814713263U + 1, 18436753236814713263U + 1}));
  EXPECT_TRUE(is_lost("fibonacci:1000", {18430487633025162183U}));
  EXPECT_FALSE(is_lost("fibonacci:1000", {18430487633025162183U - 1}));
  EXPECT_TRUE(is_lost("euclid", {7540113804746346429U, 12200160415121876738U}) !=
              is_lost("euclid", {4660046610375530309U, 7540113804746346429U}));
  EXPECT_FALSE(is_lost("subtract:1e19..18e18", {kLargestPile}));
}

// The solver judges its own moves by the formula that finds them, so this plays them out instead.
TEST(LargePiles, StaircaseMovesBalanceTheOddStairs) {
  std::mt19937_64 random(3);
  const GamePointer game = make_game("staircase", Play::normal);
  const auto odd_stairs = [](const std::vector<Uint128>& stairs) {
    Uint128 sum = 0;
    for (std::size_t i = 0; i < stairs.size(); i += 2) sum ^= stairs[i];
    return sum;
  };
  std::size_t played = 0;
  for (int round = 0; round < 300; ++round) {
    std::vector<Pile> piles(1 + random() % 6);
    for (Pile& size : piles) size = draw_pile(random);
    ASSERT_EQ(game->wins({piles}), odd_stairs({piles.begin(), piles.end()}) != 0);
    MoveList moves;
    game->list_moves({piles}, kMostListedMoves, moves);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      ASSERT_EQ(moves[i].size(), 1U);
      const Part& part = moves[i][0];
      std::vector<Uint128> stairs(piles.begin(), piles.end());
      stairs[part.pile] = part.left;
      if (part.pile > 0) stairs[part.pile - 1] += piles[part.pile] - part.left;
      ASSERT_TRUE(part.left < piles[part.pile] && odd_stairs(stairs) == 0);
      ++played;
    }
  }
  EXPECT_GT(played, 300U);
}

TEST(LargePiles, MakingLostLeavesALoss) {
  std::mt19937_64 random(2);
  for (const char* spec : {"nim", "lasker", "kayles", "dawson-chess", "subtract:2,5,7"}) {
    const GamePointer game = make_game(spec, Play::normal);
    for (int round = 0; round < 100; ++round) {
      std::vector<Pile> piles{draw_pile(random), draw_pile(random)};
      if (game->wins({piles})) game->make_lost(piles, 0, {});
      EXPECT_FALSE(game->wins({piles})) << spec;
    }
  }
}

// Fibonacci numbers times phi come closest to whole numbers: by turns just below the next one, and
// just above it.
TEST(LargePiles, WythoffIsExactWhereRoundingWouldTellMost) {
  const GamePointer game = make_game("wythoff", Play::normal);
  bool below = true;
  for (Pile gap = 1, next = 2; gap < kLargestPile - next; gap = std::exchange(next, gap + next)) {
    const Pile lost = below ? next - 1 : next;
    below = !below;
    for (const Pile low : {lost - 1, lost, lost + 1}) {
      EXPECT_EQ(game->wins({std::vector{low, low + gap}}), low != lost) << low;
    }
  }
}

TEST(LargePiles, HaveKnownAnswers) {
  const std::vector<Pile> beyond_doubles{165580140, 267914295};
  EXPECT_FALSE(make_game("wythoff", Play::normal)->wins({beyond_doubles}));
  EXPECT_TRUE(make_game("lasker", Play::normal)->grundy({{&kLargestPile, 1}}) == Uint128{1} << 64);
}

}  // namespace
}  // namespace nimsum
