#!/usr/bin/env bash
# Solves and grades JSON Lines in shards with GNU parallel, and compares with a single process.
# Usage: [NIMSUM=PROGRAM] parallel.sh [LOGINS]
# LOGINS is for --sshlogin, and each needs nimsum at the same path. The default, :, is this machine.
set -euo pipefail
# shellcheck source=samples/cluster/check.sh
source "$(dirname "$0")/check.sh"
export PARALLEL_HOME=$work

# sharded COMMAND: runs it on each block of whole lines. Real files want blocks of 100M or more.
sharded() {
  parallel --pipepart -a games.jsonl --block 64k --keep-order --halt now,fail=1 \
    --sshlogin "$logins" "$1"
}
logins=${1:-:}
program=$(printf %q "$nimsum")

sharded "$program solve --threads 1 --strict --json" >results.jsonl

# Exit code 1 only says that an answer failed, and must not stop the job. The failures that each
# shard names on standard error are shown only if something else goes wrong.
sharded "$program grade --threads 1 --strict --json --by model || test \$? = 1" >shards.jsonl 2>messages || {
  cat messages >&2
  exit 2
}
"$nimsum" grade --merge --json shards.jsonl >summary.json || (($? == 1))

compare results.jsonl summary.json
