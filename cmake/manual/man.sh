#!/usr/bin/env bash
# Prints the man page of the program named in $1.
# shellcheck source=cmake/manual/help.sh
source "$(dirname "$0")/help.sh"

# So that what is copied from the page can be typed.
escaped() { sed -e 's/\\/\\e/g; s/-/\\-/g; s/`/\\(ga/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'; }

verbatim() {
  printf '.PP\n.nf\n'
  escaped
  echo .fi
}

# Turns a table with three columns into a tagged list.
tagged() {
  escaped | awk -F '  +' 'NR > 1 { print ".TP\n\\fB" $1 "\\fR (" $2 ")\n" $3 }'
}

cat <<END
.TH NIMSUM 1 "" "$("$nimsum" --version | sed -n 1p)" "User Commands"
.nh
.ad l
.SH NAME
nimsum \- solve and grade pile games in bulk
.SH SYNOPSIS
.B nimsum
.IR COMMAND " [" FLAGS "] [" FILE ...]
.SH DESCRIPTION
A verdict is for the player about to move.
Results go to standard output, and messages to standard error.
END
"$nimsum" --help | sed '1,/^$/d' | verbatim

echo .SH COMMANDS
commands | while read -r command summary; do
  echo ".SS $("$nimsum" "$command" --help | sed -n 's/^Usage: //p')"
  escaped <<<"$summary."
  flags "$command" | escaped | while IFS=';' read -r names value help; do
    printf '.TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n' "${names//,/, }" "$value" "$help"
  done
  # What follows the last flag: remarks and examples.
  "$nimsum" "$command" --help |
    awk '/^  -/ { rest = ""; next } { rest = rest $0 "\n" } END { printf "%s", rest }' |
    sed 1d | verbatim
done

printf '.SH GAMES\nEach value of \\fB\\-\\-game\\fR, with its default record and its move.\n'
"$nimsum" games | tagged
printf '.SH PRESETS\nEach value of \\fB\\-\\-judge\\fR, with its problem and its flags.\n'
"$nimsum" judges | tagged

cat <<'END'
.SH EXIT STATUS
0 when done; 1 if \fBgrade\fR found a failing answer; 2 for bad usage, bad input or failed I/O.
\fBcheck\fR exits as its judge's protocol asks.
.SH SEE ALSO
The full documentation is in \fIshare/doc/nimsum\fR, below the prefix that holds the program.
END
