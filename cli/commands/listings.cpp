#include "cli/commands/commands.h"
#include "cli/flags/presets.h"
#include "core/base/format.h"
#include "core/games/registry.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

int list_games(const Flags& /*flags*/, Console& /*console*/, Files& /*files*/) {
  constexpr std::string_view kRow = "{:<20}{:<19}{}\n";
  std::string text = str::format(kRow, "SPEC", "RECORD", "A MOVE");
  for (const GameEntry& entry : game_entries()) {
    const GamePointer game = make_game(entry.example, Play::normal);
    text += str::format(kRow, entry.usage, game->inputs().record, entry.rule);
  }
  write_output_stream(text);
  return kDone;
}

int list_judges(const Flags& flags, Console& /*console*/, Files& /*files*/) {
  if (flags.arguments.size() > 1) throw Error("give one preset's name, or none");
  if (!flags.arguments.empty()) {
    const Preset* preset = find_preset(flags.arguments[0]);
    if (preset == nullptr)
      throw Error(
          str::format("no preset {}; `nimsum judges` lists them", quote(flags.arguments[0])));
    write_output_stream(preset->as_script());
    return kDone;
  }
  constexpr std::string_view kRow = "{:<27}{:<38}{}\n";
  std::string text = str::format(kRow, "PRESET", "PROBLEM", "FLAGS");
  for (const Preset& preset : presets()) {
    text += str::format(kRow, preset.name, preset.problem, preset.as_typed());
  }
  write_output_stream(text);
  return kDone;
}

}  // namespace

Command games_command() {
  return {"games",
          "List the rules that --game accepts",
          "",
          {},
          "Join rules with + to play several games side by side, as in "
          "nim+kayles+bash:3.\n\nExample:\n  nimsum games",
          list_games};
}

Command judges_command() {
  return {"judges",
          "List the problems that --judge knows, or print one of them as a Lua script",
          "NAME",
          {},
          "Examples:\n  nimsum judges\n  nimsum judges poj-1704 > mine.lua",
          list_judges};
}

}  // namespace nimsum
