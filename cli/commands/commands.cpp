#include "cli/commands/commands.h"

#include "core/base/format.h"

namespace nimsum {

std::vector<Command> all_commands() {
  return {solve_command(),    grade_command(),  play_command(),    check_command(), gen_command(),
          validate_command(), stress_command(), convert_command(), table_command(), count_command(),
          deal_command(),     games_command(),  judges_command()};
}

std::string overview() {
  std::string text =
      "Solve and grade pile games in bulk.\nUsage: nimsum COMMAND [FLAGS] [FILE...]\n\nCommands:\n";
  for (const Command& command : all_commands())
    text += str::format("  {:<10}{}\n", command.name, command.summary);
  return text + R"(
If no FILE is given, or FILE is -, nimsum reads standard input.
`nimsum COMMAND --help` lists a command's flags.
`nimsum --version` prints the version, and the vector instructions that this CPU offers.

Examples:
  nimsum solve 3 4 5 --show why
  nimsum play 3 4 5
  nimsum solve --judge sherlock games.txt
  nimsum grade replies.jsonl --move-format 'take {take} from pile {pile}' --by model
)";
}

}  // namespace nimsum
