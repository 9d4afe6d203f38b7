# Reads the commands, flags and values from the program named in $1, so that no list is kept twice.
# shellcheck shell=bash
set -euo pipefail

nimsum=$1

# NAME SUMMARY, a line for each command.
commands() { "$nimsum" --help | sed -n '/^Commands:/,/^$/s/^  //p'; }

# flags COMMAND: NAMES;VALUE;HELP, a line for each flag. A comma joins a flag's names.
flags() {
  "$nimsum" "$1" --help | awk '
    function flush() { if (row != "") print row; row = "" }
    /^  -/ {
      flush()
      match(substr($0, 3), /  +/)
      split(substr($0, 3, RSTART - 1), head, " ")
      row = head[1] ";" head[2] ";" substr($0, 2 + RSTART + RLENGTH)
      next
    }
    /^   / && row != "" { sub(/^ +/, ""); row = row " " $0; next }
    { flush() }
    END { flush() }'
}

# The words of a list such as "Of text: a (default), b or c."
list_words() { sed -E 's/^[^:]*: //; s/ \(default\)//; s/(,|;? or) / /g; s/\..*//'; }

first_column() { awk 'NR > 1 { print $1 }'; }

# choices COMMAND NAMES VALUE HELP: the words that a flag takes, if they can be listed. A game with
# a parameter ends at its colon.
choices() {
  case $2 in
    --game) "$nimsum" games | first_column | sed 's/:[A-Z].*/:/' ;;
    --judge) "$nimsum" judges | first_column ;;
    --to) "$nimsum" "$1" --help | sed -n 's/.*--to is //p' | list_words ;;
    --from | --layout | --to-layout | --protocol | --show) list_words <<<"$4" ;;
    *) [[ $3 != *'|'* ]] || echo "${3//|/ }" ;;
  esac | paste -sd ' ' -
}

takes_files() { [[ $("$nimsum" "$1" --help) =~ \[(FILE|ARG)\.\.\.\] ]]; }
