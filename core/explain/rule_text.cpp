// Describes each rule in English, for prompts and for interactive play.
#include <array>

#include "core/base/overloaded.h"
#include "core/explain/derivation.h"
#include "core/explain/explanation.h"

namespace nimsum {
namespace {

constexpr std::string_view kNoMoves = "No move is ever possible.";

std::string on_each_turn(std::string_view action) {
  return joined({"On each turn, a player ", action, "."});
}

std::string as_in_nim_or(std::string_view action) {
  return on_each_turn(joined({"either takes one or more stones from a single pile, or ", action}));
}

std::string taking(std::string_view amounts) {
  return on_each_turn(joined({"takes stones from a single pile. Their number must be ", amounts}));
}

std::string taking_one_of(std::span<const Take> takes) {
  std::vector<std::string> amounts;
  for (const Take& take : takes) {
    amounts.push_back(take.more > 1 ? str::format("from {} to {}", take.amount, take.last())
                                    : std::to_string(take.amount));
    if (take.more == 1) amounts.push_back(std::to_string(take.last()));
  }
  return taking(english_list(amounts, " or "));
}

std::string octal_rule_in_words(const HeapRule& rule) {
  constexpr std::array<std::string_view, 8> kLeaving{
      "",
      ", if that is the whole pile",
      ", if some stones stay",
      "",
      " and split the rest into two piles that are not empty",
      ", and either leave nothing or split the rest into two piles that are not empty",
      ", if some stones stay, and then perhaps split the rest into two piles",
      ", and then perhaps split the rest into two piles"};
  std::string moves;
  for (const Take& take : rule.takes) {
    const int digit =
        (take.leaves_none ? 1 : 0) + (take.leaves_one ? 2 : 0) + (take.leaves_two ? 4 : 0);
    if (!moves.empty()) moves += "; or ";
    moves += take.amount == 0 ? "split it into two piles that are not empty"
                              : str::format("take {}{}", stones(take.amount), kLeaving.at(digit));
  }
  return on_each_turn("chooses one pile, and may: " + moves);
}

std::string heap_rule_in_words(const Game& game, const HeapRule& rule) {
  if (rule.series == Series::squares) return taking("a square: 1, 4, 9, 16 and so on");
  if (rule.series == Series::primes) return taking("a prime: 2, 3, 5, 7 and so on");
  if (game.name() == "subtract:fibonacci")
    return taking("a Fibonacci number: 1, 2, 3, 5, 8 and so on");
  if (rule.takes.empty()) return std::string(kNoMoves);
  if (rule.unequal_splits)
    return on_each_turn(
        "splits one pile into two piles of different sizes, neither of them empty. No stones are "
        "taken");
  return rule.only_subtracts() ? taking_one_of(rule.takes) : octal_rule_in_words(rule);
}

std::string fibonacci_rule_in_words(const family::Fibonacci& rule) {
  return str::format(
      "On this turn, the player takes at least 1 stone and at most {}. After that, each player "
      "takes at least 1 and at most {} as many as the other has just taken.",
      rule.limit,
      rule.factor == 1   ? "just"
      : rule.factor == 2 ? "twice"
                         : str::format("{} times", rule.factor));
}

std::string staircase_in_words(family::Staircase stairs) {
  return sentences(
      {"The piles lie on a staircase, with the first at the bottom.",
       on_each_turn("moves one or more stones from a single pile to the pile just before it"),
       stairs.lowest == 0 ? "Stones moved from the first pile leave the game."
                          : "The first pile is the floor, and its stones cannot be moved."});
}

std::string terms_in_words(family::Sum sum, const Position& position) {
  std::string text = "The piles belong to separate games, and a turn is taken in just one of them.";
  for (const Term& term : sum.terms)
    text += str::format(" The game of {}: {}", piles_of(term, {}),
                        rule_in_words(*term.game, term.in(position)));
  return text;
}

}  // namespace

std::string rule_in_words(const Game& game, const Position& position) {
  return std::visit(
      Overloaded{
          [](family::Nim) { return on_each_turn("takes one or more stones from a single pile"); },
          [](family::Lasker) {
            return as_in_nim_or("splits one pile into two piles that are not empty");
          },
          [](family::Wythoff) { return as_in_nim_or("takes the same number from both piles"); },
          [](const family::SlackWythoff& rule) {
            return as_in_nim_or(
                str::format("takes from both piles amounts that differ by at most {}", rule.slack));
          },
          [](family::Sherlock) {
            return as_in_nim_or(
                "takes the same number from every pile, which is possible only while none is "
                "empty");
          },
          [](family::Euclid) {
            return on_each_turn(
                "takes from one pile a positive multiple of the other pile's size. No move is "
                "possible once a pile is empty");
          },
          [](family::Moore rule) {
            return on_each_turn(
                str::format("chooses at least 1 and at most {} of the piles, and takes one or more "
                            "stones from each of those. The amounts may differ",
                            rule.most_piles));
          },
          [](family::Bash rule) {
            return on_each_turn(str::format("takes at least 1 and at most {} from a single pile",
                                            stones(rule.most)));
          },
          [](family::TakeRange rule) {
            const Take amounts{.amount = rule.least, .more = rule.most - rule.least};
            return taking_one_of({&amounts, 1});
          },
          [](family::Powers rule) {
            return taking(str::format("a power of {0}: 1, {0}, {1} and so on", rule.base,
                                      Uint128{rule.base} * rule.base));
          },
          [&](const family::Tabulated& rule) {
            return heap_rule_in_words(game, rule.heaps->rule());
          },
          [](family::Staircase stairs) { return staircase_in_words(stairs); },
          [](const family::Fibonacci& rule) { return fibonacci_rule_in_words(rule); },
          [&](family::Sum sum) { return terms_in_words(sum, position); },
          [](const family::Scripted&) -> std::string { throw GameError(std::string(kNoWords)); },
      },
      game.describe(position).family);
}

}  // namespace nimsum
