"""Rewards for the prompts of `nimsum solve --show prompt`, in the forms that TRL and verl call.

This file stands alone, so that a trainer can load it by its path.
"""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
from collections.abc import Mapping, Sequence
from typing import Any

Record = Mapping[str, Any]

BOXED = ("--answer-in", "boxed", "--exact", "--require-move")
POSITION = ("game", "misere", "piles", "limit", "set")


class Coprocess:
    """Keeps one nimsum command running, and exchanges batches of records with it.

    It starts on first use, and again after a fork or after being pickled.
    """

    def __init__(self, *words: str) -> None:
        self.words = words
        self.process: subprocess.Popen[bytes] | None = None
        self.owner = os.getpid()
        self.lock = threading.Lock()

    def __reduce__(self) -> tuple[type["Coprocess"], tuple[str, ...]]:
        return Coprocess, self.words

    def ask(self, records: Sequence[Record]) -> list[Record]:
        """One row for each record. Raises ValueError if one of them is no position."""
        # NumPy's and PyTorch's numbers and arrays all have tolist().
        lines = [json.dumps(each, default=lambda value: value.tolist()) for each in records]
        if self.owner != os.getpid():
            self.process, self.owner, self.lock = None, os.getpid(), threading.Lock()
        with self.lock:
            try:
                rows = self.exchange(lines)
            except BaseException:
                self.close()  # unread rows would answer the next batch
                raise
        for index, row in enumerate(rows):
            if "error" in row:
                raise ValueError(f"record {index} of the batch: {row['error']}")
        return rows

    def exchange(self, lines: Sequence[str]) -> list[Record]:
        flags = ["--line-buffered", "--keep-going", "--quiet", "--from", "json"]
        if not self.process:
            self.log = tempfile.TemporaryFile()
            self.process = subprocess.Popen(
                ["nimsum", *self.words, *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.log,
            )
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies

        def send() -> None:
            with contextlib.suppress(BrokenPipeError):
                assert requests
                requests.write("".join(line + "\n" for line in lines).encode())
                requests.flush()

        # A large batch fills both pipes, so one thread must write while another reads.
        writer = threading.Thread(target=send)
        writer.start()
        rows = [replies.readline() for _ in lines]
        writer.join()
        if not all(rows):
            self.log.seek(0)
            raise RuntimeError(self.log.read()[-1000:].decode(errors="replace") or "nimsum stopped")
        return [json.loads(row) for row in rows]

    def close(self) -> None:
        if self.process and self.owner == os.getpid():
            self.process.kill()  # a forked child may still hold its input open
            self.process.wait()
        self.process = None


def without_dash(value: object) -> object:
    """A dataset in CSV has a dash where a game has no limit or set."""
    return None if isinstance(value, str) and value == "-" else value


class Reward:
    """1.0 for a completion that passes `nimsum grade`, and 0.0 for any other.

    The flags are added to those in BOXED, as in Reward("--answer-in", "<answer>{}</answer>").
    """

    def __init__(self, *flags: str) -> None:
        self.__name__ = "nimsum"  # TRL logs a reward under its name
        report = ("--report", "-", "--explain", "-o", "/dev/null")
        self.grader = Coprocess("grade", *report, *BOXED, *flags)

    def __call__(self, completions: Sequence[Any], **columns: Any) -> list[float]:
        """A completion is a string or a list of chat messages. Other columns are ignored."""
        given = {name: map(without_dash, columns[name]) for name in POSITION if name in columns}
        records = [
            dict(zip([*given, "answer"], row))
            for row in zip(*given.values(), completions, strict=True)
        ]
        return [float(row["pass"]) for row in self.grader.ask(records)]


reward = Reward()


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: Record | str,
    extra_info: object = None,
    **ignored: object,
) -> float:
    """The ground truth is the position: a record of nimsum's, or its JSON."""
    position = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    return reward([solution_str], **{k: [v] for k, v in position.items() if k in POSITION})[0]


if __name__ == "__main__":
    replies = [r"So \boxed{1, 4, 5}.", r"\boxed{win}", r"\boxed{not 1, 4, 5}"]
    print(reward(replies, piles=[[3, 4, 5]] * 3))
    print(compute_score("nimsum", r"\boxed{lose}", {"game": "wythoff", "piles": [3, 5]}))
