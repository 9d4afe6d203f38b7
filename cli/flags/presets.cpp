#include "cli/flags/presets.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

std::string shell_word(std::string_view text) {
  const bool needs_no_quotes = std::all_of(text.begin(), text.end(), [](char c) {
    return is_word_char(c) || c == ':' || c == ',' || c == '-';
  });
  return needs_no_quotes ? std::string(text) : str::format("'{}'", text);
}

// Adds the presets that are Lua scripts. A script's first line is a comment that names its problem.
std::vector<Preset> with_scripts(std::vector<Preset> all) {
  const std::initializer_list<std::pair<std::string_view, std::string_view>> scripts{
#include "preset_scripts.inc"
  };
  for (const auto& [name, text] : scripts)
    all.push_back({.name = name, .problem = text.substr(3, text.find('\n') - 3), .script = text});
  return all;
}

}  // namespace

std::string Preset::as_script() const {
  if (!script.empty()) return std::string(script);
  Bytes words;
  for (const auto& [flag, value] : flags) {
    append(words, str::format("{}\"{}\"", words.empty() ? "" : ", ", name_of(flag)));
    if (value.empty()) continue;
    append(words, ", ");
    append_json_string(words, value);  // JSON's escapes are valid in Lua too
  }
  return str::format("-- {}\nnimsum.flags = {{{}}}\n", problem, view(words));
}

const Preset* find_preset(std::string_view name) {
  const auto found = std::ranges::find_if(
      presets(), [name](const Preset& preset) { return equal_ignoring_case(preset.name, name); });
  return found == presets().end() ? nullptr : &*found;
}

std::string Preset::as_typed() const {
  if (!script.empty()) return str::format("a script; `nimsum judges {}` prints it", name);
  std::string words;
  for (const auto& [flag, value] : flags) {
    words.append(words.empty() ? "" : " ").append(name_of(flag));
    if (!value.empty()) words.append(" ").append(shell_word(value));
  }
  return words;
}

const std::vector<Preset>& presets() {
  using enum Flag;
  // clang-format off
  static const std::vector<Preset> table = with_scripts({
    {"sherlock", "SDUT 3893, Return of the Nim",
     {{game, "sherlock"}, {layout, "counted"}, {win, "Sherlock"}, {lose, "Watson"}}},
    {"luogu-p1247", "Luogu P1247",
     {{layout, "eof"}, {win, "{take} {pile}\\n{after}"}, {lose, "lose"}, {accept, "first"}}},
    {"nyoj-23", "NYOJ 23",
     {{game, "bash"}, {win, "Win"}, {lose, "Lose"}}},
    {"51nod-1066", "51nod 1066",
     {{game, "bash"}, {layout, "counted"}, {win, "A"}, {lose, "B"}}},
    {"51nod-1069", "51nod 1069",
     {{layout, "eof"}, {win, "A"}, {lose, "B"}}},
    {"51nod-1070", "51nod 1070",
     {{game, "fibonacci"}, {layout, "counted"}, {win, "A"}, {lose, "B"}}},
    {"51nod-1185", "51nod 1185",
     {{game, "wythoff"}, {win, "A"}, {lose, "B"}}},
    {"luogu-p2197", "Luogu P2197",
     {{layout, "counted"}, {win, "Yes"}, {lose, "No"}}},
    {"cses-1730", "CSES 1730, Nim Game I",
     {{layout, "counted"}, {win, "first"}, {lose, "second"}}},
    {"cses-1098", "CSES 1098, Nim Game II",
     {{game, "bash:3"}, {layout, "counted"}, {win, "first"}, {lose, "second"}}},
    {"hackerrank-nim", "HackerRank, Introduction to Nim Game",
     {{layout, "counted"}, {win, "First"}, {lose, "Second"}}},
    {"hackerrank-misere-nim", "HackerRank, Misere Nim",
     {{misere, ""}, {layout, "counted"}, {win, "First"}, {lose, "Second"}}},
    {"hdu-1846", "HDU 1846",
     {{game, "bash"}, {layout, "counted"}, {win, "first"}, {lose, "second"}}},
    {"hdu-2176", "HDU 2176",
     {{layout, "zero"}, {win, "Yes\\n{moves}"}, {lose, "No"}, {move_format, "{size} {left}"},
      {move_separator, "\\n"}}},
    {"hdu-2516", "HDU 2516",
     {{game, "fibonacci"}, {layout, "zero"}, {win, "First win"}, {lose, "Second win"}}},
    {"lightoj-1253", "LightOJ, Misere Nim",
     {{misere, ""}, {layout, "counted"}, {win, "Case {case}: Alice"},
      {lose, "Case {case}: Bob"}}},
    {"poj-1067", "POJ 1067",
     {{game, "wythoff"}, {layout, "eof"}, {win, "1"}, {lose, "0"}}, {}, true},
    {"poj-2234", "POJ 2234",
     {{layout, "eof"}, {win, "Yes"}, {lose, "No"}}, {}, true},
    {"poj-2975", "POJ 2975",
     {{layout, "zero"}, {win, "{count}"}, {lose, "0"}}},
    {"poj-3480", "POJ 3480, John",
     {{misere, ""}, {layout, "counted"}, {win, "John"}, {lose, "Brother"}}},
    {"uva-10165", "UVa 10165",
     {{layout, "zero"}, {win, "Yes"}, {lose, "No"}}},
    {"cses-1099", "CSES 1099, Stair Game",
     {{game, "staircase:floor"}, {layout, "counted"}, {win, "first"}, {lose, "second"}}},
    {"cses-2207", "CSES 2207, Grundy's Game",
     {{game, "grundy"}, {layout, "counted"}, {record, "pile"}, {win, "first"}, {lose, "second"}}},
    {"atcoder-dp-k", "AtCoder Educational DP, K",
     {{game, "subtract"}, {layout, "eof"}, {record, "set_size pile set"}, {win, "First"},
      {lose, "Second"}}},
    {"baekjoon-13034", "Baekjoon 13034",
     {{game, "dawson-kayles"}, {layout, "eof"}, {record, "pile"}, {win, "1"}, {lose, "2"}}},
    {"hackerrank-game-of-stones", "HackerRank, Game of Stones",
     {{game, "subtract:2,3,5"}, {layout, "counted"}, {record, "pile"}, {win, "First"},
      {lose, "Second"}}},
    {"hdu-3032", "HDU 3032",
     {{game, "lasker"}, {layout, "counted"}, {win, "Alice"}, {lose, "Bob"}}},
    {"uva-10404", "UVa 10404, Bachet's Game",
     {{game, "subtract"}, {layout, "eof"}, {win, "Stan wins"}, {lose, "Ollie wins"}}, {}, true},
    {"uva-12469", "UVa 12469, Stones",
     {{game, "fibonacci"}, {layout, "zero"}, {win, "Alicia"}, {lose, "Roberto"}}},
    {"coci-hrpa", "COCI 2010/11, Hrpa",
     {{game, "fibonacci"}, {layout, "eof"}, {win, "{take}"}, {lose, "{piles}"}}},
    {"cf-282d", "Codeforces 282D",
     {{game, "sherlock"}, {layout, "eof"}, {win, "BitLGM"}, {lose, "BitAryo"}}},
    {"hackerrank-poker-nim", "HackerRank, Poker Nim",
     {{layout, "counted"}, {record, "n skip piles"}, {win, "First"}, {lose, "Second"}}},
    {"hdu-1847", "HDU 1847",
     {{game, "subtract:powers:2"}, {layout, "eof"}, {record, "pile"}, {win, "Kiki"},
      {lose, "Cici"}}, {}, true},
    {"hdu-1848", "HDU 1848",
     {{game, "subtract:fibonacci"}, {layout, "zero"}, {record, "pile pile pile"}, {win, "Fibo"},
      {lose, "Nacci"}}},
    {"uva-10368", "UVa 10368, Euclid's Game",
     {{game, "euclid"}, {layout, "zero"}, {win, "Stan wins"}, {lose, "Ollie wins"}}},
    {"cf-832a", "Codeforces 832A",
     {{game, "subtract"}, {layout, "lines"}, {record, "pile set"}, {win, "YES"}, {lose, "NO"}},
     {{count, "1"}, {set_size, "1"}}},
  });
  // clang-format on
  return table;
}

}  // namespace nimsum
