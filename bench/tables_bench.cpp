// Grundy tables against the plain quadratic loop, and the search.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "core/games/registry.h"
#include "core/tables/tabulator.h"

namespace nimsum {
namespace {

constexpr std::size_t kHeaps = std::size_t{1} << 19;
constexpr std::size_t kPlainHeaps = std::size_t{1} << 16;

// Octal 0.16: take a lone stone, or take two and leave one or two piles.
std::vector<std::uint8_t> plain_values() {
  std::vector<std::uint8_t> table(kPlainHeaps);
  std::uint8_t* values = table.data();
  values[1] = 1;
  for (std::size_t heap = 3; heap < kPlainHeaps; ++heap) {
    std::array<bool, 256> seen{};
    const std::size_t rest = heap - 2;
    for (std::size_t a = 0; a <= rest / 2; ++a) seen[values[a] ^ values[rest - a]] = true;
    values[heap] = static_cast<std::uint8_t>(std::ranges::find(seen, false) - seen.begin());
  }
  return table;
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The loop is quadratic, so its time for the full size follows from a smaller one.
double scaled_plain_seconds() {
  static const double seconds = [] {
    const double start = cpu_seconds();
    benchmark::DoNotOptimize(plain_values());
    constexpr double kScale = static_cast<double>(kHeaps) / kPlainHeaps;
    return (cpu_seconds() - start) * kScale * kScale;
  }();
  return seconds;
}

void sparse_table(benchmark::State& state) {
  const Simd simd = available_simd()[state.range(0)];
  const HeapRule rule{.takes = {{1, true, false, false}, {2, false, true, true}}};
  state.SetLabel(std::string(name_of(simd)));
  const double plain = scaled_plain_seconds();
  const double start = cpu_seconds();
  for ([[maybe_unused]] auto round : state) {
    Tabulator tabulator(rule, Play::normal, simd, kHeaps);
    tabulator.extend(kHeaps);
    benchmark::DoNotOptimize(tabulator.values().data());
  }
  state.counters["plain_seconds"] = plain;
  state.counters["times_plain"] =
      plain * static_cast<double>(state.iterations()) / (cpu_seconds() - start);
}

// Each round has a new game, which remembers nothing.
void fresh_count(benchmark::State& state, const char* spec, Play play,
                 const std::vector<Pile>& piles) {
  for ([[maybe_unused]] auto round : state)
    benchmark::DoNotOptimize(make_game(spec, play)->count_moves({piles}));
}

void wythoff_values(benchmark::State& state) {
  const std::vector<Pile> piles{1000, 1000};
  for ([[maybe_unused]] auto round : state)
    benchmark::DoNotOptimize(make_game("wythoff", Play::normal)->grundy({piles}));
}

BENCHMARK(wythoff_values)->Unit(benchmark::kMillisecond);
BENCHMARK(sparse_table)
    ->DenseRange(0, static_cast<int>(available_simd().size()) - 1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fresh_count, grundy, "grundy", Play::normal, std::vector<Pile>{1'000'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fresh_count, sherlock, "sherlock", Play::normal, std::vector<Pile>(4, 40))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fresh_count, misere_kayles, "kayles", Play::misere, std::vector<Pile>{40})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nimsum
