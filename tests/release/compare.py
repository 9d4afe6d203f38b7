"""Runs seeded commands under two builds of nimsum, and lists what no longer works as it did."""

import collections
import concurrent.futures
import dataclasses
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import tomllib

from commands import Command, all_commands

HERE = pathlib.Path(__file__).resolve().parent
CHANGELOG = (HERE.parents[1] / "CHANGELOG.md").read_text()
# `grade`, `stress` and `check` give their verdicts by these too.
CODES_THAT_WORKED = {0, 1, 42, 43}


@dataclasses.dataclass(frozen=True)
class Outcome:
    code: int
    output: bytes  # standard output, and then the files that were written
    said: str = dataclasses.field(compare=False)  # standard error


@dataclasses.dataclass(frozen=True)
class Difference:
    """A kind of difference that is allowed. differences.toml describes the fields."""

    command: str
    said: str = ""
    correction: str = ""
    changelog: str = ""

    def __post_init__(self) -> None:
        if bool(self.correction) == bool(self.changelog):
            sys.exit(f"{self.command}: give either a correction or an entry of the changelog")
        if self.changelog and f"- **{self.changelog}" not in CHANGELOG:
            sys.exit(f"the changelog has no entry that begins with: {self.changelog}")

    def explains(self, command: Command, new: Outcome) -> bool:
        return bool(re.search(self.command, command.line) and re.search(self.said, new.said))


def run(command: Command, program: pathlib.Path, release: pathlib.Path) -> Outcome:
    """In the command, `nimsum` is the program, and $RELEASE always the old one."""
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile() as out:
        folder = pathlib.Path(name)
        (folder / "samples").symlink_to(release.parents[1] / "samples")
        for file, contents in command.files.items():
            (folder / file).write_bytes(contents)
        with subprocess.Popen(
            ["timeout", "120", "bash", "-o", "pipefail", "-c", command.line],
            cwd=folder,
            env=os.environ
            | {"PATH": f"{program.parent}:{os.environ['PATH']}", "RELEASE": str(release)},
            stdin=subprocess.PIPE,
            stdout=out,
            stderr=subprocess.PIPE,
            bufsize=0,
        ) as process:
            assert process.stdin and process.stderr
            try:
                for piece in command.pieces:
                    process.stdin.write(piece)
                    time.sleep(0.015)
            except BrokenPipeError:
                pass  # the program has stopped at an error
            process.stdin.close()
            said = process.stderr.read().decode(errors="replace")
        out.seek(0)
        written = sorted(set(os.listdir(folder)) - {"samples", *command.files})
        files = [file.encode() + (folder / file).read_bytes() for file in written]
        return Outcome(process.returncode, b"\n".join([out.read(), *files]), said)


def first_difference(old: Outcome, new: Outcome) -> str:
    def shown(outcome: Outcome) -> str:
        start = max(0, len(os.path.commonprefix([old.output, new.output])) - 30)
        return f"exit {outcome.code}, {outcome.output[start:start + 100]!r}, {outcome.said[:200]!r}"

    return f"  then: {shown(old)}\n  now:  {shown(new)}"


def main() -> int:
    release, program = (pathlib.Path(path).resolve() for path in sys.argv[1:3])
    entries = tomllib.loads((HERE / "differences.toml").read_text()).get("difference", [])
    allowed = [Difference(**entry) for entry in entries]

    def compare(command: Command) -> str:
        old = run(command, release, release)
        if old.code not in CODES_THAT_WORKED:
            return "were errors then"
        new = run(command, program, release)
        if new == old:
            return "are the same"
        for difference in allowed:
            if difference.explains(command, new):
                return f"differ on purpose: {difference.correction or difference.changelog}"
        inputs = {name: text[:80] for name, text in command.files.items()} or command.pieces[:3]
        print(f"{command.line}\n  with: {inputs}\n{first_difference(old, new)}", flush=True)
        return "differ"

    with concurrent.futures.ThreadPoolExecutor(2 * (os.cpu_count() or 1)) as pool:
        counts = collections.Counter(pool.map(compare, all_commands(release)))
    for what, count in counts.most_common():
        print(f"{count:5} {what}")
    print(f"{counts['differ']} of {counts.total()} commands break the first promise")
    return 1 if counts["differ"] else 0


if __name__ == "__main__":
    sys.exit(main())
