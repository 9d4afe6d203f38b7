#!/usr/bin/env bash
# Runs spark_job.py on two executors on this machine, and compares with a single process.
# Usage: [NIMSUM=PROGRAM] spark.sh, with PySpark and Java on the path; see docs/cluster.md.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=samples/cluster/check.sh
source "$here/check.sh"

# The workers of a local cluster start their executors from SPARK_HOME.
SPARK_HOME=${SPARK_HOME:-$(python3 -c 'import pyspark; print(pyspark.__path__[0])')}
export SPARK_HOME SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost SPARK_LOCAL_DIRS=$work

spark-submit --master 'local-cluster[2,1,1024]' --conf spark.ui.enabled=false \
  "$here/spark_job.py" "$nimsum" games.jsonl results shards.jsonl >messages 2>&1 || {
  cat messages >&2
  exit 2
}
cat results/part-* >results.jsonl
"$nimsum" grade --merge --json shards.jsonl >summary.json || (($? == 1))

compare results.jsonl summary.json
