#include "io/formats/records/rule_names.h"

#include <algorithm>
#include <array>

#include "io/base/ascii.h"

namespace nimsum {

std::optional<Field> rule_field_like(std::string_view name) {
  constexpr auto kOtherNames = std::to_array<std::pair<Field, std::string_view>>({
      {Field::game,
       "gametype gamename gamerule gamerules gamevariant gamekind rule ruleset variant"},
      {Field::misere, "lastloses lastmoveloses laststoneloses"},
      {Field::limit, "maxtake maxremove maxremoval maxpick takelimit movelimit maxperturn"},
      {Field::set, "subtractionset subtractset takeset moveset allowedtakes allowedmoves"},
  });
  std::string letters = lowered(name.substr(0, 64));
  std::erase_if(letters, [](char c) { return !is_letter(c) && is_ascii(c); });
  if (letters.find("misere") != std::string::npos ||
      letters.find("mis\u00E8re") != std::string::npos)
    return Field::misere;
  for (const auto& [field, names] : kOtherNames) {
    if (std::ranges::count(split_words(names, " "), letters) > 0) return field;
  }
  return std::nullopt;
}

}  // namespace nimsum
