#!/usr/bin/env bash
# Grades replies from a Parquet file through DuckDB, and checks that nothing changed on the way.
set -euo pipefail
replies=$(cd "$(dirname "$0")" && pwd)/nim.jsonl
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

grade() { nimsum grade --move-format '[{pile} {take}]' --by model 2>/dev/null || (($? == 1)); }

duckdb -c "COPY (FROM read_json('$replies')) TO 'replies.parquet'"
duckdb -c "COPY (FROM 'replies.parquet') TO '/dev/stdout' (FORMAT json)" | grade | tee summary
grade <"$replies" | cmp - summary
