
#include <algorithm>

#include "cli/commands/command.h"
#include "cli/flags/presets.h"
#include "core/compose.h"
#include "core/registry.h"
#include "io/chars.h"

namespace nimsum {
namespace {

int list_games(const Flags& /*flags*/, Console& /*console*/) {
  constexpr std::string_view kRow = "{:<18}{:<19}{}\n";
  std::string text = compose(kRow, "SPEC", "RECORD", "A MOVE");
  for (const GameEntry& entry : game_entries()) {
    const GamePointer game = make_game(entry.example, Play::normal);
    text += compose(kRow, entry.usage, game->traits().record, entry.rule);
  }
  write_output_stream(text);
  return kDone;
}

std::string shell_word(std::string_view text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
    return is_word_char(c) || c == ':' || c == ',' || c == '-';
  });
  return plain ? std::string(text) : compose("'{}'", text);
}

int list_judges(const Flags& /*flags*/, Console& /*console*/) {
  constexpr std::string_view kRow = "{:<27}{:<38}{}\n";
  std::string text = compose(kRow, "PRESET", "PROBLEM", "FLAGS");
  for (const Preset& preset : presets()) {
    std::string words;
    for (const auto& [flag, value] : preset.flags) {
      words.append(words.empty() ? "" : " ").append(name_of(flag));
      if (!value.empty()) words.append(" ").append(shell_word(value));
    }
    text += compose(kRow, preset.name, preset.problem, words);
  }
  write_output_stream(text);
  return kDone;
}

}  // namespace

Command games_command() {
  return {"games", "List the rules for --game", "", {}, "Example:\n  nimsum games", list_games};
}

Command judges_command() {
  return {"judges", "List the presets for --judge", "",
          {},       "Example:\n  nimsum judges",    list_judges};
}

}  // namespace nimsum
