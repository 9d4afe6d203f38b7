#!/usr/bin/env bash
# Prints the bash completion of the program named in $1.
# shellcheck source=cmake/manual/help.sh
source "$(dirname "$0")/help.sh"

cat <<'END'
# bash completion for nimsum, made from its help.
_nimsum() {
  # COMP_WORDS is also split at the colon of a game and at the = of a flag.
  local line=${COMP_LINE:0:COMP_POINT} words offers=
  read -ra words <<<"$line"
  [[ $line != *[[:space:]] ]] || words+=('')
  local word=${words[${#words[@]} - 1]} flag=${words[${#words[@]} - 2]}
  [[ $word != --*=* ]] || flag=${word%%=*} word=${word#*=}
  COMPREPLY=()

  case ${#words[@]}:${words[1]}:$flag:$word in
END
echo "    2:*) offers='$(commands | awk '{ printf "%s ", $1 }')--help --version' ;;"
cat <<'END'
    *:--simd:*) offers=$(nimsum --version 2>/dev/null | sed -n 's/^kernel sets: //p') ;;
END
commands | while read -r command _; do
  all=
  while IFS=';' read -r names value help; do
    all+=" ${names##*,}"
    [[ -z $value || $value == PATH || $names == --simd ]] ||
      echo "    *:$command:${names//,/:* | *:$command:}:*)" \
        "offers='$(choices "$command" "$names" "$value" "$help")' ;;"
  done < <(flags "$command")
  echo "    *:$command:*:-*) offers='${all# }' ;;"
done
cat <<'END'
    *) return 0 ;; # The shell offers files.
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
END
