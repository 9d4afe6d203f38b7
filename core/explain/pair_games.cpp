// Explains the two-pile games: Wythoff's game, its variant with unequal takes, and Euclid's game.
#include <gmpxx.h>

#include <algorithm>
#include <utility>

#include "core/explain/derivation.h"

namespace nimsum {
namespace {

struct Pair {
  Pile low;
  Pile high;

  Pair(Pile first, Pile second) : low(std::min(first, second)), high(std::max(first, second)) {}

  [[nodiscard]] Pile difference() const { return high - low; }
  [[nodiscard]] std::string format_pair() const { return str::format("({}, {})", low, high); }
};

Pair pair_after(const SolvedPosition& solved, Move move) {
  std::array piles{solved.position.piles[0], solved.position.piles[1]};
  for (const Part& part : move) piles.at(part.pile) = part.left;
  return {piles[0], piles[1]};
}

// Multiplies a number by the golden ratio or its inverse, and formats the product as in "21 x
// 1.618... = 33.97...". An integer square root gives exact digits, because the two factors are
// (sqrt(5) + 1) / 2 and (sqrt(5) - 1) / 2.
struct GoldenProduct {
  GoldenProduct(Pile number, bool inverse) {
    const mpz_class scaled = mpz_class(number) * 100;
    const mpz_class hundredths = (sqrt(5 * scaled * scaled) + (inverse ? -1 : 1) * scaled) / 2;
    whole = mpz_class(hundredths / 100).get_str();
    text = str::format("{} x {}.618... = {}", number, inverse ? 0 : 1, whole);
    if (number > 0) text += str::format(".{:02}...", mpz_class(hundredths % 100).get_ui());
  }

  std::string whole;  // the product, rounded down
  std::string text;
};

bool is_misere_exception(const SolvedPosition& solved, Pair pair) {
  return solved.game.misere() && pair.high <= 2;
}

std::string wythoff_choice(const SolvedPosition& solved) {
  const Move move = solved.move;
  const Pair after = pair_after(solved, move);
  if (is_misere_exception(solved, after))
    return str::format(
        "The pair {} is one of the two exceptions that lose, and it is one move away.",
        after.format_pair());
  if (move.size() == 2)
    return str::format(
        "Taking the same from both piles keeps the difference, so the smaller pile must become {}, "
        "which is {} fewer.",
        after.low, move[0].take());
  const std::size_t kept_pile = 1 - move[0].pile;
  const Pile kept = solved.position.piles[kept_pile];
  if (kept == 0) return "An empty pile loses only beside another empty one.";
  const GoldenProduct part(kept, true);
  const mpz_class above = mpz_class(part.whole) + kept + 1;
  return str::format(
      "Each size is in exactly one lost pair, so keep {0} and look for the partner of {1}. "
      "Dividing by the golden ratio is multiplying by 0.618..., and {2} So the partner is either "
      "{3}, or {1} + {3} + 1 = {4}. It is {5}, because {6} has the difference {7}, and {8}, which "
      "rounds down to {9}. The other pile is larger, and can go down to {5}.",
      solved.names(kept_pile), kept, part.text, part.whole, above.get_str(), move[0].left,
      after.format_pair(), after.difference(), GoldenProduct(after.difference(), false).text,
      after.low);
}

// Plays Euclid's game from a starting pair for as long as every move is forced.
struct ForcedPlay {
  explicit ForcedPlay(Pair start) : end(start), line(start.format_pair()) {
    constexpr int kMostShown = 8;
    while (end.low != 0 && end.difference() < end.low) {
      end = {end.difference(), end.low};
      if (++moves <= kMostShown) line += " -> " + end.format_pair();
    }
    if (moves > kMostShown)
      line += (moves > kMostShown + 1 ? " -> ... -> " : " -> ") + end.format_pair();
  }

  // Returns a sentence that says which player ends up with a choice, or with no move.
  [[nodiscard]] std::string outcome() const {
    const std::string_view fate = end.low == 0 ? "no move" : "a choice";
    if (moves == 0) return str::format("At {}, the player to move has {}.", line, fate);
    return str::format(
        "From there play is forced: {}. That is {} move{}, so {} is left with {}.", line, moves,
        moves == 1 ? "" : "s",
        moves % 2 == 0 ? "the player who began it" : "the player who did not begin it", fate);
  }

  Pair end;
  std::string line;
  int moves = 0;
};

std::string euclid_choice(const SolvedPosition& solved, Pair pair) {
  const Pile rest = pair.high % pair.low;
  const Pair least(rest, pair.low);
  const std::string trial =
      str::format("Since {} = {} x {} + {}, the larger pile can go down to {}. {}", pair.high,
                  pair.high / pair.low, pair.low, rest, rest, ForcedPlay(least).outcome());
  if (solved.move[0].left == rest)
    return str::format("{} So {} is lost, and is the pair to hand over.", trial,
                       least.format_pair());
  return str::format(
      "{0} So {1} is won, and must not be handed over. Go down to {2} + {3} = {4} instead, from "
      "which the opponent's only move leads to {1}.",
      trial, least.format_pair(), rest, pair.low, solved.move[0].left);
}

}  // namespace

Derivation derive_wythoff(const SolvedPosition& solved) {
  const Pair pair = pair_after(solved, {});
  Derivation steps{
      "Multiply the difference of the piles by the golden ratio, 1.618..., and round down. The "
      "player to move loses exactly when that gives the smaller pile, as in (3, 5) and (4, 7)."};
  if (solved.game.misere())
    steps.method +=
        " The exception is when no pile is above 2: then the lost pairs are (0, 1) and (2, 2).";
  const GoldenProduct product(pair.difference(), false);
  steps.numbers =
      is_misere_exception(solved, pair)
          ? str::format("Here no pile is above 2, and the pair is {}.", pair.format_pair())
          : str::format("Here the difference is {} - {} = {}, and {}{}. The smaller pile is {}{}.",
                        pair.high, pair.low, pair.difference(), product.text,
                        pair.difference() == 0 ? "" : ", which rounds down to " + product.whole,
                        pair.low, solved.move.empty() ? " too" : ", not " + product.whole);
  if (!solved.move.empty()) steps.choice = wythoff_choice(solved);
  return steps;
}

Derivation derive_slack_wythoff(const SolvedPosition& solved, const family::SlackWythoff& rule) {
  const Uint128 step = Uint128{rule.slack} + 1;
  const Pile least = solved.game.misere() ? 1 : 0;
  const Pair pair = pair_after(solved, {});
  const Pile gap = pair.difference();
  std::vector<std::string> first;
  for (Uint128 each = least; first.size() < 4 && each < kLargestPile / 2; each += step) {
    const Pile low = rule.lost_pair(static_cast<Pile>(each)).value_or(0);
    first.push_back(Pair(low, low + static_cast<Pile>(each)).format_pair());
  }
  std::string lost_pair = "which no lost pair has";
  if (gap % step == least) {
    const std::optional<Pile> low = rule.lost_pair(gap);
    lost_pair = low ? "whose lost pair is " + Pair(*low, *low + gap).format_pair()
                    : "whose lost pair has larger piles";
  }
  Derivation steps{
      str::format("The lost pairs have the differences {}, {}, {} and so on, one pair for each. "
                  "The smaller pile of each is the least number that no earlier pair has. So they "
                  "begin with {}.",
                  least, step + least, 2 * step + least, english_list(first)),
      str::format("Here the difference is {} - {} = {}, {}.", pair.high, pair.low, gap, lost_pair)};
  const Move move = solved.move;
  if (move.empty()) return steps;
  const Pair after = pair_after(solved, move);
  const std::string target = after.difference() == gap
                                 ? "that pair"
                                 : str::format("{}, the lost pair with the difference {}",
                                               after.format_pair(), after.difference());
  steps.choice =
      move.size() == 1
          ? str::format("The size of {} already fits {}.", solved.names(1 - move[0].pile), target)
          : str::format(
                "The distances to {} are {} and {}, which are close enough to each other for one "
                "move.",
                after.difference() == gap ? target : target + ",", move[0].take(), move[1].take());
  return steps;
}

Derivation derive_euclid(const SolvedPosition& solved) {
  const Pair pair = pair_after(solved, {});
  const ForcedPlay forced(pair);
  Derivation steps{
      str::format(
          "While the larger pile is less than twice the smaller, the move is forced. The first "
          "player who has a choice wins, by leaving either the remainder of the larger pile or the "
          "position one forced move before that. If nobody gets a choice, whoever has no move {}.",
          solved.game.misere() ? "wins" : "loses"),
      forced.moves == 0
          ? str::format("Here {} is at least twice {}, so there is a choice.", pair.high, pair.low)
          : str::format("Here the pair is {}. {}", pair.format_pair(), forced.outcome())};
  if (!solved.move.empty() && pair.difference() == 0) steps.choice = "Either pile may be emptied.";
  if (!solved.move.empty() && forced.moves == 0) steps.choice = euclid_choice(solved, pair);
  return steps;
}

}  // namespace nimsum
