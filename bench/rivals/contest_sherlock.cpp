// Sherlock's game with two piles or an odd number of them, each below 10^7.
#include "bench/rivals/contest_io.h"
#include "bench/rivals/golden.h"

int main(int /*argc*/, char** argv) {
  rival::run(argv, [](auto in) {
    rival::Verdicts out("Watson\n", "Sherlock\n");
    for (std::uint64_t games = in.medium(); games > 0; --games) {
      std::uint32_t piles = in.tiny();
      if (piles == 2) {
        const std::uint32_t first = in.small();
        out.put(rival::wythoff_wins(first, in.small()));
        continue;
      }
      std::uint32_t sum = 0;
      for (; piles > 0; --piles) sum ^= in.small();
      out.put(sum != 0);
    }
  });
}
