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

// Passes the arguments to CLI11, after rewriting two forms that it does not accept: an empty value
// as in `--flag=`, and testlib's -appes.
void parse_words(CLI::App& app, const Command& command, std::span<const std::string> words) {
  const bool takes_appes = std::ranges::count(command.flags, Flag::appes) > 0;
  std::vector<std::string> line{"nimsum"};
  bool after_dashes = false;
  for (bool is_value = false; const std::string& word : words) {
    const bool may_be_flag = !after_dashes && !is_value && word.starts_with('-');
    const CLI::Option* flag = may_be_flag ? app.get_option_no_throw(word) : nullptr;
    is_value = flag != nullptr && flag->get_expected_min() > 0;
    after_dashes = after_dashes || (may_be_flag && word == "--");
    if (takes_appes && equal_ignoring_case(word, "-appes")) {
      line.emplace(line.begin() + 1, name_of(Flag::appes));
    } else if (may_be_flag && word.starts_with("--") && word.find('=') == word.size() - 1) {
      line.insert(line.end(), {word.substr(0, word.size() - 1), ""});
    } else {
      line.push_back(word);
    }
  }
  std::vector<const char*> argv(line.size());
  std::ranges::transform(line, argv.begin(), &std::string::c_str);
  app.parse(static_cast<int>(argv.size()), argv.data());
}

// Returns the positional arguments, which are those that no flag has consumed. They are not
// declared to CLI11 as an option, because it would split a file name such as [a,b] like a list.
std::vector<std::string> arguments_of(const CLI::App& app, const Command& command) {
  std::vector<std::string> arguments;
  std::vector<std::string> unexpected;
  bool after_dashes = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !std::exchange(after_dashes, true)) continue;
    const bool is_flag = word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
    const bool needs_dashes = is_flag || command.arguments == kProgramWords;
    if (command.arguments.empty() || (needs_dashes && !after_dashes)) {
      unexpected.push_back(word);
    } else {
      arguments.push_back(word);
    }
  }
  if (unexpected.empty()) return arguments;
  std::string message = unexpected.size() > 1 ? "The following arguments were not expected:"
                                              : "The following argument was not expected:";
  for (const std::string& word : unexpected) message += ' ' + word;
  throw CLI::ParseError(message, CLI::ExitCodes::ExtrasError);
}

}  // namespace

std::optional<Flags> parse_flags(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  app.allow_extras();
  std::vector<CLI::Option*> options;
  options.reserve(command.flags.size());
  for (const Flag flag : command.flags) options.push_back(add_flag(app, spec_of(flag)));
  Flags flags;
  try {
    parse_words(app, command, words);
    flags.arguments = arguments_of(app, command);
  } catch (const CLI::CallForHelp&) {
    write_output_stream(help_for(command));
    return std::nullopt;
  } catch (const CLI::Error& error) {
    throw Error(str::format("{}; see `nimsum {} --help`", error.what(), command.name));
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const std::string& value : options[i]->results()) flags.add(command.flags[i], value);
  }
  add_defaults(flags, command.flags);
  return flags;
}

}  // namespace nimsum
