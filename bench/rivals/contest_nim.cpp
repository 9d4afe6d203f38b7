// One game of Nim with piles below 2^32, and its first winning move. Keeping only the first pile
// with each bit spares it the page faults of storing them all.
#include "bench/rivals/contest_io.h"

int main(int /*argc*/, char** argv) {
  rival::run(argv, [](auto in) {
    struct Pile {
      std::uint64_t number;
      std::uint32_t size;
    };
    std::array<Pile, 33> firsts{};
    std::size_t kept = 0;
    std::uint32_t seen = 0;
    std::uint32_t sum = 0;
    const std::uint64_t count = in.medium();
    for (std::uint64_t number = 1; number <= count; ++number) {
      const auto size = static_cast<std::uint32_t>(in.medium());
      sum ^= size;
      if ((size & ~seen) == 0) continue;
      seen |= size;
      firsts[kept++] = {number, size};
    }
    for (const auto [number, size] : firsts) {
      if ((size ^ sum) >= size) continue;
      std::printf("win\t%lu:%u->%u\n", number, size, size ^ sum);
      return;
    }
    std::puts("lose\t-");
  });
}
