// Counts of lost and won positions, against listing them and searching each.
#include "core/count/count.h"

#include <gmock/gmock.h>

#include <cstring>

#include "core/base/fast_path.h"
#include "core/count/listing.h"
#include "core/generate/enumeration.h"
#include "tests/support/small_positions.h"

namespace nimsum::test {
namespace {

using Texts = std::pair<std::string, std::string>;

Texts texts_of(const Counts& counts) { return {counts.lost.get_str(), counts.won.get_str()}; }

// Goes through the positions that `gen --all` lists.
template <class Wins>
Texts count_enumerated(const CountRequest& request, Wins wins) {
  std::array<Pile, 2> counts{};
  Enumeration all(request.recipe, request.unique);
  while (const OwnedPosition* next = all.next())
    ++counts.at(wins(oracle::State{next->piles, request.extras.limit, request.extras.set}) ? 1 : 0);
  return {std::to_string(counts[0]), std::to_string(counts[1])};
}

Range some_sizes(Random& random, Pile most) {
  std::vector<Range::Interval> intervals(1 + random.up_to(2));
  for (auto& [low, high] : intervals) {
    low = random.one_in(3) ? 0 : random.up_to(most);
    high = low + random.up_to(most - low);
  }
  return Range(intervals);
}

CountRequest some_request(const GamePointer& game, Random& random, Pile most_stones) {
  const Inputs& inputs = game->inputs();
  const Pile most = inputs.pile_count != 0 ? inputs.pile_count : 1 + random.up_to(3);
  const Pile least = inputs.pile_count != 0 || random.one_in(2) ? most : 1;
  CountRequest request{
      {game, Range({{least, most}}), some_sizes(random, most_stones / most / most + 1)}};
  request.unique = random.one_in(2);
  if (inputs.limit == Need::always || (inputs.limit == Need::optional && random.one_in(2)))
    request.extras.limit = 1 + random.up_to(3);
  if (inputs.set == Need::always) request.extras.set = {2, 3 + random.up_to(3)};
  return request;
}

// Calls `check(spec, game)`.
template <class Check>
void for_each_rule(Check check) {
  std::vector<std::string> specs{"moore:1",       "subtract:powers:3", "subtract:powers:6",
                                 "subtract:3..4", "bash:12",           "octal:0.123"};
  for (const GameEntry& entry : game_entries()) specs.emplace_back(entry.example);
  for (const std::string& spec : specs) {
    for (const Play play : {Play::normal, Play::misere}) {
      SCOPED_TRACE(spec + (play == Play::misere ? " misere" : ""));
      check(spec, make_game(spec, play));
    }
  }
}

TEST(Counts, AreThoseOfExhaustiveSearch) {
  Random random(1);
  for_each_rule([&](const std::string& spec, const GamePointer& game) {
    oracle::Oracle truth(spec, game->misere());
    for (int round = 0; round < 12; ++round) {
      const CountRequest request = some_request(game, random, game->rules().splits ? 9 : 18);
      const Texts right =
          count_enumerated(request, [&](const oracle::State& state) { return truth.wins(state); });
      EXPECT_EQ(texts_of(count_verdicts(request)), right);
      EXPECT_EQ(texts_of(count_by_listing(request)), right);
    }
  });
}

TEST(Counts, OfHeapsListNothingAndAgreeWithListing) {
  Random random(2);
  for (const char* spec :
       {"nim", "bash:6", "bash", "subtract:5..23", "subtract:powers:4", "subtract:1,3,4",
        "subtract:squares", "subtract", "lasker", "staircase", "staircase:floor", "kayles",
        "grundy", "nim+kayles", "lasker+bash:9+subtract"}) {
    for (int round = 0; round < 30; ++round) {
      const bool tame = !std::string_view(spec).starts_with("kayles") &&
                        !std::string_view(spec).starts_with("grundy") &&
                        std::strchr(spec, '+') == nullptr;
      CountRequest request = some_request(
          make_game(spec, tame && round % 2 == 1 ? Play::misere : Play::normal), random, 250);
      const Counts listed = count_by_listing(request);
      request.on_progress = [](Pile, Pile) { ADD_FAILURE() << "the positions were listed"; };
      EXPECT_EQ(texts_of(count_verdicts(request)), texts_of(listed)) << spec;
      request.modulus = 1 + random.up_to(round % 3 == 0 ? 8 : 1000);
      EXPECT_EQ(texts_of(count_verdicts(request)),
                texts_of({listed.lost % request.modulus, listed.won % request.modulus}))
          << spec;
    }
  }
}

TEST(Counts, OfNarrowRangesOfHugePilesAgreeWithListing) {
  Random random(3);
  for (const char* spec :
       {"nim", "lasker", "bash:18446744073709551615", "bash:9223372036854775807",
        "subtract:7..10000000000000000000", "subtract:powers:4294967296", "dawson-chess"}) {
    for (int round = 0; round < 20; ++round) {
      const Pile middle = (Pile{1} << (4 + random.up_to(59))) - 3;
      const CountRequest request{{make_game(spec, Play::normal), Range({{2, 4}}),
                                  Range({{0, 2},
                                         {middle, middle + random.up_to(5)},
                                         {kLargestPile - random.up_to(4), kLargestPile}})},
                                 {},
                                 round % 2 == 0};
      EXPECT_EQ(texts_of(count_verdicts(request)), texts_of(count_by_listing(request))) << spec;
    }
  }
}

// The last pile of a lost position follows from the others.
TEST(Counts, OfEvery64BitPileAreAPowerOfTwo) {
  const Counts counts = count_verdicts(
      {{make_game("nim", Play::normal), Range({{1000, 1000}}), Range({{0, kLargestPile}})}});
  EXPECT_TRUE(counts.lost == mpz_class(1) << 64 * 999);
  EXPECT_TRUE(counts.lost + counts.won == mpz_class(1) << 64 * 1000);
}

TEST(Counts, AreListedByKernels) {
  const std::uint64_t before = times_taken(FastPath::verdict_kernel);
  EXPECT_EQ(texts_of(count_verdicts(
                {{make_game("wythoff", Play::normal), Range({{2, 2}}), Range({{1, 1000}})}})),
            Texts("764", "999236"));
  EXPECT_EQ(times_taken(FastPath::verdict_kernel) > before, best_simd() != Simd::scalar);
}

TEST(Counts, KeepAPromiseInAnyOrderOfPiles) {
  CountRequest request{{make_game("nim", Play::normal), Range({{3, 3}}), Range({{1, 7}})}};
  request.recipe.constraint = [](const Position& at) {
    return at.piles[1] > at.piles[0] && at.piles[1] > at.piles[2];
  };
  // The Fano plane's 7 lines lose, of 35 triples that differ and 21 that have a smaller pile twice.
  request.unique = true;
  EXPECT_EQ(texts_of(count_verdicts(request)), Texts("7", "49"));
  EXPECT_EQ(count_enumerated(
                request,
                [](const oracle::State& at) { return (at.piles[0] ^ at.piles[1]) != at.piles[2]; }),
            Texts("7", "49"));
  request.unique = false;
  EXPECT_EQ(texts_of(count_verdicts(request)), Texts("14", "77"));
}

}  // namespace
}  // namespace nimsum::test
