"""Solves and grades JSON Lines with Spark, by piping each partition through nimsum.

Usage: spark-submit spark_job.py NIMSUM GAMES RESULTS SHARDS

NIMSUM is the program's path on every executor. The folder RESULTS gets the results, in order, as
part files. The file SHARDS gets a summary for each partition, for `nimsum grade --merge`.
"""

import shlex
import sys
from pathlib import Path

from pyspark import SparkContext


def main(nimsum: str, games_path: str, results_path: str, shards_path: str) -> None:
    program = shlex.quote(nimsum)
    solve = f"{program} solve --threads 1 --strict --json"
    # Exit code 1 only says that an answer failed, and must not fail the task.
    grade = f"{program} grade --threads 1 --strict --json --by model || test $? = 1"

    with SparkContext(appName="nimsum") as spark:
        games = spark.textFile(games_path, minPartitions=4)
        games.pipe(solve, checkCode=True).saveAsTextFile(results_path)
        summaries = games.pipe(shlex.join(["sh", "-c", grade]), checkCode=True).collect()
    Path(shards_path).write_text("".join(f"{line}\n" for line in summaries), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
