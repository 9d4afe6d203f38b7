#pragma once

#include <string_view>
#include <vector>

#include "cli/flags/flags.h"
#include "cli/system/console.h"
#include "cli/system/files.h"

namespace nimsum {

// The exit codes.
inline constexpr int kDone = 0;
inline constexpr int kAnswersFail = 1;
inline constexpr int kError = 2;

// What kind of data an output holds. This decides which formats it can be written in.
enum class OutputKind : std::uint8_t {
  nothing,
  results,  // the output of `solve`
  games,
  rows,    // the rows of a report or of `play`, which cannot be written as text
  values,  // the output of `table`, `count` or `deal`, as text or as rows
  summary,
  picture,
};

// The `arguments` of a command that runs another program. That program's arguments are never parsed
// as nimsum's flags.
inline constexpr std::string_view kProgramWords = "-- COMMAND";

// One subcommand: its name, its help text, the flags that it accepts and the function that runs it.
struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view arguments;  // how the usage line names the positional arguments, if any
  std::vector<Flag> flags;
  std::string_view examples;
  // Runs the command and returns its exit code, or throws Error.
  int (*run)(const Flags& flags, Console& console, Files& files);
  OutputKind writes = OutputKind::nothing;  // the output whose format --to chooses

  // If set, reports any error, including bad usage, in place of the usual message, and returns the
  // exit code. A checker needs this, because a judge gives exit codes its own meanings.
  int (*report_error)(std::span<const std::string> words, std::string_view cause) = nullptr;
  std::vector<FlagSpec> own_help;  // replace the usual help lines of these flags
};

// Sets of flags that several commands have in common.
enum class FlagGroup : std::uint8_t { game, input, result_text, grading, generating, running };
// Returns the flags of the groups together with the command's own.
std::vector<Flag> flags_of(std::initializer_list<FlagGroup> groups,
                           std::initializer_list<Flag> own);

}  // namespace nimsum
