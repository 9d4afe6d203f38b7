#include "core/games/registry.h"

#include <array>
#include <cctype>

#include "core/base/decimal.h"
#include "core/base/format.h"

namespace nimsum {
namespace {

constexpr auto kEntries = std::to_array<GameEntry>({
    {"nim", "nim", "take any number from one pile", make_nim},
    {"moore:K", "moore:2", "take any numbers from 1 to K piles", make_moore},
    {"moore", "moore", "the same, with K read as each game's limit", make_moore},
    {"bash:M", "bash:3", "take 1 to M from one pile", make_bash},
    {"bash", "bash", "the same, with M read as each game's limit", make_bash},
    {"wythoff", "wythoff", "shrink either of two piles, or both alike", make_wythoff},
    {"wythoff:K", "wythoff:1", "the same, but the two takes may differ by K", make_slack_wythoff},
    {"euclid", "euclid", "two piles: take a multiple of one from the other", make_euclid},
    {"fibonacci", "fibonacci", "one pile: take at most twice the last take", make_fibonacci},
    {"fibonacci:K", "fibonacci:3", "the same, with K times the last take", make_fibonacci},
    {"sherlock", "sherlock", "as Nim, or shrink all piles alike", make_sherlock},
    {"staircase", "staircase", "shift any number one stair down", make_staircase},
    {"staircase:floor", "staircase:floor", "the same, with pile 1 as the floor", make_staircase},
    {"subtract:A,B,...", "subtract:1,3,4", "take one of these amounts from one pile",
     make_subtract},
    {"subtract:A..B", "subtract:2..4", "take from A to B; a set may have such ranges",
     make_subtract},
    {"subtract:squares", "subtract:squares", "take a square number from one pile", make_subtract},
    {"subtract:primes", "subtract:primes", "take a prime from one pile", make_subtract},
    {"subtract:fibonacci", "subtract:fibonacci", "take a Fibonacci number from one pile",
     make_subtract},
    {"subtract:powers:B", "subtract:powers:2", "take 1, B, B^2, ... from one pile", make_subtract},
    {"subtract", "subtract", "take a member of the set read with each game", make_subtract},
    {"octal:CODE", "octal:0.6", "the take-and-split game with that octal code", make_octal},
    {"kayles", "kayles", "octal:0.77: take 1 or 2 neighbours from a row", make_kayles},
    {"dawson-chess", "dawson-chess", "octal:0.137: take one and its neighbours", make_dawson_chess},
    {"dawson-kayles", "dawson-kayles", "octal:0.07: take 2 neighbours", make_dawson_kayles},
    {"grundy", "grundy", "divide a pile unevenly", make_grundy},
    {"lasker", "lasker", "as Nim, or divide a pile", make_lasker},
});

}  // namespace

std::string_view family_of(std::string_view spec) {
  return spec.substr(0, spec.find_first_of(":+"));
}

// A + before a digit is the sign of a number, as in bash:1e+3.
std::vector<std::string_view> terms_of(std::string_view spec) {
  std::vector<std::string_view> terms;
  for (std::size_t start = 0, at = 0; at <= spec.size(); ++at) {
    const bool joins = at + 1 < spec.size() && spec[at] == '+' &&
                       std::isdigit(static_cast<unsigned char>(spec[at + 1])) == 0 &&
                       spec[at + 1] != '.';
    if (!joins && at < spec.size()) continue;
    std::string_view& term = terms.emplace_back(spec.substr(start, at - start));
    while (term.starts_with(' ')) term.remove_prefix(1);
    while (term.ends_with(' ')) term.remove_suffix(1);
    start = at + 1;
  }
  return terms;
}

std::span<const GameEntry> game_entries() { return kEntries; }

GamePointer make_game(std::string_view spec, Play play, const SolverOptions& solver_options) {
  if (const std::vector<std::string_view> terms = terms_of(spec); terms.size() > 1) {
    if (play == Play::misere)
      throw GameError("a sum of unlike games is solved only in normal play");
    std::vector<GamePointer> games;
    try {
      for (const std::string_view term : terms)
        games.push_back(make_game(term, play, solver_options));
    } catch (const GameError& error) {
      throw GameError(str::format("term {}: {}", games.size() + 1, error.what()));
    }
    return make_sum(games);
  }
  const std::string_view family = spec.substr(0, spec.find(':'));
  GameRequest request{std::nullopt, play, solver_options};
  if (family != spec) request.argument = spec.substr(family.size() + 1);
  std::string_view near;
  for (const GameEntry& entry : kEntries) {
    if (family_of(entry.usage) != family) continue;
    if ((entry.usage != family) == request.argument.has_value()) return entry.make(request);
    near = entry.usage;
  }
  if (!near.empty()) throw GameError(str::format("this game is written {}", near));
  throw GameError("no such game; `nimsum games` lists them");
}

Pile parse_rule_number(std::string_view text, std::string_view what) {
  const std::optional<Decimal> number = parse_decimal(text);
  const bool may_be_thousands =
      text.find('.') != std::string_view::npos && number && number->reaches_units;
  if (!number || may_be_thousands || number->negative || !number->whole ||
      number->magnitude.value_or(0) == 0) {
    throw GameError(str::format("{} must be a whole number from 1 to 2^64-1", what));
  }
  return *number->magnitude;
}

}  // namespace nimsum
