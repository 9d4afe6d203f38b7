#include "cli/flags/choices.h"

#include "cli/flags/presets.h"
#include "core/games/registry.h"
#include "io/base/ascii.h"
#include "io/formats/formats.h"

namespace nimsum {
namespace {

// Cuts a game's usage off at its first parameter. Parameters are in capitals, as in bash:M.
std::string_view without_parameter(std::string_view usage) {
  return usage.substr(0, usage.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

bool can_write(const Format& format, OutputKind writes) {
  if (writes == OutputKind::games) return format.write_games != nullptr;
  if (writes == OutputKind::rows) return format.write_rows != nullptr;
  if (writes == OutputKind::values)
    return format.write_rows != nullptr || &format == &text_format();
  return format.write_results != nullptr &&
         (writes != OutputKind::summary ||
          (format.rows != RowSyntax::table && format.convert == nullptr));
}

}  // namespace

std::vector<std::string_view> choices_of(Flag flag, OutputKind writes) {
  const FlagSpec& spec = spec_of(flag);
  std::vector<std::string_view> words = split_words(spec.choices, " ");
  const auto add_each = [&words](const auto& items, auto word_of) {
    for (const auto& item : items) words.push_back(word_of(item));
    std::erase(words, "");
  };
  switch (spec.value_source) {
    case ValueSource::games:
      add_each(game_entries(), [](const GameEntry& game) { return without_parameter(game.usage); });
      break;
    case ValueSource::presets:
      add_each(presets(), [](const Preset& preset) { return preset.name; });
      break;
    case ValueSource::columns:
      add_each(shown_names(), [](std::string_view name) { return name; });
      break;
    case ValueSource::input_formats:
      add_each(formats(), [](const Format& format) { return format.name; });
      break;
    case ValueSource::output_formats:
      add_each(formats(), [writes](const Format& format) {
        return can_write(format, writes) ? format.name : "";
      });
      break;
    case ValueSource::kernel_sets:
      add_each(available_simd(), [](Simd simd) { return name_of(simd); });
      break;
    case ValueSource::own_choices:
    case ValueSource::paths:
      break;
  }
  return words;
}

}  // namespace nimsum
