// Wythoff's game with piles up to 10^18.
#include "bench/rivals/contest_io.h"
#include "bench/rivals/golden.h"

int main(int /*argc*/, char** argv) {
  rival::run(argv, [](auto in) {
    rival::Verdicts out("lose\n", "win\n");
    for (std::uint64_t games = in.large(); games > 0; --games) {
      const std::uint64_t first = in.large();
      out.append(rival::wythoff_wins(first, in.large()));
    }
  });
}
