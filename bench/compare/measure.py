"""Running a race as whole processes, in turn."""

import dataclasses
import hashlib
import re
import statistics
import subprocess
import time

from races import Race, Runner


@dataclasses.dataclass(frozen=True)
class Result:
    workload: str
    rival: str
    threads: int
    ratio: float  # the median of the rival's time over ours
    target: float
    seconds: float
    rival_seconds: float
    cat_seconds: float
    gigabytes_per_second: float
    piles_per_second: float
    peak_mebibytes: float


def with_threads(runner: Runner, threads: int) -> Runner:
    if not runner.words[0].endswith("/nimsum"):
        return runner
    return dataclasses.replace(runner, words=[*runner.words, "-j", str(threads)])


def execute(
    runner: Runner, output: int, errors: int | None = subprocess.PIPE
) -> subprocess.CompletedProcess[bytes]:
    if not runner.piped:
        return subprocess.run(runner.words, stdout=output, stderr=errors, check=True)
    with subprocess.Popen(["cat", runner.file], stdout=subprocess.PIPE) as cat:
        return subprocess.run(
            runner.words, stdin=cat.stdout, stdout=output, stderr=errors, check=True
        )


def seconds_of(runner: Runner) -> float:
    if runner.times_itself:
        return float(execute(runner, subprocess.DEVNULL).stderr)
    start = time.perf_counter()
    execute(runner, subprocess.DEVNULL, None)
    return time.perf_counter() - start


def digest_of(runner: Runner) -> bytes:
    return hashlib.sha256(execute(runner, subprocess.PIPE).stdout).digest()


def totals_of(runner: Runner) -> tuple[int, int, float]:
    """Piles, bytes and peak MiB. GNU time measures, as a child of Python would inherit its peak."""
    watched = dataclasses.replace(runner, words=["time", "-f", "peak %M", *runner.words, "--stats"])
    found = re.search(
        rb"(\d+) piles?, (\d+) bytes.*peak (\d+)", execute(watched, subprocess.DEVNULL).stderr, re.S
    )
    if found is None:
        raise RuntimeError(f"no statistics from {runner.words[:2]}")
    return int(found[1]), int(found[2]), int(found[3]) / 1024


def run_race(race: Race, threads: int, rounds: int) -> Result:
    ours, rival = with_threads(race.ours, threads), with_threads(race.rival, threads)
    referee = rival if race.same_output else race.referee
    if referee is not None and digest_of(ours) != digest_of(referee):
        raise RuntimeError(f"the answers disagree on: {race.workload}")
    piles, size, peak = totals_of(ours)
    floor = Runner(["cat", str(ours.file)], ours.file)
    times = [
        (seconds_of(ours), seconds_of(rival), seconds_of(floor))
        for _ in range(rounds * race.rounds)
    ]
    scale = size / rival.file.stat().st_size if race.per_byte else 1
    seconds, rival_seconds, cat_seconds = (statistics.median(column) for column in zip(*times))
    return Result(
        workload=race.workload,
        rival=race.rival_name,
        threads=threads,
        ratio=scale * statistics.median(theirs / mine for mine, theirs, _ in times),
        target=race.targets[threads],
        seconds=seconds,
        rival_seconds=rival_seconds,
        cat_seconds=cat_seconds,
        gigabytes_per_second=size / seconds / 1e9,
        piles_per_second=piles / seconds,
        peak_mebibytes=peak,
    )
