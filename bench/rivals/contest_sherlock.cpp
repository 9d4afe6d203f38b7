// Sherlock's game with two piles or an odd number of them. Each is below 10^7, or with a third
// argument below 2^32.
#include "bench/rivals/contest_io.h"
#include "bench/rivals/golden.h"

namespace {

template <bool kLarge>
void solve(char** argv) {
  rival::run(argv, [](auto in) {
    const auto pile = [&in] {
      return kLarge ? static_cast<std::uint32_t>(in.medium()) : in.small();
    };
    rival::Verdicts out("Watson\n", "Sherlock\n");
    for (std::uint64_t games = in.medium(); games > 0; --games) {
      std::uint32_t piles = in.tiny();
      if (piles == 2) {
        const std::uint32_t first = pile();
        out.append(rival::wythoff_wins(first, pile()));
        continue;
      }
      std::uint32_t sum = 0;
      for (; piles > 0; --piles) sum ^= pile();
      out.append(sum != 0);
    }
  });
}

}  // namespace

int main(int argc, char** argv) { (argc > 3 ? solve<true> : solve<false>)(argv); }
