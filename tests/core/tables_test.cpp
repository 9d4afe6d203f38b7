#include <gmock/gmock.h>

#include <algorithm>

#include "core/base/fast_path.h"
#include "core/games/registry.h"
#include "core/generate/range.h"
#include "core/tables/tabulator.h"
#include "core/tables/value_table.h"

namespace nimsum {
namespace {

using testing::HasSubstr;

std::vector<GrundyValue> plain_values(const HeapRule& rule, std::size_t count) {
  std::vector<GrundyValue> values;
  while (values.size() < count) {
    std::vector<char> seen(4 * count);
    rule.each_option(values.size(), [&](Pile left, Pile split) {
      seen[values[left] ^ values[split]] = 1;
      return true;
    });
    values.push_back(
        static_cast<GrundyValue>(std::find(seen.begin(), seen.end(), 0) - seen.begin()));
  }
  return values;
}

HeapRule octal_rule(std::string_view digits) {
  HeapRule rule;
  for (Pile amount = 0; amount < digits.size(); ++amount) {
    const int digit = digits[amount] - '0';
    rule.takes.push_back({amount, (digit & 1) != 0, (digit & 2) != 0, (digit & 4) != 0});
  }
  return rule;
}

struct Blob final : Cached {
  explicit Blob(std::size_t first_size) : size(first_size) {}
  [[nodiscard]] std::size_t bytes() const override { return size; }
  mutable std::size_t size;
};

// The verdict, or the refusal.
std::string outcome(const Game& game, const std::vector<Pile>& piles) {
  try {
    return game.wins({piles}) ? "win" : "lose";
  } catch (const GameError& error) {
    return error.what();
  }
}

TEST(Tables, SparseMethodMatchesThePlainOne) {
  std::vector<HeapRule> rules{octal_rule("4"),
                              octal_rule(std::string(300, '3').replace(0, 3, "077"))};
  rules[0].unequal_splits = true;
  for (const char* code : {"016", "0127", "06", "0007", "0354", "43", "0777"})
    rules.push_back(octal_rule(code));
  for (const HeapRule& rule : rules) {
    const std::vector<GrundyValue> expected = plain_values(rule, 1500);
    Tabulator at_once(rule, Play::normal, Simd::scalar, 1500);
    at_once.extend(1500);
    for (const Simd simd : available_simd()) {
      Tabulator staged(rule, Play::normal, simd, 1500);
      for (const std::size_t count : {7, 700, 1500}) staged.extend(count);
      EXPECT_TRUE(std::ranges::equal(staged.values(), expected));
      EXPECT_EQ(staged.work(), at_once.work());
    }
  }
  EXPECT_GT(std::ranges::max(plain_values(rules[1], 1500)), 255U);
}

// From the On-Line Encyclopedia of Integer Sequences: A002186, A002187, A002188 and A014586.
// Whether a heap's value follows from those of its options.
bool is_mex_of_options(std::span<const GrundyValue> values, std::span<const Pile> takes, Pile heap,
                       Play play) {
  std::vector<bool> seen(takes.size() + 2);
  for (const Pile take : takes) {
    if (take <= heap) seen[values[heap - take]] = true;
  }
  if (play == Play::misere) return values[heap] == (seen[0] || heap < takes[0] ? 1 : 0);
  return values[heap] == std::ranges::find(seen, false) - seen.begin();
}

TEST(Tables, OfDenseSetsMatchThePlainMethod) {
  constexpr Pile kWindow = TakeBitsets::kWindow;
  constexpr Pile kLast = 2 * kWindow + 200;
  Random random(1);
  std::vector<Pile> primes;
  HeapRule{.series = Series::primes}.each_take(
      kLast, [&](const Take& take) { return primes.push_back(take.amount), true; });
  std::vector<Pile> near_odd{2};  // it ends inside the table, and its values stay small
  for (Pile take = 3; take < kWindow + 99; take += 2 + 2 * random.up_to(15))
    near_odd.push_back(take);
  for (const std::vector<Pile>& takes : {primes, near_odd}) {
    for (const Play play : {Play::normal, Play::misere}) {
      const HeapRule rule = HeapRule::subtraction(takes);
      const std::uint64_t before = times_taken(FastPath::take_bitsets);
      Tabulator tabulator(rule, play, Simd::scalar, kLast);
      tabulator.extend(kWindow + 77);
      tabulator.extend(kLast + 1);
      EXPECT_EQ(times_taken(FastPath::take_bitsets), before + 2);
      for (Pile heap = kWindow - 9; heap <= kLast;
           heap += heap % kWindow < 20
                       ? 1
                       : 1 + random.up_to(std::min<Pile>(300, kWindow - 1 - heap % kWindow)))
        ASSERT_TRUE(is_mex_of_options(tabulator.values(), takes, heap, play)) << heap;
    }
  }
}

TEST(Tables, HavePublishedValues) {
  EXPECT_TRUE(ValueTable{*make_game("kayles", Play::normal)}.at(70) == 6);
  EXPECT_TRUE(ValueTable{*make_game("dawson-chess", Play::normal)}.at(85) == 9);
  EXPECT_TRUE(ValueTable{*make_game("grundy", Play::normal)}.at(87) == 7);
  EXPECT_TRUE(ValueTable{*make_game("subtract:squares", Play::normal)}.at(75) == 6);
}

// The octal periods are from Tomek Czajka's tables, github.com/tczajka/octal-games.
TEST(Tables, ProveLeastPeriods) {
  const std::vector<std::tuple<const char*, Pile, Pile>> periods{
      {"kayles", 71, 12}, {"octal:.45", 498, 20}, {"octal:.165", 5181, 1550},
      {"octal:.1", 2, 1}, {"octal:4.72", 1, 3},   {"subtract:1,2", 0, 3},
      {"bash:4", 0, 5}};
  for (const auto& [spec, preperiod, period] : periods) {
    const PeriodSearch found = ValueTable{*make_game(spec, Play::normal)}.find_period(kLargestPile);
    EXPECT_TRUE(found.proven && found.preperiod == preperiod && found.period == period) << spec;
  }
  const PeriodSearch early = ValueTable{*make_game("kayles", Play::normal)}.find_period(150);
  EXPECT_FALSE(early.proven);
  EXPECT_EQ(early.looked_up_to, 150U);
  EXPECT_THROW((void)ValueTable{*make_game("nim", Play::normal)}.find_period(kLargestPile),
               GameError);
}

TEST(Tables, ListAndCountSplitsThroughThePeriod) {
  const GamePointer game = make_game("kayles", Play::normal);
  const HeapRule rule = octal_rule("077");
  const std::vector<GrundyValue> values = plain_values(rule, 900);
  for (Pile size = 860; size < 900; ++size) {
    const std::vector<Pile> piles{size, size % 7};
    MoveList moves;
    game->list_moves({piles}, kMostListedMoves, moves);
    std::vector<Part> expected;
    for (std::uint32_t i = 0; i < 2; ++i) {
      rule.each_option(piles[i], [&](Pile left, Pile split) {
        if ((values[left] ^ values[split]) == values[piles[1 - i]])
          expected.push_back({i, piles[i], left, split});
        return true;
      });
    }
    std::vector<Part> listed;
    for (std::size_t i = 0; i < moves.size(); ++i)
      listed.insert(listed.end(), moves[i].begin(), moves[i].end());
    EXPECT_TRUE(listed == expected);
    EXPECT_TRUE(game->count_moves({piles}) == expected.size());
  }
}

TEST(Tables, ReportProgressUntilTheirWorkRunsOut) {
  std::vector<Pile> reports;
  const SolverOptions solver_options{.table_limit = 20'000,
                                     .on_table_progress = [&reports](Pile done, Pile total) {
                                       EXPECT_LE(done, total);
                                       reports.push_back(done);
                                     }};
  const std::string refusal =
      outcome(*make_game("octal:.7777777771234567", Play::normal, solver_options), {20'000});
  EXPECT_THAT(refusal, HasSubstr("needs more work"));
  EXPECT_GE(reports.size(), 2U);
  const SolverOptions plain{.simd = Simd::scalar, .table_limit = 20'000};
  EXPECT_EQ(outcome(*make_game("octal:.7777777771234567", Play::normal, plain), {20'000}), refusal);
}

TEST(Tables, UseAPeriodOnlyBelowATakeThatTheyLeftOut) {
  const GamePointer game = make_game("subtract:1,2,3000000000", Play::normal);
  EXPECT_EQ(outcome(*game, {2'999'999'997}), "lose");
  EXPECT_THAT(outcome(*game, {3'000'000'000}), HasSubstr("past any table limit"));
  EXPECT_THROW(static_cast<void>(ValueTable{*game}.find_period(kLargestPile)), GameError);

  const GamePointer nearer = make_game("subtract:1,2,3000000", Play::normal);
  EXPECT_THAT(outcome(*nearer, {3'000'000}), HasSubstr("--table-limit"));
  EXPECT_FALSE(ValueTable{*nearer}.find_period(kLargestPile).proven);
}

TEST(Tables, OfManySetsAreAllKept) {
  std::size_t tabulations = 0;
  const SolverOptions solver_options;
  const GamePointer game = make_game("subtract", Play::normal, solver_options);
  const std::vector<Pile> piles{1000};
  for (Pile member = 3; member < 500; ++member)
    static_cast<void>(game->wins({piles, 0, std::vector<Pile>{1, member}}));
  for (Pile member = 3; member < 500; ++member) {
    const std::array<Pile, 2> set{1, member};
    const std::string key =
        "subtract " + std::string(reinterpret_cast<const char*>(set.data()), sizeof set);
    solver_options.cache->find(key, SIZE_MAX,
                               [&] { return ++tabulations, std::make_shared<Blob>(0); });
  }
  EXPECT_EQ(tabulations, 0U);
}

TEST(Cache, DropsTheOldestOnceTheyHaveGrownPastItsBytes) {
  Cache cache;
  std::string made;
  const auto use = [&](const std::string& key) {
    const auto blob = std::static_pointer_cast<const Blob>(cache.find(key, 2'500'000, [&] {
      made += key;
      return std::make_shared<Blob>(0);
    }));
    blob->size = 1'000'000;
  };
  for (const char* key : {"a", "b", "a", "c", "c", "a", "b"}) use(key);
  EXPECT_EQ(made, "abcb");
}

TEST(Limits, DoNotBoundTheSplitsThatAListOrCountTries) {
  const GamePointer game = make_game("grundy", Play::normal, {.search_limit = 1});
  std::vector<Pile> piles(111, 300);
  piles.insert(piles.begin() + 50, {7, 299, 7, 299});
  MoveList moves;
  game->list_moves({piles}, kMostListedMoves, moves);
  EXPECT_GE(moves.size(), 111U);
  EXPECT_TRUE(game->count_moves({piles}) == moves.size());
}

TEST(Limits, StopAPeriodShortOfALargerTake) {
  EXPECT_THAT(outcome(*make_game("subtract:1,2000000", Play::normal), {2'000'000}),
              HasSubstr("no proven period"));
}

TEST(Limits, NameTheirFlagWhateverCameBefore) {
  const SolverOptions solver_options{.table_limit = 1000, .search_limit = 100'000};
  for (const Play play : {Play::normal, Play::misere}) {
    const GamePointer used = make_game("grundy", play, solver_options);
    for (const Pile size : {Pile{5}, Pile{18}, Pile{1001}, Pile{25}, kLargestPile, Pile{1000}}) {
      EXPECT_EQ(outcome(*used, {size}),
                outcome(*make_game("grundy", play, solver_options), {size}));
    }
    EXPECT_THAT(outcome(*used, {1001}),
                HasSubstr(play == Play::normal ? "--table-limit" : "--search-limit"));
  }
  EXPECT_THAT(outcome(*make_game("sherlock", Play::normal, solver_options), {40, 40, 40, 40}),
              HasSubstr("100000"));
}

TEST(Limits, AdmitTheDocumentedPositions) {
  EXPECT_EQ(outcome(*make_game("sherlock", Play::normal), {40, 40, 40, 40}), "win");
  EXPECT_THAT(outcome(*make_game("kayles", Play::misere), {20, 20}), testing::AnyOf("win", "lose"));
  EXPECT_EQ(outcome(*make_game("subtract:1,2", Play::misere), {0, kLargestPile - 2}), "lose");
}

TEST(Limits, LeaveRoomToMakeAMisereWinLost) {
  for (const char* spec : {"kayles", "lasker", "subtract:1,3,4"}) {
    const GamePointer game = make_game(spec, Play::misere);
    std::vector<Pile> piles{6, 9};
    if (game->wins({piles})) game->make_lost(piles, 0, {});
    EXPECT_FALSE(game->wins({piles})) << spec;
  }
}

TEST(Specs, HaveOneSpelling) {
  EXPECT_EQ(make_game("subtract:3,1,1", Play::normal)->name(), "subtract:1,3");
  EXPECT_EQ(make_game("octal:.770", Play::normal)->name(),
            make_game("kayles", Play::normal)->name());
  for (const char* spec :
       {"octal:", "octal:.", "octal:77", "octal:1.7", "octal:.8", "subtract:1,", "subtract:0"}) {
    EXPECT_THROW(make_game(spec, Play::normal), GameError) << spec;
  }
}

}  // namespace
}  // namespace nimsum
