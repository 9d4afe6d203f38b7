#include "core/explain/derivation.h"

#include "core/base/overloaded.h"

namespace nimsum {
namespace {

// Builds the derivation for a method with no steps to show: a search, or a script's formula.
// `asked` is the noun for that method.
Derivation derive_by_asking(const SolvedPosition& solved, std::string_view method,
                            std::string_view asked) {
  return {
      std::string(method),
      str::format("The {} finds that it is {}.", asked, solved.wins ? "won" : "lost"),
      !solved.move.empty()
          ? str::format(
                "The moves are tried in turn, until the {} finds that one leaves a lost position.",
                asked)
          : ""};
}

Derivation derive_by_search(const SolvedPosition& solved) {
  return derive_by_asking(
      solved,
      "No simple formula covers this position, so a computer searches the positions that it leads "
      "to. A position is won if some move leaves a lost one.",
      "search");
}

Derivation derive_sherlock(const SolvedPosition& solved, family::Sherlock rule) {
  if (rule.needs_search) return derive_by_search(solved);
  const bool pair = solved.position.piles.size() == 2;
  Derivation steps = pair ? derive_wythoff(solved) : derive_nim(solved);
  steps.method.insert(0, pair ? "With two piles, this is Wythoff's game. "
                              : "With an odd number of piles, or with an empty one, the verdict "
                                "is that of Nim, and Nim's move wins. ");
  return steps;
}

}  // namespace

Derivation derive(const SolvedPosition& solved) {
  const Position& position = solved.position;
  const Description description = solved.game.describe(position);
  return std::visit(
      Overloaded{
          [&](family::Nim) { return derive_nim(solved); },
          [&](family::Staircase stairs) { return derive_staircase(solved, stairs); },
          [&](family::Sum sum) { return derive_sum(solved, sum); },
          [&](family::Wythoff) { return derive_wythoff(solved); },
          [&](const family::SlackWythoff& rule) { return derive_slack_wythoff(solved, rule); },
          [&](family::Euclid) { return derive_euclid(solved); },
          [&](family::Moore rule) { return derive_moore(solved, rule); },
          [&](const family::Fibonacci& rule) { return derive_fibonacci(solved, rule); },
          [&](family::Sherlock rule) { return derive_sherlock(solved, rule); },
          [&](const family::Tabulated& rule) {
            if (rule.heaps->needs_search(position.piles)) return derive_by_search(solved);
            return rule.heaps->has_lone_heap(position.piles)
                       ? derive_lone_heap(solved, *rule.heaps)
                       : derive_heap_values(solved, description);
          },
          [&](const family::Scripted& script) {
            if (description.heap_value) return derive_heap_values(solved, description);
            return script.by_formula
                       ? derive_by_asking(solved, "The script's formula decides this position.",
                                          "formula")
                       : derive_by_search(solved);
          },
          [&](const auto& /*formula_for_heaps*/) {
            return derive_heap_values(solved, description);
          },
      },
      description.family);
}

std::string piles_of(const Term& term, PileNames names) {
  const std::array<Pile, 2> piles{term.first, Pile{term.first} + 1};
  return names(std::span(piles).first(term.count));
}

}  // namespace nimsum
