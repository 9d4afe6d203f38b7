# What the recipes share: a temporary folder, games to work on, and the comparison with one process.
# shellcheck shell=bash

nimsum=$(command -v "${NIMSUM:-nimsum}") || {
  echo "nimsum was not found; put it on the path or name it in NIMSUM" >&2
  exit 2
}
[[ $nimsum == /* ]] || nimsum=$PWD/$nimsum
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 2

# Games with ids, and the guesses of two made-up models, so that some answers fail.
"$nimsum" gen --count 3000 --size 1..9 --losing 0.5 --to jsonl | awk '{
  answer = NR % 3 ? "{\"pile\":1,\"take\":" NR % 4 + 1 "}" : "\"lose\""
  printf "{\"id\":%d,\"model\":\"m%d\",\"answer\":%s,%s\n", NR, NR % 2, answer, substr($0, 2)
}' >games.jsonl

# `case` starts again in each shard, so it is the ids that must agree.
without_case() { sed 's/^{"case":[0-9]*,/{/'; }

# compare RESULTS SUMMARY
compare() {
  local shards
  shards=$(grep -c '^{"case":1,' "$1")
  ((shards > 1)) || {
    echo "The games were not split into shards" >&2
    exit 1
  }
  "$nimsum" solve games.jsonl --json | without_case >single.jsonl
  without_case <"$1" | cmp single.jsonl -
  "$nimsum" grade games.jsonl --json --by model >single.json 2>/dev/null || (($? == 1))
  cmp single.json "$2"
  echo "$shards shards gave the results and the summary of a single process"
}
