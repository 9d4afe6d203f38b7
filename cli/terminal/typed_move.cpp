#include "cli/terminal/typed_move.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/escape.h"
#include "io/base/number.h"
#include "io/base/regex.h"

namespace nimsum {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";

TypedMove not_read(std::string_view cause) {
  return {.rejection = str::format("I cannot read that{}. Type 'help' for examples.", cause)};
}

// Reads a line of only numbers as the pile sizes after the move, and returns nullopt for any other
// line. In a model's reply, "2 3" could also mean "take 3 from pile 2", but a player at the
// terminal is told which meaning applies.
std::optional<Claim> read_as_piles(std::string_view line) {
  Claim claim;
  for (const std::string_view word : split_words(line, " \t,;[]()")) {
    const std::optional<Pile> size = read_digits(word);
    if (!size) return std::nullopt;
    claim.move.after.given = true;
    claim.move.after.numbers.push_back(*size);
  }
  return claim;
}

// Rewrites "shift 2 from pile 3 to pile 2" as "take 2 from pile 3", if the target is the next stair
// down. Any other line is returned unchanged.
std::string with_shift_as_take(std::string_view line) {
  static const Regex shift(
      R"((?:i )?(?:shift|move) (.+) from (?:pile |stair )?(\d+) (?:down )?to (?:pile |stair )?(\d+)\.?)",
      false);
  Regex::Match match;
  if (!shift.matches_whole(line, match) ||
      read_digits(match[2]) != read_digits(match[3]).value_or(0) + 1)
    return std::string(line);
  return str::format("take {} from pile {}", match[1], match[2]);
}

// In "take 2 from 3", the 3 may be a pile's number or its size. If it can only be the number, this
// inserts the word "pile". Returns nullopt if the two readings could mean different piles.
std::optional<std::string> with_pile_named(const std::string& line, std::span<const Pile> piles) {
  static const Regex bare_pile(R"(((?:\w+ ){1,4}from )#?(\d+)\.?)", false);
  static const Regex named_pile(R"(.*\b(?:pile|heap|row|stack)\b.*)", false);
  Regex::Match match;
  if (named_pile.matches_whole(line, match) || !bare_pile.matches_whole(line, match)) return line;
  const Pile number = read_digits(match[2]).value_or(0);
  if (number == 0 || number > piles.size()) return line;
  if (std::ranges::count(piles, number) > (piles[number - 1] == number ? 1 : 0))
    return std::nullopt;
  return str::format("{}pile {}", match[1], number);
}

// Returns whether the line has words, such as "split" or a trailing "and ...", that suggest more
// than a take from one pile.
bool says_more_than_a_take(std::string_view line) {
  static const Regex goes_on(R"(.*(?:(?:\band\b|[+&])\D*|\b(?:split|divide|other)\b.*))", false);
  Regex::Match match;
  return goes_on.matches_whole(line, match);
}

}  // namespace

Claim TypedMoveReader::read_words(std::string_view line) {
  Claim claim;
  replies_.read_text(line, question_for(batch_, batch_.segments()[0], 0, ""), claim);
  return claim;
}

std::optional<std::string> TypedMoveReader::unused_number(std::string_view line,
                                                          const Claim& claim) {
  for (std::size_t begin = line.find_first_of(kDecimalDigits); begin != std::string_view::npos;) {
    const std::size_t end = std::min(line.find_first_not_of(kDecimalDigits, begin), line.size());
    const std::string_view digits = line.substr(begin, end - begin);
    const std::string other = std::to_string(read_digits(digits).value_or(0) + 1);
    const Claim changed = read_words(std::string(line).replace(begin, digits.size(), other));
    if (changed.unreadable.empty() && changed.move.parts == claim.move.parts &&
        changed.move.after.numbers == claim.move.after.numbers)
      return std::string(digits);
    begin = line.find_first_of(kDecimalDigits, end);
  }
  return std::nullopt;
}

TypedMove TypedMoveReader::read(const GamePointer& game, const Position& position,
                                std::string_view line) {
  constexpr std::size_t kLongestInWords = 1000;
  Extras extras;
  if (position.limit != 0) extras.limit = position.limit;
  if (!position.set.empty()) extras.set = position.set;
  batch_.clear();
  batch_.store(game, position.piles, extras, 0);
  moves_.set_game(*game, position);

  const std::optional<Claim> piles = read_as_piles(line);
  if (!piles && line.size() > kLongestInWords)
    return not_read(": it is too long, so type the piles after the move");
  if (without_controls(line, "\t") != line) return not_read(": it holds a key such as an arrow");
  const std::optional<std::string> text = with_pile_named(
      game->rules().shifts ? with_shift_as_take(line) : std::string(line), position.piles);
  if (!text)
    return not_read(
        ": the last number could be a pile or a size, so write 'pile' before a pile's number");
  const Claim claim = piles ? *piles : read_words(*text);
  if (!claim.unreadable.empty() || claim.move.empty() || !claim.other_moves.empty() ||
      !moves_.is_playable(claim.move))
    return not_read(" as one move on these piles");
  if (const auto unused = piles ? std::nullopt : unused_number(*text, claim))
    return not_read(str::format(": I do not see what the {} stands for", *unused));

  TypedMove move;
  std::string error = moves_.play(claim.move, move.parts);
  if (error.empty()) error = moves_.why_misdescribed(claim.move, move.parts);
  if (!error.empty())
    return {.rejection = str::format("You cannot play that: {}.{}", error,
                                     piles ? " Numbers alone are the piles after the move." : "")};
  const bool is_take = move.parts.size() == 1 && move.parts[0].is_simple();
  return is_take && says_more_than_a_take(*text)
             ? not_read(": it seems to be more than a take from one pile")
             : move;
}

}  // namespace nimsum
