#include "cli/commands/commands.h"
#include "cli/flags/choices.h"
#include "cli/flags/help.h"
#include "cli/manual/manual.h"
#include "core/base/format.h"
#include "io/base/ascii.h"

namespace nimsum {
namespace {

std::string single_quoted(std::string_view text) {
  return str::format("'{}'", replaced(std::string(text), "'", R"('\'')"));
}

std::string offered_words(const Command& command, const FlagSpec& spec) {
  return replaced(listed(choices_of(spec.flag, command.writes)), ",", "");
}

// Returns the branches of the bash `case` statement for one command. The values of --simd depend on
// the user's CPU, so the script gets them from `nimsum --version`.
std::string bash_cases(const Command& command) {
  std::string cases;
  std::string flags = "--help";
  for (const FlagSpec& spec : visible_flags(command)) {
    flags += str::format(" {}", name_of(spec.flag));
    if (spec.value.empty() || spec.value_source == ValueSource::paths) continue;
    const std::string value_source =
        spec.value_source == ValueSource::kernel_sets
            ? "$(nimsum --version 2>/dev/null | sed -n 's/^kernel sets: //p')"
            : single_quoted(offered_words(command, spec));
    for (const std::string_view name : split_words(spec.names, ",")) {
      cases += str::format("    *:{}:{}:*) offers={} ;;\n", command.name, name, value_source);
    }
  }
  return cases + str::format("    *:{}:*:-*) offers='{}' ;;\n", command.name, flags);
}

// Returns the action with which zsh's _arguments completes the flag's value.
std::string zsh_action(const Command& command, const FlagSpec& spec) {
  const std::string words = offered_words(command, spec);
  switch (spec.value_source) {
    case ValueSource::kernel_sets:
      return "_nimsum_kernel_sets";
    case ValueSource::games:
      return " _nimsum_games " + replaced(words, ":", "\\:");
    case ValueSource::columns:
      return "_sequence compadd - " + words;
    case ValueSource::paths:
      return "_files";
    default:
      return words.empty() ? "" : str::format("({})", words);
  }
}

std::string zsh_case(const Command& command) {
  std::string text =
      str::format("  {}) specs=(\n    '(-)'{{-h,--help}}'[Print the help]'\n", command.name);
  for (const FlagSpec& spec : visible_flags(command)) {
    const bool takes_value = !spec.value.empty();
    const std::string help = replaced(std::string(spec.help), "]", "\\]");
    const std::string value =
        takes_value ? str::format(":{}:{}", spec.value, zsh_action(command, spec)) : "";
    for (const std::string_view name : split_words(spec.names, ",")) {
      const std::string_view equals = takes_value && name.starts_with("--") ? "=" : "";
      text += str::format("    {}\n",
                          single_quoted(str::format("*{}{}[{}]{}", name, equals, help, value)));
    }
  }
  if (command.arguments == "FILE" || command.arguments == "ARG") text += "    '*:file:_files'\n";
  return text + "  ) ;;\n";
}

}  // namespace

std::string bash_completion() {
  std::string cases = "    2:*) offers='";
  for (const Command& command : all_commands()) cases += str::format("{} ", command.name);
  cases += "--help --version' ;;\n";
  for (const Command& command : all_commands()) cases += bash_cases(command);
  return R"bash(# bash completion for nimsum.
_nimsum() {
  # COMP_WORDS is also split at the colon of a game and at the = of a flag.
  local line=${COMP_LINE:0:COMP_POINT} words offers=
  read -ra words <<<"$line"
  [[ $line != *[[:space:]] ]] || words+=('')
  local word=${words[${#words[@]} - 1]} flag=${words[${#words[@]} - 2]}
  [[ $word != --*=* ]] || flag=${word%%=*} word=${word#*=}
  COMPREPLY=()

  case ${#words[@]}:${words[1]}:$flag:$word in
)bash" + cases +
         R"bash(    *) return 0 ;; # The shell offers files.
  esac

  compopt +o default 2>/dev/null
  local offer typed=
  [[ $word != *:* || $COMP_WORDBREAKS != *:* ]] || typed=${word%:*}:
  for offer in $offers; do
    [[ $offer != "$word"* ]] || COMPREPLY+=("${offer#"$typed"}")
  done
  [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
  return 0
}
complete -o default -F _nimsum nimsum
)bash";
}

std::string zsh_completion() {
  std::string commands;
  std::string cases;
  for (const Command& command : all_commands()) {
    commands +=
        str::format("    {}\n", single_quoted(str::format("{}:{}", command.name, command.summary)));
    cases += zsh_case(command);
  }
  return R"zsh(#compdef nimsum

_nimsum_kernel_sets() { compadd -- ${=${"$(nimsum --version 2>/dev/null)"##*: }} }

# A game that ends in a colon awaits its parameter, and so gets no space.
_nimsum_games() {
  compadd -- ${@:#*:}
  compadd -S '' -- ${(M)@:#*:}
}

if ((CURRENT == 2)); then
  local -a subcommands=(
)zsh" + commands +
         R"zsh(    '--help:List the commands' '--version:Print the version and the kernel sets'
  )
  _describe command subcommands
  return
fi

shift words
((CURRENT--))
local -a specs
case $words[1] in
)zsh" + cases +
         "esac\n_arguments -S $specs\n";
}

}  // namespace nimsum
