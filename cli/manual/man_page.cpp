#include "cli/commands/commands.h"
#include "cli/flags/help.h"
#include "cli/flags/presets.h"
#include "cli/manual/manual.h"
#include "core/base/format.h"
#include "core/games/registry.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// Escapes text for roff, so that dashes and quotes stay ASCII and commands can be copied from the
// page.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '`':
        escaped += "\\(ga";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      default:
        if (c == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += "\\&";
        escaped += c;
    }
  }
  return escaped;
}

std::string verbatim(std::string_view text) {
  return str::format(".PP\n.nf\n{}\n.fi\n", roff(trimmed(text)));
}

std::string entry(std::string_view term, std::string_view detail, std::string_view text) {
  return str::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(term), roff(detail), roff(text));
}

}  // namespace

std::string man_page() {
  std::string page = R"(.TH NIMSUM 1 "" "nimsum )" NIMSUM_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
nimsum \- solve and grade pile games in bulk
.SH DESCRIPTION
A verdict is for the player about to move.
Results go to standard output, and messages to standard error.
)";
  page += verbatim(overview()) + ".SH COMMANDS\n";
  for (const Command& command : all_commands()) {
    page += str::format(".SS {}\n{}.\n", roff(usage_of(command)), roff(command.summary));
    for (const FlagSpec& spec : visible_flags(command))
      page += entry(spec.names, spec.value, help_of(spec));
    page += verbatim(command.examples);
  }
  page += ".SH GAMES\nEach value of \\fB\\-\\-game\\fR, with its default record and its move.\n";
  for (const GameEntry& game : game_entries()) {
    page += entry(game.usage, make_game(game.example, Play::normal)->inputs().record, game.rule);
  }
  page += ".SH PRESETS\nEach value of \\fB\\-\\-judge\\fR, with its problem and its flags.\n";
  for (const Preset& preset : presets())
    page += entry(preset.name, preset.problem, preset.as_typed());
  return page + R"(.SH EXIT STATUS
0 when done; 1 if \fBgrade\fR or \fBstress\fR found a failing answer, or \fBvalidate\fR a fault;
2 for bad usage, bad input or failed I/O.
\fBcheck\fR exits as its judge's protocol asks.
.SH SEE ALSO
The full documentation is in \fIshare/doc/nimsum\fR, below the prefix that holds the program.
)";
}

}  // namespace nimsum
