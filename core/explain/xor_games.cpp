// Explains the games that reduce to Nim, played on either the sizes of the piles or their values.
#include <algorithm>

#include "core/explain/derivation.h"
#include "core/explain/valuation.h"

namespace nimsum {
namespace {

// Identifies the size or value that the winning move changes.
struct Change {
  std::size_t index;
  std::string owner;          // what the number belongs to, such as "pile 3"
  bool leaves_large = false;  // the move splits off a piece whose value is above 1
  std::string why_it_can_rise = "That is a higher value, but here a move reaches it.";
};

// Writes the parts of a Derivation for Nim played on `numbers`. `noun` is what the text calls one
// of them: "size" or "value".
class XorSteps {
 public:
  XorSteps(const Game& game, std::string_view noun, std::span<const Uint128> numbers)
      : noun_(noun),
        numbers_(numbers),
        misere_(game.misere()),
        alone_(numbers.size() == 1 && !game.rules().splits) {
    for (const Uint128 number : numbers) {
      sum_ ^= number;
      large_ += number > 1 ? 1 : 0;
      ones_ += number == 1 ? 1 : 0;
    }
  }

  // Describes the XOR method, or the simpler rule that applies when there is only one number.
  [[nodiscard]] std::string method() const {
    if (alone_)
      return str::format(
          "When there is just one {0}, the player to move loses exactly when that {0} is {1}.",
          noun_, misere_ ? 1 : 0);
    std::string text =
        joined({"Write the ", noun_,
                "s in binary and take their XOR, which has a 1 in each column that holds an odd "
                "number of 1s. The player to move loses exactly when the XOR is 0."});
    if (misere_)
      text += str::format(
          " The exception is when no {0} is above 1: then that player loses exactly when an odd "
          "number of the {0}s are 1.",
          noun_);
    return text;
  }

  [[nodiscard]] std::string numbers() const {
    if (alone_) return {};
    if (misere_ && large_ == 0)
      return str::format("No {} is above 1, and {}, which is an {} number.", noun_,
                         ones_in_words("of them"), ones_ % 2 == 0 ? "even" : "odd");
    const std::string rule =
        misere_ ? joined({"A ", noun_, " is above 1, so the XOR decides. "}) : "";
    if (large_ == 0 && numbers_.size() > 1)
      return str::format("No {} is above 1, and {}, so the XOR is {}.", noun_,
                         ones_in_words("of them"), sum_);
    if (numbers_.size() == 1)
      return rule + str::format("The XOR of one {} is that {} itself, {}.", noun_, noun_, sum_);
    return joined({rule, "In binary, the ", noun_, "s are ", each_in_binary(numbers_),
                   ". Their XOR is ", in_binary(sum_, numbers_), ", which is ", in_decimal(sum_),
                   "."});
  }

  [[nodiscard]] std::string choice(const Change& change) const {
    const Uint128 now = numbers_[change.index];
    if (alone_)
      return str::format("The move must make the {} {}.{}", noun_, misere_ ? 1 : 0,
                         misere_ && now == 0 ? " " + change.why_it_can_rise : "");
    if (misere_ && !change.leaves_large && large_ == (now > 1 ? 1U : 0U))
      return misere_ending(change);
    if (numbers_.size() == 1) return "The move must leave the XOR 0.";
    const std::string target =
        joined({in_decimal(now), " XOR ", in_decimal(sum_), " = ", in_decimal(now ^ sum_)});
    if ((now ^ sum_) > now)
      return str::format("To make the XOR 0, the {} of {} can become {}. {}", noun_, change.owner,
                         target, change.why_it_can_rise);
    return joined({"To make the XOR 0, choose ", change.owner, ", since its ", noun_,
                   " has a 1 in the column of the XOR's highest 1. That ", noun_,
                   " must go down to ", target, "."});
  }

 private:
  [[nodiscard]] std::string misere_ending(const Change& change) const {
    const Uint128 now = numbers_[change.index];
    if (now <= 1)
      return str::format("To make that number odd, the {} of {} can go from {} to {}.{}", noun_,
                         change.owner, now, 1 - now, now == 0 ? " " + change.why_it_can_rise : "");
    return str::format(
        "Only {1} has a {0} above 1, so a move on it can bring about the exception. Since {2}, "
        "this {0} must become {3} to leave an odd number of 1s.",
        noun_, change.owner, ones_in_words(joined({"of the other ", noun_, "s"})), 1 - ones_ % 2);
  }

  // Returns a phrase such as "2 of them are equal to 1".
  [[nodiscard]] std::string ones_in_words(std::string_view among) const {
    return str::format("{} {} {} equal to 1", ones_, among, ones_ == 1 ? "is" : "are");
  }

  std::string_view noun_;
  std::span<const Uint128> numbers_;
  bool misere_;
  bool alone_;
  Uint128 sum_ = 0;
  std::size_t large_ = 0;
  std::size_t ones_ = 0;
};

std::string worth_in_words(Pile size, Uint128 value, const Valuation& valuation) {
  return joined({"pile of ", in_decimal(size), " is worth ", in_decimal(value),
                 valuation.parenthetical(size)});
}

// Returns a sentence that computes the value of what the move leaves of its pile.
std::string rest_in_words(const Part& part, const Description& description,
                          const Valuation& valuation) {
  const Uint128 left = description.heap_value(part.left);
  if (part.split == 0) return joined({"A ", worth_in_words(part.left, left, valuation), "."});
  const Uint128 other = description.heap_value(part.split);
  return str::format("A {} and a {}, so together they are worth {} XOR {} = {}.",
                     worth_in_words(part.left, left, valuation),
                     worth_in_words(part.split, other, valuation), left, other, left ^ other);
}

}  // namespace

Derivation derive_nim(const SolvedPosition& solved) {
  const std::span<const Pile> piles = solved.position.piles;
  const std::vector<Uint128> sizes(piles.begin(), piles.end());
  const XorSteps steps(solved.game, "size", sizes);
  const Move move = solved.move;
  return {steps.method(),
          piles.size() == 1 ? str::format("Here the size is {}.", piles[0]) : steps.numbers(),
          move.empty()
              ? ""
              : steps.choice({.index = move[0].pile, .owner = solved.names(move[0].pile)})};
}

Derivation derive_staircase(const SolvedPosition& solved, family::Staircase stairs) {
  const std::span<const Pile> piles = solved.position.piles;
  std::vector<Uint128> sizes;
  for (std::size_t i = stairs.lowest; i < piles.size(); i += 2) sizes.push_back(piles[i]);
  const XorSteps steps(solved.game, "size", sizes);
  const Pile first = stairs.lowest + solved.names.first;
  Derivation derivation{
      str::format("Only the sizes of piles {} and so on count, since stones that arrive on one of "
                  "those can be moved down again by the other player. {}",
                  english_number_list(std::array{first, first + 2, first + 4}, ", "),
                  steps.method()),
      sentences({str::format("Here {} {}.", sizes.size() == 1 ? "that size is" : "those sizes are",
                             english_number_list(sizes)),
                 steps.numbers()})};
  if (solved.move.empty()) return derivation;
  const std::size_t from = solved.move[0].pile;
  const std::size_t index = (from - stairs.lowest) / 2;
  derivation.choice =
      steps.choice({.index = index,
                    .owner = solved.names(stairs.lowest + 2 * index),
                    .why_it_can_rise =
                        str::format("The stones for that can come from {}.", solved.names(from))});
  return derivation;
}

Derivation derive_heap_values(const SolvedPosition& solved, const Description& description) {
  const std::span<const Pile> piles = solved.position.piles;
  const Valuation valuation = valuation_of(description, piles);
  std::vector<Uint128> values;
  std::vector<std::string> items;
  for (const Pile size : piles)
    items.push_back(
        "a " + worth_in_words(size, values.emplace_back(description.heap_value(size)), valuation));
  const XorSteps steps(solved.game, "value", values);
  Derivation derivation{
      sentences(
          {valuation.needs_definition ? joined({"Each pile has a ", kGrundyValueDefinition}) : "",
           valuation.method, steps.method()}),
      sentences({valuation.period, joined({"Here ", english_list(items), "."}), steps.numbers()})};
  if (solved.move.empty()) return derivation;

  const Part& part = solved.move[0];
  // Do not evaluate the pieces of a script's move: its formula may not apply to them, and the move
  // may change several piles.
  if (solved.game.capabilities().scripted) {
    derivation.choice = solved.move.size() > 1
                            ? "The script lists a move that makes the XOR 0."
                            : steps.choice({.index = part.pile, .owner = solved.names(part.pile)}) +
                                  " The script lists a move that does so.";
    return derivation;
  }
  const bool leaves_large = part.split != 0 && std::max(description.heap_value(part.left),
                                                        description.heap_value(part.split)) > 1;
  derivation.choice = sentences(
      {steps.choice(
           {.index = part.pile, .owner = solved.names(part.pile), .leaves_large = leaves_large}),
       rest_in_words(part, description, valuation)});
  return derivation;
}

Derivation derive_sum(const SolvedPosition& solved, family::Sum sum) {
  std::string methods = joined({"Each game has a ", kGrundyValueDefinition});
  std::vector<Uint128> values;
  std::vector<std::string> items;
  std::optional<Change> change;
  std::string rest;
  for (const Term& term : sum.terms) {
    const Position own = term.in(solved.position);
    const Description description = term.game->describe(own);
    const Valuation valuation = valuation_of(description, own.piles);
    const std::string game = "the game of " + piles_of(term, solved.names);
    methods = sentences(
        {methods,
         joined({"The game of ", piles_of(term, solved.names), " is ", term.game->name(), "."}),
         valuation.method, valuation.period});
    const Move move = solved.move;
    if (!move.empty() && move[0].pile >= term.first && move[0].pile < term.first + term.count) {
      change = {values.size(), game};
      rest = description.heap_value ? rest_in_words(move[0], description, valuation)
                                    : "Its moves are tried in turn, until one leaves that value.";
    }
    items.push_back(str::format("{} is worth {}{}", game,
                                values.emplace_back(term.game->grundy(own)),
                                valuation.parenthetical(own.piles[0])));
  }
  const XorSteps steps(solved.game, "value", values);
  return {sentences({methods, steps.method()}),
          str::format("Here {}. {}", english_list(items), steps.numbers()),
          change ? sentences({steps.choice(*change), rest}) : ""};
}

}  // namespace nimsum
