#pragma once

#include <string_view>
#include <vector>

#include "cli/flags/flags.h"
#include "cli/system/console.h"
#include "cli/system/files.h"

namespace nimsum {

inline constexpr int kDone = 0;
inline constexpr int kAnswersFail = 1;
inline constexpr int kError = 2;

// What an output holds, which decides the formats that it can have.
enum class Writes : std::uint8_t {
  nothing,
  results,  // of `solve`
  games,
  rows,    // of a report or of `play`, which have no form as text
  values,  // of `table` or `deal`, as text or as rows
  summary,
  picture,
};

// The `arguments` of a command that runs a program. Its words are never read as flags.
inline constexpr std::string_view kProgramWords = "-- COMMAND";

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view arguments;  // what it takes beside flags, if anything
  std::vector<Flag> flags;
  std::string_view examples;
  // Gives the exit code, or throws Error.
  int (*run)(const Flags& flags, Console& console, Files& files);
  Writes writes = Writes::nothing;  // what --to chooses the format of

  // For a command with its own way to report an error, bad usage included. Gives the exit code.
  int (*give_up)(std::span<const std::string> words, std::string_view cause) = nullptr;
  std::vector<FlagSpec> reworded;  // for the help, where it takes a flag in its own way
};

// The flags that several commands have in common, joined with their own.
enum class FlagGroup : std::uint8_t { game, input, result_text, judging, making, running };
std::vector<Flag> flags_of(std::initializer_list<FlagGroup> groups,
                           std::initializer_list<Flag> own);

}  // namespace nimsum
