// The verdict and first winning move of each game, as `nimsum solve` prints them. The arguments are
// `branching|branch-free FILE GAME LARGEST`, where LARGEST bounds the piles, as a problem's
// statement would. It is at most 10^9, no pile is empty, and a game has under 10^4 piles.
#include <cstdlib>

#include "bench/rivals/contest_digits.h"
#include "bench/rivals/contest_io.h"
#include "bench/rivals/golden.h"

namespace {

using rival::put;
using rival::put_number;

constexpr std::string_view kWin = "win\t";
constexpr std::string_view kLose = "lose\t-";

// A pile keeps its place in the input, since copying its digits is faster than making them.
struct Pile {
  const char* text;
  std::uint32_t length;
  std::uint32_t size;
};

// Reading and writing for piles of up to 10 to the power of `kDigits`.
template <int kDigits>
struct Piles {
  static std::uint32_t read_size(auto& in) {
    if (kDigits <= 4) return in.bytewise();
    return kDigits <= 6 ? in.small() : static_cast<std::uint32_t>(in.medium());
  }

  static Pile read(auto& in) {
    const char* text = in.position();
    const std::uint32_t size = read_size(in);
    return {text, static_cast<std::uint32_t>(in.position() - text - 1), size};
  }

  static char* put_move(char* out, std::uint32_t number, const Pile& pile, std::uint32_t left) {
    out = put(put_number<4>(out, number), ":");
    std::memcpy(out, pile.text, 16);
    return put_number<kDigits>(put(out + pile.length, "->"), left);
  }
};

template <class Io, bool kMisere>
char* nim(auto& in, char* out) {
  static std::array<Pile, 10'000> piles;
  const std::uint32_t count = in.tiny();
  std::uint32_t sum = 0;
  std::uint32_t over_one = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Pile pile = Io::read(in);
    piles[i] = pile;
    sum ^= pile.size;
    over_one += pile.size > 1 ? 1 : 0;
  }
  if (kMisere && over_one < 2) sum ^= 1;  // leave an odd number of single stones
  if (sum == 0) return put(out, kLose);
  // The first few piles are tried without a branch. Stale ones may be among them, but only behind
  // the pile that moves.
  const auto stays = [sum](std::uint32_t i) { return (piles[i].size ^ sum) > piles[i].size; };
  std::uint32_t staying = 0;
  for (std::uint32_t i = 0; i < 6; ++i) staying |= std::uint32_t{stays(i)} << i;
  std::uint32_t i = std::countr_one(staying);
  while (stays(i)) ++i;
  return Io::put_move(put(out, kWin), i + 1, piles[i], piles[i].size ^ sum);
}

template <class Io>
char* bash(auto& in, char* out) {
  const Pile pile = Io::read(in);
  const std::uint32_t take = pile.size % (Io::read_size(in) + 1);
  return take == 0 ? put(out, kLose) : Io::put_move(put(out, kWin), 1, pile, pile.size - take);
}

template <class Io>
char* fibonacci(auto& in, char* out) {
  const Pile pile = Io::read(in);
  const std::uint32_t left = pile.size - rival::smallest_zeckendorf_term(pile.size);
  return left == 0 ? put(out, kLose) : Io::put_move(put(out, kWin), 1, pile, left);
}

template <class Io>
char* wythoff(auto& in, char* out) {
  const std::array piles{Io::read(in), Io::read(in)};
  const std::array partners{rival::wythoff_partner(piles[1].size),
                            rival::wythoff_partner(piles[0].size)};
  if (partners[0] == piles[0].size) return put(out, kLose);
  out = put(out, kWin);
  const std::uint32_t i = partners[0] < piles[0].size ? 0 : 1;
  if (partners[i] < piles[i].size) return Io::put_move(out, i + 1, piles[i], partners[i]);
  const auto [low, high] = std::minmax(piles[0].size, piles[1].size);
  const std::uint32_t gap = high - low;
  const std::uint32_t take = low - gap - rival::GoldenQuotient(gap).whole;
  out = put(Io::put_move(out, 1, piles[0], piles[0].size - take), ",");
  return Io::put_move(out, 2, piles[1], piles[1].size - take);
}

// Inlining all of a game into its own loop keeps the reader in a register.
[[gnu::flatten, gnu::noinline]] void play(auto in, auto game) {
  rival::Writer out;
  for (std::uint64_t games = in.medium(); games > 0; --games) {
    out.end_line(put(game(in, out.begin_line()), "\n"));
  }
}

template <class Io>
void solve(char** argv) {
  rival::run(argv, [game = std::string_view(argv[3])](auto input) {
    if (game == "nim") play(input, [](auto& in, char* at) { return nim<Io, false>(in, at); });
    if (game == "misere") play(input, [](auto& in, char* at) { return nim<Io, true>(in, at); });
    if (game == "bash") play(input, [](auto& in, char* at) { return bash<Io>(in, at); });
    if (game == "fibonacci") play(input, [](auto& in, char* at) { return fibonacci<Io>(in, at); });
    if (game == "wythoff") play(input, [](auto& in, char* at) { return wythoff<Io>(in, at); });
  });
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const double largest = std::atof(argv[4]);
  (largest <= 1e4 ? solve<Piles<4>> : largest <= 1e6 ? solve<Piles<6>> : solve<Piles<9>>)(argv);
}
