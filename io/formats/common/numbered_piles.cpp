#include "io/formats/common/numbered_piles.h"

#include <map>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

constexpr std::string_view kPileStem = "pile";

std::string renumbered(std::string_view name, Pile number) {
  const std::size_t digits = name.find_first_of("0123456789");
  const std::size_t width = name[digits] == '0' ? name.size() - digits : 1;
  return str::format("{}{:0{}}", name.substr(0, digits), number, width);
}

}  // namespace

std::optional<Pile> pile_number(std::string_view name) {
  if (!equal_ignoring_case(name.substr(0, 4), kPileStem)) return std::nullopt;
  name.remove_prefix(name.size() > 5 && (name[4] == ' ' || name[4] == '_') ? 5 : 4);
  return name.empty() ? 0 : read_digits(name);
}

std::optional<std::string> missing_pile(std::span<const std::string> names) {
  std::map<Pile, std::string_view> by_number;
  for (const std::string& name : names) {
    if (const std::optional<Pile> number = pile_number(name)) by_number.emplace(*number, name);
  }
  // Spreadsheets rename duplicate headings to pile, pile2, pile3, so `pile` counts as pile 1.
  if (const auto zero = by_number.extract(0); zero && zero.mapped().size() == kPileStem.size())
    by_number.emplace(1, zero.mapped());
  Pile expected = 1;
  for (const auto& [number, name] : by_number) {
    if (number != expected) return renumbered(name, expected);
    ++expected;
  }
  return std::nullopt;
}

}  // namespace nimsum
