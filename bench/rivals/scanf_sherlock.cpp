// Sherlock's game as most people would write it.
#include <cstdio>

#include "bench/rivals/golden.h"

namespace {

unsigned next_number() {
  unsigned number = 0;
  return std::scanf("%u", &number) == 1 ? number : 0;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  if (std::freopen(argv[1], "r", stdin) == nullptr) return 1;
  for (unsigned games = next_number(); games > 0; --games) {
    const unsigned piles = next_number();
    const unsigned first = next_number();
    unsigned sum = first;
    for (unsigned i = 1; i < piles; ++i) sum ^= next_number();
    const bool wins = piles == 2 ? rival::wythoff_wins(first, sum ^ first) : sum != 0;
    std::puts(wins ? "Sherlock" : "Watson");
  }
}
