

#include "cli/commands/commands.h"
#include "cli/flags/presets.h"
#include "core/base/compose.h"
#include "core/games/registry.h"

namespace nimsum {
namespace {

int list_games(const Flags& /*flags*/, Console& /*console*/, Files& /*files*/) {
  constexpr std::string_view kRow = "{:<18}{:<19}{}\n";
  std::string text = compose(kRow, "SPEC", "RECORD", "A MOVE");
  for (const GameEntry& entry : game_entries()) {
    const GamePointer game = make_game(entry.example, Play::normal);
    text += compose(kRow, entry.usage, game->traits().record, entry.rule);
  }
  write_output_stream(text);
  return kDone;
}

int list_judges(const Flags& /*flags*/, Console& /*console*/, Files& /*files*/) {
  constexpr std::string_view kRow = "{:<27}{:<38}{}\n";
  std::string text = compose(kRow, "PRESET", "PROBLEM", "FLAGS");
  for (const Preset& preset : presets()) {
    text += compose(kRow, preset.name, preset.problem, preset.as_typed());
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
