"""Keeps one nimsum command running, and exchanges batches of records with it."""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
from collections.abc import Mapping, Sequence
from typing import Any

Record = Mapping[str, Any]


class Coprocess:
    """It starts on first use, and again after a fork or after being pickled."""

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
