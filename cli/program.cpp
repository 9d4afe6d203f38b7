#include "cli/program.h"

#include <unistd.h>

#include <algorithm>
#include <exception>

#include "cli/commands/commands.h"
#include "cli/flags/help.h"
#include "cli/flags/parser.h"
#include "cli/plan/values.h"
#include "cli/system/cores.h"
#include "core/base/format.h"
#include "core/base/simd.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

std::string version() {
  std::string text = "nimsum " NIMSUM_VERSION "\nkernel sets:";
  for (const Simd simd : available_simd()) text.append(" ").append(name_of(simd));
  return text + '\n';
}

std::optional<Command> command_named(std::string_view name) {
  for (Command& command : all_commands()) {
    if (command.name == name) return std::move(command);
  }
  return std::nullopt;
}

int run_without_command(const std::vector<std::string>& words) {
  if (words.empty()) {
    write_error_stream(overview());
    return kError;
  }
  const auto is_help = [](std::string_view word) {
    return word == "--help" || word == "-h" || word == "help";
  };
  const auto subject = std::ranges::find_if_not(words, is_help);
  if (subject == words.end()) {
    write_output_stream(overview());
  } else if (*subject == "--version") {
    write_output_stream(version());
  } else if (const std::optional<Command> command = command_named(*subject)) {
    write_output_stream(help_for(*command));
  } else {
    throw Error(str::format("{} is not a command; `nimsum --help` lists them", quote(*subject)));
  }
  return kDone;
}

int run_command(const Command& command, std::span<const std::string> words, Files& files) {
  constexpr Pile kMostThreads = 1024;
  const std::optional<Flags> flags = parse_flags(command, words);
  if (!flags) return kDone;
  Console console(flags->has(Flag::quiet) ? Console::Mode::quiet : Console::Mode::normal);
  const std::optional<Pile> threads = read_count(*flags, Flag::threads, 1, kMostThreads);
  const bool may_share = std::ranges::count(command.flags, Flag::threads) > 0;
  files.pool().reset([=] { return threads ? *threads : may_share ? usable_cores() : 1; });
  return command.run(*flags, console, files);
}

// Writes the message in parts, because there may be no memory left to concatenate them.
int report_failure(std::string_view cause) {
  for (const std::string_view part :
       {std::string_view("nimsum: "), cause, std::string_view("\n")}) {
    write_error_stream(part);
  }
  return kError;
}

// The command that is running. It is global so that even the terminate handler can report a failure
// as that command requires, as `check` must for a judge.
struct Running {
  std::optional<Command> command;
  std::span<const std::string> words;

  [[nodiscard]] int fail(std::string_view cause) const {
    return command && command->report_error != nullptr ? command->report_error(words, cause)
                                                       : report_failure(cause);
  }

  [[nodiscard]] int fail_for_current_exception() const {
    try {
      throw;
    } catch (const std::bad_alloc&) {
      return fail("out of memory");
    } catch (const std::exception& error) {
      const std::string_view cause = error.what();
      const bool printable =
          std::ranges::all_of(cause, [](char c) { return c >= ' ' && c <= '~'; });
      return printable ? fail(cause) : fail(without_controls(cause));
    }
  }
} running;

// The terminate handler. It is needed because simdjson allocates in noexcept functions while it
// initializes, so running out of memory there calls std::terminate.
[[noreturn]] void exit_without_unwinding() {
  remove_temporary_files();
  ::_exit(std::current_exception() ? running.fail_for_current_exception()
                                   : running.fail("out of memory, or an internal fault"));
}

}  // namespace

int run_program(const std::vector<std::string>& words, Files& files) {
  running = {std::nullopt, words};
  std::set_terminate(exit_without_unwinding);
  try {
    if (!words.empty()) running.command = command_named(words[0]);
    return running.command ? run_command(*running.command, running.words.subspan(1), files)
                           : run_without_command(words);
  } catch (const std::exception&) {
    return running.fail_for_current_exception();
  }
}

}  // namespace nimsum
