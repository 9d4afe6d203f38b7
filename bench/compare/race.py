"""What a race consists of."""

import dataclasses
import enum


class Per(enum.Enum):
    """What the times are divided by before they are compared."""

    RUN = enum.auto()
    BYTE_READ = enum.auto()
    BYTE_READ_OR_WRITTEN = enum.auto()


@dataclasses.dataclass(frozen=True)
class Runner:
    """A command, in which `@NAME` is a workload. Its speed is measured by the last of those."""

    command: str
    piped: bool = False  # `cat` feeds it the workload
    times_itself: bool = False  # it prints its seconds on standard error


@dataclasses.dataclass(frozen=True)
class Race:
    """Targets are the least ratios of the rival's time to ours, by our number of threads."""

    workload: str
    rival_name: str
    ours: Runner
    rivals: list[Runner]  # the fastest counts
    targets: dict[int, float]
    referee: Runner | None = None  # gives the output that ours must have
    per: Per = Per.RUN
    seconds: float = 0  # stands for the time of a rival, where there is none
    rounds: int = 1  # times the usual number


def plain(runner: Runner) -> Runner:
    """The same job with no fast path and no second thread."""
    return Runner(f"{runner.command} --simd scalar -j 1")
