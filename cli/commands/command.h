#pragma once

#include <string_view>
#include <vector>

#include "cli/console.h"
#include "cli/flags/flags.h"

namespace nimsum {

inline constexpr int kDone = 0;
inline constexpr int kAnswersFail = 1;
inline constexpr int kTrouble = 2;

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view arguments;  // what it takes beside flags, if anything
  std::vector<Flag> flags;
  std::string_view examples;
  // Gives the exit code. Trouble may also be thrown.
  int (*run)(const Flags& flags, Console& console);
  // Tells of trouble, bad usage too, and gives the exit code. Without it, there is a message and 2.
  int (*give_up)(std::span<const std::string> words, std::string_view cause) = nullptr;
};

// The flags that several commands have in common, joined with their own.
enum class FlagGroup : std::uint8_t { game, input, spelling, judging, running };
std::vector<Flag> flags_of(std::initializer_list<FlagGroup> groups,
                           std::initializer_list<Flag> own);

Command solve_command();
Command grade_command();
Command check_command();
Command gen_command();
Command convert_command();
Command table_command();
Command deal_command();
Command games_command();
Command judges_command();

}  // namespace nimsum
