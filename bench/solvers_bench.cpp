// Every formula game under every kernel set. Items are piles.
#include <vector>

#include "bench/workloads.h"

namespace nimsum::bench {
namespace {

// Fit the first-level cache, where the others fit the second.
constexpr std::size_t kFewPiles = std::size_t{1} << 12;
// Ragged games are more, or the branch predictor would learn their lengths by heart.
constexpr std::size_t kPiles = std::size_t{1} << 16;
constexpr std::size_t kRaggedPiles = std::size_t{1} << 20;

struct Case {
  std::string spec;
  Play play;
  std::string shape;
  Range pile_count;
};

void solve(benchmark::State& state, Simd simd, const Case& test, bool with_moves) {
  const GamePointer game = make_game(test.spec, test.play, {.simd = simd});
  const Games games(game, test.pile_count, Range({{1, 1'000'000'000}}),
                    test.shape == "ragged"    ? kRaggedPiles
                    : test.shape == "long-l1" ? kFewPiles
                                              : kPiles);
  std::vector<Verdict> verdicts(games.run.games);
  FirstMoves moves;
  for ([[maybe_unused]] auto round : state) {
    if (with_moves) {
      game->verdicts_and_moves(games.run, verdicts.data(), moves);
    } else {
      game->verdicts(games.run, verdicts.data());
    }
    benchmark::DoNotOptimize(verdicts.data());
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(games.run.total_piles()));
}

void list_nim_moves(benchmark::State& state, Simd simd) {
  const GamePointer game = make_game("nim", Play::normal, {.simd = simd});
  const Games games(game, odd_primes(), Range({{1, 1'000'000'000}}), kRaggedPiles);
  MoveList moves;
  Buffer<Pile> scratch;
  for ([[maybe_unused]] auto round : state) {
    for (std::size_t i = 0; i < games.run.games; ++i) {
      moves.clear();
      if (!game->list_by_kernel(games.run, i, SIZE_MAX, moves))
        game->list_moves(games.run.widened(i, scratch), SIZE_MAX, moves);
      benchmark::DoNotOptimize(moves.parts().data());
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(games.run.total_piles()));
}

std::vector<Case> cases() {
  std::vector<Case> all{{"bash", Play::normal, "one", Range({{1, 1}})},
                        {"nim", Play::normal, "long-l1", Range({{2001, 2001}})},
                        {"fibonacci", Play::normal, "one", Range({{1, 1}})},
                        {"wythoff", Play::normal, "two", Range({{2, 2}})},
                        {"sherlock", Play::normal, "two", Range({{2, 2}})}};
  for (const auto& [shape, pile_count] :
       {std::pair{"long", Range({{2001, 2001}})}, {"ragged", odd_primes()}}) {
    for (const char* spec : {"nim", "moore:2", "bash:6", "sherlock", "staircase"}) {
      all.push_back({spec, Play::normal, shape, pile_count});
    }
    all.push_back({"nim", Play::misere, shape, pile_count});
  }
  return all;
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Case& test : cases()) {
    const std::string name =
        (test.play == Play::misere ? "misere-" : "") + test.spec + "/" + test.shape;
    for (const bool with_moves : {false, true}) {
      add_for_each_simd(
          (with_moves ? "moves/" : "verdicts/") + name,
          [=](benchmark::State& state, Simd simd) { solve(state, simd, test, with_moves); });
    }
  }
  add_for_each_simd("all-moves/nim/ragged", list_nim_moves);
  return true;
}();

}  // namespace
}  // namespace nimsum::bench
