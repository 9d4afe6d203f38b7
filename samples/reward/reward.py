"""Scores batches of replies with one long-lived `nimsum grade`, as a training loop needs."""

import json
import subprocess
import threading
from collections.abc import Sequence

Sample = tuple[Sequence[int], str]  # the piles, and the reply


class Reward:
    """1.0 for a correct reply, and 0.0 for any other or for a bad position."""

    def __init__(self, *flags: str) -> None:
        command = ["nimsum", "grade", "--line-buffered", "--keep-going", "--from", "json"]
        command += ["--quiet", "--report", "-", "--output", "/dev/null", *flags]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # the report has each error too
        )

    def __call__(self, batch: Sequence[Sample]) -> list[float]:
        records = [{"piles": list(piles), "answer": reply} for piles, reply in batch]
        lines = "".join(json.dumps(record) + "\n" for record in records)
        # A large batch fills both pipes, so one thread must write while another reads.
        writer = threading.Thread(target=self.send, args=(lines.encode(),))
        writer.start()
        scores = [self.receive() for _ in batch]
        writer.join()
        return scores

    def send(self, lines: bytes) -> None:
        assert self.process.stdin is not None
        self.process.stdin.write(lines)
        self.process.stdin.flush()

    def receive(self) -> float:
        assert self.process.stdout is not None
        row = self.process.stdout.readline()
        if not row:
            raise RuntimeError(f"this command stopped; run it to see why: {self.process.args!r}")
        return float(json.loads(row).get("grade") == "correct")

    def close(self) -> None:
        self.process.communicate()


if __name__ == "__main__":
    reward = Reward("--answer-in", "boxed", "--exact", "--require-move")
    replies = [r"So \boxed{1 4 5}.", r"\boxed{win}", r"\boxed{not 1 4 5}"]
    print(reward([([3, 4, 5], reply) for reply in replies]))
    print(reward([([2, 2], r"\boxed{lose}")]))
    reward.close()
