#include "cli/program.h"

#include <unistd.h>

#include <algorithm>
#include <exception>

#include "cli/commands/commands.h"
#include "cli/flags/parser.h"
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

int run_without_command(const std::vector<std::string>& words) {
  if (words.empty()) {
    write_error_stream(overview());
    return kError;
  }
  const bool help = words[0] == "--help" || words[0] == "-h" || words[0] == "help";
  if (!help && words[0] != "--version") {
    throw Error(str::format("{} is not a command; `nimsum --help` lists them", quote(words[0])));
  }
  write_output_stream(help ? overview() : version());
  return kDone;
}

int run_command(const Command& command, std::span<const std::string> words, Files& files) {
  const std::optional<Flags> flags = parse_flags(command, words);
  if (!flags) return kDone;
  Console console(flags->has(Flag::quiet) ? Console::Mode::quiet : Console::Mode::normal);
  return command.run(*flags, console, files);
}

// In pieces, since there may be no memory to join them.
int report_failure(std::string_view cause) {
  for (const std::string_view piece :
       {std::string_view("nimsum: "), cause, std::string_view("\n")}) {
    write_error_stream(piece);
  }
  return kError;
}

// The command that is running, so that any failure can be reported in that command's way.
struct Running {
  std::optional<Command> command;
  std::span<const std::string> words;

  [[nodiscard]] int fail(std::string_view cause) const {
    return command && command->give_up != nullptr ? command->give_up(words, cause)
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

// simdjson sets itself up in functions that may not throw, and allocates there.
[[noreturn]] void end_without_unwinding() {
  remove_temporary_files();
  ::_exit(std::current_exception() ? running.fail_for_current_exception()
                                   : running.fail("out of memory, or an internal fault"));
}

}  // namespace

int run_program(const std::vector<std::string>& words, Files& files) {
  running = {std::nullopt, words};
  std::set_terminate(end_without_unwinding);
  try {
    for (Command& command : all_commands()) {
      if (!words.empty() && command.name == words[0]) running.command = std::move(command);
    }
    return running.command ? run_command(*running.command, running.words.subspan(1), files)
                           : run_without_command(words);
  } catch (const std::exception&) {
    return running.fail_for_current_exception();
  }
}

}  // namespace nimsum
