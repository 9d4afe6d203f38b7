#include "cli/flags/parser.h"

#include <CLI/CLI.hpp>

#include "core/compose.h"
#include "io/chars.h"

namespace nimsum {
namespace {

CLI::Option* add_flag(CLI::App& app, const FlagSpec& spec) {
  const std::string names(spec.names);
  const std::string help(spec.help);
  CLI::Option* option = spec.value.empty()
                            ? app.add_flag(names, help)->disable_flag_override()
                            : app.add_option(names, CLI::callback_t(), help)
                                  ->type_name(std::string(spec.value))
                                  ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  return option->group(std::string(spec.heading));
}

// CLI11 takes its words last to first. Two kinds that begin with a dash are no flags: testlib's
// -appes, and the empty value of `--flag=`.
std::vector<std::string> words_for_cli11(std::span<const std::string> words) {
  std::vector<std::string> plain;
  for (const std::string& word : words) {
    if (same_but_for_case(word, "-appes") && &word == &words.back()) plain.emplace_back("--");
    const bool empty_value = word.starts_with("--") && word.find('=') == word.size() - 1;
    plain.push_back(empty_value ? word.substr(0, word.size() - 1) : word);
    if (empty_value) plain.emplace_back();
  }
  return {plain.rbegin(), plain.rend()};
}

}  // namespace

std::optional<Flags> parse_flags(const Command& command, std::span<const std::string> words) {
  CLI::App app(std::string(command.summary), compose("nimsum {}", command.name));
  app.footer(std::string(command.examples));
  std::vector<CLI::Option*> options;
  options.reserve(command.flags.size());
  for (const Flag flag : command.flags) options.push_back(add_flag(app, spec_of(flag)));
  Flags flags;
  if (!command.arguments.empty())
    app.add_option(std::string(command.arguments), flags.arguments)->type_name("");
  try {
    app.parse(words_for_cli11(words));
  } catch (const CLI::CallForHelp&) {
    write_output_stream(app.help());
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
