#include "cli/program.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <exception>

#include "cli/commands/command.h"
#include "cli/flags/parser.h"
#include "core/compose.h"
#include "core/simd.h"
#include "io/error.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

constexpr std::array kCommands{solve_command, grade_command,   check_command,
                               gen_command,   convert_command, table_command,
                               deal_command,  games_command,   judges_command};

std::string overview() {
  std::string text =
      "Solve and grade pile games in bulk.\nUsage: nimsum COMMAND [FLAGS] [FILE...]\n\nCommands:\n";
  for (const auto make : kCommands) text += compose("  {:<9}{}\n", make().name, make().summary);
  return text + R"(
No FILE, or -, is standard input. `nimsum COMMAND --help` gives a command's flags,
and `nimsum --version` the kernel sets that this CPU runs.

Examples:
  echo 3 4 5 | nimsum solve
  nimsum solve --judge sherlock games.txt
  nimsum grade replies.jsonl --move-format 'take {take} from pile {pile}' --by model
)";
}

std::string version() {
  std::string text = "nimsum " NIMSUM_VERSION "\nkernel sets:";
  for (const Simd simd : available_simd()) text.append(" ").append(name_of(simd));
  return text + '\n';
}

int run_without_command(const std::vector<std::string>& words) {
  if (words.empty()) {
    write_error_stream(overview());
    return kTrouble;
  }
  const bool help = words[0] == "--help" || words[0] == "-h" || words[0] == "help";
  if (!help && words[0] != "--version") {
    throw Error(compose("{} is not a command; `nimsum --help` lists them", quote(words[0])));
  }
  write_output_stream(help ? overview() : version());
  return kDone;
}

int run_command(const Command& command, std::span<const std::string> words) {
  const std::optional<Flags> flags = parse_flags(command, words);
  if (!flags) return kDone;
  Console console(flags->has(Flag::quiet) ? Console::Mode::quiet : Console::Mode::usual);
  return command.run(*flags, console);
}

// In pieces, since there may be no memory to join them.
int give_up(std::string_view cause) {
  for (const std::string_view piece :
       {std::string_view("nimsum: "), cause, std::string_view("\n")}) {
    write_error_stream(piece);
  }
  return kTrouble;
}

// What the program is running, for a failure to be told in that command's way.
struct Running {
  std::optional<Command> command;
  std::span<const std::string> words;

  [[nodiscard]] int fail(std::string_view cause) const {
    return command && command->give_up != nullptr ? command->give_up(words, cause) : give_up(cause);
  }

  [[nodiscard]] int fail_for_current_exception() const {
    try {
      throw;
    } catch (const std::bad_alloc&) {
      return fail("out of memory");
    } catch (const std::exception& error) {
      return fail(error.what());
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

int run_program(const std::vector<std::string>& words) {
  running.words = words;
  std::set_terminate(end_without_unwinding);
  try {
    for (const auto make : kCommands) {
      if (!running.command && !words.empty() && make().name == words[0]) running.command = make();
    }
    return running.command ? run_command(*running.command, running.words.subspan(1))
                           : run_without_command(words);
  } catch (const std::exception&) {
    return running.fail_for_current_exception();
  }
}

}  // namespace nimsum
