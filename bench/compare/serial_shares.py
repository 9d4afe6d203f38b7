"""The share of a job that only one thread at a time can do, and the speed-up that it allows."""

import dataclasses
import statistics
import subprocess

from measure import Process
from race import Runner
from workloads import Workloads

CORES = 16


@dataclasses.dataclass(frozen=True)
class Job:
    name: str
    words: str  # behind `nimsum`
    target: float  # the largest share


@dataclasses.dataclass(frozen=True)
class Share:
    workload: str
    share: float
    target: float
    estimated_speed_up: float  # on CORES cores, by Amdahl's law


GRADE = "grade -q --game sherlock @games.txt --answers"
JOBS = [
    Job("judge text", "solve @games.txt", 0.05),
    Job("a game a line", "solve -q @lines.txt", 0.05),
    Job("JSON Lines", "solve @mixed.jsonl", 0.05),
    Job("a JSON array", "solve @array.json", 0.1),
    Job("quoted CSV", "solve @list.csv", 0.1),
    Job("grading text answers", f"{GRADE} @moves.txt", 0.1),
    Job("grading bare verdicts", "grade -q @games.txt --answers @verdicts.txt", 0.1),
    Job("grading JSON answers", f"{GRADE} @moves.jsonl", 0.1),
    Job("grading with a CSV report", f"{GRADE} @moves.txt --report /dev/null --to csv", 0.1),
    Job("giant game", "solve --layout eof @giant.txt", 0.1),
    Job("writing gzip", "solve @games.txt -o discarded.gz", 0.1),
    Job("validate", "validate @games.txt", 1),
    Job("writing .piles", "convert --to piles @games.txt", 1),
]


def seconds_of(process: Process) -> tuple[float, float]:
    """The serial time and the processor time."""
    serial, whole = process.run(subprocess.DEVNULL).stderr.split()[-2:]
    return float(serial), float(whole)


def measure_share(job: Job, files: Workloads, rounds: int) -> Share:
    """The whole is measured on one thread, so that no waiting or contention can pad it."""
    two, one = (Process(Runner(f"serial_share {job.words} -j {n}"), files, n) for n in (2, 1))
    share = statistics.median(seconds_of(two)[0] / seconds_of(one)[1] for _ in range(rounds))
    return Share(job.name, share, job.target, 1 / (share + (1 - share) / CORES))
