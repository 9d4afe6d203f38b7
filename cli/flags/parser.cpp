#include "cli/flags/parser.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/flags/defaults.h"
#include "cli/flags/help.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

CLI::Option* add_flag(CLI::App& app, const FlagSpec& spec) {
  const std::string names(spec.names);
  if (spec.value.empty()) return app.add_flag(names)->disable_flag_override();
  return app.add_option(names, CLI::callback_t())
      ->type_name(std::string(spec.value))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

// CLI11 would take [a,b] for a list. A byte that no text has shields it.
constexpr char kShield = '\xFF';

std::string unshielded(const std::string& word) {
  return word.starts_with(std::string{kShield, '['}) ? word.substr(1) : word;
}

// CLI11 takes its words last to first, and knows neither `--flag=` nor testlib's -appes.
std::vector<std::string> words_for_cli11(const Command& command,
                                         std::span<const std::string> words) {
  const bool takes_appes = std::ranges::count(command.flags, Flag::appes) > 0;
  std::vector<std::string> plain;
  for (const std::string& word : words) {
    if (takes_appes && equal_ignoring_case(word, "-appes")) {
      plain.emplace(plain.begin(), name_of(Flag::appes));
    } else if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      plain.insert(plain.end(), {word.substr(0, word.size() - 1), ""});
    } else {
      plain.push_back(word.starts_with('[') ? kShield + word : word);
    }
  }
  return {plain.rbegin(), plain.rend()};
}

}  // namespace

std::optional<Flags> parse_flags(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  std::vector<CLI::Option*> options;
  options.reserve(command.flags.size());
  for (const Flag flag : command.flags) options.push_back(add_flag(app, spec_of(flag)));
  Flags flags;
  if (command.arguments == kProgramWords) {
    const auto dashes = std::ranges::find(words, "--");
    flags.arguments.assign(dashes + (dashes == words.end() ? 0 : 1), words.end());
    words = {words.begin(), dashes};
  } else if (!command.arguments.empty()) {
    app.add_option(std::string(command.arguments), flags.arguments);
  }
  try {
    app.parse(words_for_cli11(command, words));
  } catch (const CLI::CallForHelp&) {
    write_output_stream(help_for(command));
    return std::nullopt;
  } catch (const CLI::ExtrasError&) {
    // Some releases of CLI11 list them backwards.
    std::string extras;
    for (const std::string& word : app.remaining()) extras += ' ' + unshielded(word);
    throw Error(str::format("The following argument{} not expected:{}; see `nimsum {} --help`",
                            app.remaining().size() > 1 ? "s were" : " was", extras, command.name));
  } catch (const CLI::Error& error) {
    throw Error(str::format("{}; see `nimsum {} --help`", error.what(), command.name));
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const std::string& value : options[i]->results())
      flags.add(command.flags[i], unshielded(value));
  }
  for (std::string& argument : flags.arguments) argument = unshielded(argument);
  add_defaults(flags, command.flags);
  return flags;
}

}  // namespace nimsum
