#include "cli/flags/parser.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/flags/help.h"
#include "core/base/compose.h"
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

// CLI11 takes its words last to first. Two kinds that begin with a dash are no flags: testlib's
// -appes, and the empty value of `--flag=`.
std::vector<std::string> words_for_cli11(std::span<const std::string> words) {
  std::vector<std::string> plain;
  for (const std::string& word : words) {
    if (equal_ignoring_case(word, "-appes") && &word == &words.back()) plain.emplace_back("--");
    const bool empty_value = word.starts_with("--") && word.find('=') == word.size() - 1;
    plain.push_back(empty_value ? word.substr(0, word.size() - 1) : word);
    if (empty_value) plain.emplace_back();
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
  if (!command.arguments.empty()) app.add_option(std::string(command.arguments), flags.arguments);
  try {
    app.parse(words_for_cli11(words));
  } catch (const CLI::CallForHelp&) {
    write_output_stream(help_for(command));
    return std::nullopt;
  } catch (const CLI::Error& error) {
    throw Error(compose("{}; see `nimsum {} --help`", error.what(), command.name));
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const std::string& value : options[i]->results()) flags.add(command.flags[i], value);
  }
  if (const auto judge = flags.get(Flag::judge)) flags.add_preset(*judge, command.flags);
  return flags;
}

}  // namespace nimsum
