"""The workloads, and who runs against whom on each."""

import dataclasses
import pathlib
import subprocess
import sys

import numpy

SHERLOCK = "--game sherlock --pile-count 3,5,7,11,13,17,19,23,29 --size 1..100000 --seed 1"
SMALL_FILES = 2000


@dataclasses.dataclass(frozen=True)
class Runner:
    """A command, and the file that its speed is measured by."""

    words: list[str]
    file: pathlib.Path
    piped: bool = False  # `cat` feeds it the file
    times_itself: bool = False  # it prints its seconds on standard error


@dataclasses.dataclass(frozen=True)
class Race:
    """Targets are the least ratios of the rival's time to ours, by our number of threads."""

    workload: str
    rival_name: str
    ours: Runner
    rival: Runner
    targets: dict[int, float]
    same_output: bool = True  # otherwise `referee` gives the output that ours must have
    referee: Runner | None = None
    per_byte: bool = False
    rounds: int = 1  # times the usual number


class Workloads:
    """Makes each file once, with `nimsum gen`."""

    def __init__(self, build: pathlib.Path) -> None:
        self.nimsum = str(build / "nimsum")
        self.folder = build / "workloads"
        self.folder.mkdir(exist_ok=True)

    def made(self, name: str, command: str) -> pathlib.Path:
        path = self.folder / name
        if not path.exists():
            subprocess.run(
                [self.nimsum, *command.split(), "-q", "-o", path], check=True, cwd=self.folder
            )
        return path

    def untidy(self, clean: pathlib.Path) -> pathlib.Path:
        path = self.folder / "sherlock-crlf.txt"
        if not path.exists():
            path.write_bytes(clean.read_bytes().replace(b"\n", b" \r\n"))
        return path

    def array(self) -> pathlib.Path:
        path = self.folder / "nim.npy"
        if not path.exists():
            text = self.made(
                "nim.txt",
                "gen --count 5000000 --pile-count 8 --size 1..1000000000 --losing 0.5 --layout lines",
            )
            numpy.save(path, numpy.fromfile(text, dtype=numpy.uint32, sep=" ").reshape(-1, 8))
            text.unlink()
        return path

    def small_files(self) -> list[str]:
        return [
            str(self.made(f"small-{i}.txt", f"gen --count 100 --seed {i}"))
            for i in range(SMALL_FILES)
        ]


def all_races(build: pathlib.Path) -> list[Race]:
    files = Workloads(build)
    sherlock = files.made("sherlock.txt", f"gen --count 1500000 {SHERLOCK}")
    tenth = files.made("sherlock-tenth.txt", f"gen --count 150000 {SHERLOCK}")
    tiny = files.made("sherlock-tiny.txt", f"gen --count 1 {SHERLOCK}")
    jsonl = files.made("sherlock.jsonl", "convert --game sherlock sherlock.txt")
    answers = files.made("sherlock.out", "solve --game sherlock sherlock.txt")
    giant = files.made("giant.txt", "gen --layout eof --pile-count 20000000 --size 1..1000000000")
    binary = files.made("giant.piles", "convert --layout eof giant.txt")
    pairs = files.made(
        "wythoff.txt", f"gen --game wythoff --count 5000000 --size 1..{10**18} --losing 0.5"
    )
    array = files.array()
    small = files.small_files()

    def solve(file: pathlib.Path, flags: str = "--judge sherlock") -> Runner:
        return Runner([files.nimsum, "solve", *flags.split(), str(file)], file)

    def rival(name: str, file: pathlib.Path) -> Runner:
        return Runner([str(build / "bench" / name), str(file)], file)

    contest = rival("contest_sherlock", sherlock)
    moves = solve(sherlock, "--game sherlock --layout counted")
    plain_moves = solve(sherlock, "--game sherlock --layout counted --simd scalar")
    piped = Runner([files.nimsum, "solve", "--judge", "sherlock"], sherlock, piped=True)
    numpy_script = pathlib.Path(__file__).parent.parent / "rivals" / "numpy_nim.py"
    grade = Runner(
        [files.nimsum, "grade", "--game", "sherlock", "--answers", str(answers), str(sherlock)],
        sherlock,
    )
    one_call = Runner([files.nimsum, "solve", *small], pathlib.Path(small[0]))
    many_calls = Runner(
        ["sh", "-c", 'for f; do "$0" solve "$f"; done', files.nimsum, *small], one_call.file
    )
    return [
        Race(
            "Sherlock text, verdicts",
            "contest-style reader",
            solve(sherlock),
            contest,
            {1: 1.1, 2: 2.0},
        ),
        Race(
            "Sherlock text, verdicts",
            "scanf",
            solve(sherlock),
            rival("scanf_sherlock", sherlock),
            {2: 30},
        ),
        Race(
            "Sherlock text, with moves",
            "contest-style, verdicts only",
            moves,
            contest,
            {2: 1.3},
            False,
            plain_moves,
        ),
        Race(
            "CRLF and trailing spaces",
            "nimsum, clean file",
            solve(files.untidy(sherlock)),
            solve(sherlock),
            {1: 0.9},
            per_byte=True,
        ),
        Race(
            "Sherlock text from a pipe", "nimsum, from the file", piped, solve(sherlock), {1: 0.6}
        ),
        Race(
            "Giant Nim game as text",
            "contest-style reader",
            solve(giant, "--layout eof"),
            rival("contest_nim", giant),
            {1: 1.0, 2: 1.8},
        ),
        Race(
            "Wythoff pairs to 10^18",
            "contest-style reader",
            solve(pairs, "--game wythoff --show verdict"),
            rival("contest_wythoff", pairs),
            {1: 1.1, 2: 2.0},
        ),
        Race(
            "Sherlock as JSON Lines",
            "simdjson loop",
            solve(jsonl),
            rival("simdjson_sherlock", jsonl),
            {1: 1.1, 2: 2.0},
        ),
        Race(
            "Giant Nim game as .piles",
            "cat",
            solve(binary, ""),
            Runner(["cat", str(binary)], binary),
            {2: 0.6},
            False,
            rival("contest_nim", giant),
            rounds=3,
        ),
        Race(
            "2-D .npy, verdicts",
            "NumPy",
            solve(array, "--win 1 --lose 0"),
            Runner([sys.executable, str(numpy_script), str(array)], array, times_itself=True),
            {1: 1.5},
        ),
        Race(
            "Three-line input",
            "scanf",
            solve(tiny),
            rival("scanf_sherlock", tiny),
            {1: 0.5},
            rounds=30,
        ),
        Race(
            "Grading text answers",
            "nimsum solve, with moves",
            grade,
            moves,
            {1: 1 / 3, 2: 1 / 3},
            False,
        ),
        Race("2,000 small files", "one call for each", one_call, many_calls, {2: 10}),
        Race(
            "Ten times the input",
            "nimsum on a tenth",
            solve(sherlock),
            solve(tenth),
            {1: 1 / 11, 2: 1 / 11},
            False,
        ),
    ]
