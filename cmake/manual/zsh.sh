#!/usr/bin/env bash
# Prints the zsh completion of the program named in $1.
# shellcheck source=cmake/manual/help.sh
source "$(dirname "$0")/help.sh"

# action COMMAND NAMES VALUE HELP: how _arguments is to complete the flag's value.
action() {
  local words
  words=$(choices "$@")
  case $2:$3 in
    --simd:*) echo _nimsum_kernel_sets ;;
    --game:*) echo " _nimsum_games ${words//:/\\:}" ;;
    --show:*) echo "_sequence compadd - $words" ;;
    *:PATH) echo _files ;;
    *) echo "${words:+($words)}" ;;
  esac
}

cat <<'END'
#compdef nimsum
# zsh completion for nimsum, made from its help.

_nimsum_kernel_sets() { compadd -- ${=${"$(nimsum --version 2>/dev/null)"##*: }} }

# A game that ends in a colon awaits its parameter, and so gets no space.
_nimsum_games() {
  compadd -- ${@:#*:}
  compadd -S '' -- ${(M)@:#*:}
}

if ((CURRENT == 2)); then
  local -a subcommands=(
END
commands | while read -r command summary; do printf '    %q\n' "$command:$summary"; done
cat <<'END'
    '--help:List the commands' '--version:Print the version and the kernel sets'
  )
  _describe command subcommands
  return
fi

shift words
((CURRENT--))
local -a specs
case $words[1] in
END
commands | while read -r command _; do
  echo "  $command) specs=("
  flags "$command" | while IFS=';' read -r names value help; do
    spec="[${help//]/\\]}]${value:+:$value:$(action "$command" "$names" "$value" "$help")}"
    for name in ${names//,/ }; do
      [[ -z $value || $name != --* ]] || name+='='
      printf '    %q\n' "*$name$spec"
    done
  done
  if takes_files "$command"; then echo "    '*:file:_files'"; fi
  echo '  ) ;;'
done
cat <<'END'
esac
_arguments -S $specs
END
