// Seeded games for the benchmarks of single stages, small enough to stay in the cache.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

#include "core/games/registry.h"
#include "core/generate/generator.h"

namespace nimsum::bench {

// Games with 32-bit piles, as a reader would leave them.
class Games {
 public:
  Games(const GamePointer& game, const Range& pile_count, const Range& size, std::size_t piles) {
    const bool limits = game->inputs().limit == Need::always;
    Generator generator(
        {game, pile_count, size, limits ? std::optional(Range({{1, 1000}})) : std::nullopt}, 1);
    while (piles_.size() < piles) {
      const Position next = generator.next(std::nullopt).position();
      extents_.push_back({static_cast<std::uint32_t>(piles_.size()),
                          static_cast<std::uint32_t>(next.piles.size())});
      for (const Pile pile : next.piles) piles_.push_back(static_cast<std::uint32_t>(pile));
      limits_.push_back(next.limit);
    }
    const bool ragged = pile_count.smallest() != pile_count.largest();
    run = {piles_.span(), extents_.size(),   ragged ? extents_.data() : nullptr,
           extents_[0],   extents_[0].count, limits ? limits_.data() : nullptr};
  }

  Run run;

 private:
  Buffer<std::uint32_t> piles_;
  Buffer<Extent> extents_;
  Buffer<Pile> limits_;
};

inline Range odd_primes() {
  return Range(
      {{3, 3}, {5, 5}, {7, 7}, {11, 11}, {13, 13}, {17, 17}, {19, 19}, {23, 23}, {29, 29}});
}

// Registers `name/SET` for each kernel set that this CPU runs.
inline void add_for_each_simd(const std::string& name,
                              const std::function<void(benchmark::State&, Simd)>& body) {
  for (const Simd simd : available_simd()) {
    const std::string full_name = name + "/" + std::string(name_of(simd));
    benchmark::RegisterBenchmark(full_name.c_str(), body, simd);
  }
}

}  // namespace nimsum::bench
