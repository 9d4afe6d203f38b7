#include <algorithm>
#include <array>
#include <span>

#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr auto kSpacing = std::to_array<std::string_view>(
    {",", ";", ":", ">", " ", "quad", "qquad", "enspace", "thinspace", "space"});
constexpr auto kWithoutWidth = std::to_array<std::string_view>(
    {"!", "left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr", "displaystyle",
     "textstyle", "large", "Large", "bf", "rm", "it", "tt", "sf"});
constexpr auto kFonts = std::to_array<std::string_view>(
    {"text", "textbf", "textit", "textrm", "texttt", "textsf", "textsc", "textnormal", "emph",
     "mbox", "mathbf", "mathit", "mathrm", "mathtt", "mathsf", "mathbb", "boldsymbol", "bm",
     "operatorname"});

// Returns the LaTeX command name that starts the text: a run of letters, or else one character.
std::string_view command_name(std::string_view text) {
  const auto letters =
      static_cast<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin());
  return text.substr(0, std::max<std::size_t>(letters, 1));
}

bool is_among(std::span<const std::string_view> names, std::string_view name) {
  return !name.empty() && std::ranges::count(names, name) > 0;
}

// Whether `token` is LaTeX for a space. A ~ counts only inside a list of numbers. The \, in 9\,500
// does not count, since it groups digits.
bool is_space(std::string_view before, std::string_view token, std::string_view after) {
  const char last = before.empty() ? ' ' : before.back();
  const auto digits = std::ranges::find_if_not(after.substr(0, 4), is_digit) - after.begin();
  if (token == "~") return digits > 0 && (last == ',' || is_digit(last));
  return is_among(kSpacing, token.substr(1)) && !(token == "\\," && is_digit(last) && digits == 3);
}

}  // namespace

std::string without_typesetting(std::string_view text) {
  std::string stripped;
  std::vector<bool> open_groups;  // true for the argument of a font command
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view name = text[at] == '\\' ? command_name(text.substr(at + 1)) : "";
    const std::string_view token = text.substr(at, 1 + name.size());
    at += token.size();
    const bool is_font = is_among(kFonts, name) && trimmed(text.substr(at, 2)).starts_with('{');
    if (is_font) at = text.find('{', at) + 1;
    const bool opens_font = is_font || (token == "{" && text.substr(at).starts_with("\\bf "));
    const bool closes_font = token == "}" && !open_groups.empty() && open_groups.back();
    if (opens_font || token == "{") open_groups.push_back(opens_font);
    if (token == "}" && !open_groups.empty()) open_groups.pop_back();
    if (opens_font || closes_font || is_among(kWithoutWidth, name)) continue;
    stripped += is_space(stripped, token, text.substr(at)) ? " " : token;
  }
  return open_groups.empty() || !open_groups.back() ? stripped : std::string(text);
}

}  // namespace nimsum
