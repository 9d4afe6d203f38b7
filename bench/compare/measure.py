"""Running a race as whole processes, in turn."""

import dataclasses
import hashlib
import os
import pathlib
import re
import shlex
import statistics
import subprocess
import time

from race import Per, Race, Runner
from workloads import Workloads

ANSWERS_FAIL = 1  # what `grade` exits with on wrong answers, which the workloads have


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
    peak_mebibytes: float


class Process:
    """A runner with its files made and its programs found."""

    def __init__(self, runner: Runner, files: Workloads, threads: int) -> None:
        self.runner = runner
        self.folder = files.folder
        words = shlex.split(runner.command)
        if "nimsum" in words and "-j" not in words and words[0] != "sh":
            words += ["-j", str(threads)]
        self.good_codes = {0, ANSWERS_FAIL} if "grade" in words else {0}
        self.inputs = [files.path(word[1:]) for word in words if word.startswith("@")]
        self.file = self.inputs[-1] if self.inputs else files.path("tiny.txt")
        self.words = [
            self.resolved(word, files) for word in words if not (runner.piped and word[0] == "@")
        ]

    @staticmethod
    def resolved(word: str, files: Workloads) -> str:
        build = pathlib.Path(files.nimsum).parent
        built = [path for path in (build / word, build / "bench" / word) if path.is_file()]
        if word.startswith("@"):
            return str(files.path(word[1:]))
        return str(built[0]) if built and os.access(built[0], os.X_OK) else word

    def run(self, output: int, wrapper: tuple[str, ...] = ()) -> subprocess.CompletedProcess[bytes]:
        cat = None
        if self.runner.piped:
            cat = subprocess.Popen(["cat", self.file], stdout=subprocess.PIPE)
        done = subprocess.run(
            [*wrapper, *self.words],
            stdin=cat.stdout if cat else None,
            stdout=output,
            stderr=subprocess.PIPE,
            cwd=self.folder,
        )
        if cat:
            cat.communicate()
        if done.returncode not in self.good_codes:
            raise RuntimeError(f"{self.runner.command[:80]} failed: {done.stderr.decode()}")
        return done

    def seconds(self) -> float:
        start = time.perf_counter()
        errors = self.run(subprocess.DEVNULL).stderr
        return float(errors) if self.runner.times_itself else time.perf_counter() - start

    def digest(self) -> bytes:
        return hashlib.sha256(self.run(subprocess.PIPE).stdout).digest()

    def work(self, per: Per) -> int:
        if per is Per.RUN:
            return 1
        read = sum(path.stat().st_size for path in self.inputs)
        return read if per is Per.BYTE_READ else read + len(self.run(subprocess.PIPE).stdout)

    def peak_mebibytes(self) -> float:
        """GNU time measures, as a child of Python would inherit its peak."""
        errors = self.run(subprocess.DEVNULL, ("time", "-f", "peak %M")).stderr
        return int(re.findall(rb"peak (\d+)", errors)[-1]) / 1024


def run_race(race: Race, files: Workloads, threads: int, rounds: int) -> Result:
    ours = Process(race.ours, files, threads)
    if race.referee and ours.digest() != Process(race.referee, files, threads).digest():
        raise RuntimeError(f"the answers disagree on: {race.workload}")
    entrants = [ours, Process(Runner(f"cat @{ours.file.name}"), files, threads)]
    entrants += [Process(rival, files, threads) for rival in race.rivals]
    times = [[entrant.seconds() for entrant in entrants] for _ in range(rounds * race.rounds)]
    mine, cat, *rivals = zip(*times)
    theirs = min(rivals, key=statistics.median, default=(race.seconds,) * len(mine))
    size = ours.file.stat().st_size
    scale = ours.work(race.per) / entrants[-1].work(race.per)
    return Result(
        workload=race.workload,
        rival=race.rival_name,
        threads=threads,
        ratio=scale * statistics.median(rival / own for own, rival in zip(mine, theirs)),
        target=race.targets[threads],
        seconds=statistics.median(mine),
        rival_seconds=statistics.median(theirs),
        cat_seconds=statistics.median(cat),
        gigabytes_per_second=size / statistics.median(mine) / 1e9,
        peak_mebibytes=ours.peak_mebibytes(),
    )
