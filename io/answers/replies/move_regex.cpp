#include "io/answers/replies/move_regex.h"

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/output/cursor.h"

namespace nimsum {
namespace {

bool read_position(std::string_view text, StatedList& after) {
  after.clear();
  for (const std::string_view word : split_words(text, " \t\r\n,;()[]")) {
    const std::optional<StatedNumber> size = lone_number(word);
    if (!size && word != "and") return false;
    if (size) after.numbers.push_back(*size);
  }
  return after.given = !after.numbers.empty();
}

std::optional<StatedNumber> StatedPart::*value_named(std::string_view name) {
  return name == "pile"   ? &StatedPart::pile
         : name == "take" ? &StatedPart::take
         : name == "size" ? &StatedPart::size
         : name == "left" ? &StatedPart::left
                          : nullptr;
}

}  // namespace

Regex compile_move_regex(std::string_view pattern, bool case_sensitive) {
  Regex regex(pattern, case_sensitive);
  bool has_amount = false;
  for (const auto& [name, number] : regex.groups()) {
    if (name != "after" && value_named(name) == nullptr)
      throw Error(
          str::format("the group {} is not among pile, take, size, left and after", quote(name)));
    has_amount = has_amount || (name != "pile" && name != "size");
  }
  if (!has_amount)
    throw Error("the pattern needs a group take, left or after, as in (?P<take>\\d+)");
  return regex;
}

bool add_matched_move(const Regex& regex, const Regex::Match& match, const Question& question,
                      unsigned index_base, StatedMove& move) {
  StatedPart part;
  for (const auto& [name, number] : regex.groups()) {
    const std::string_view text = match[number];
    if (text.empty()) continue;
    const bool good = name == "after" ? read_position(text, move.after)
                                      : (part.*value_named(name) = lone_number(text)).has_value();
    if (!good) return false;
  }
  if (part.empty()) return move.after.given;
  // A move with more parts than there are piles is already illegal, so stop storing them.
  if (move.parts.size() > question.piles()) return true;
  if (part.pile || part.size || !part.take || !question.game->rules().all_piles_alike) {
    move.parts.push_back(part);
    return true;
  }
  for (std::size_t pile = 0; pile < question.piles(); ++pile)
    move.parts.emplace_back(part).pile = pile + index_base;
  return true;
}

}  // namespace nimsum
