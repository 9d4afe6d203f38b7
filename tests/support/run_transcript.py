"""Runs the `console` blocks of a Markdown file, and compares what they print with what they show.

The commands of a file run in order, in one bash and one temporary folder. docs/testing.md
describes the format.
"""

import argparse
import contextlib
import dataclasses
import difflib
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SKIPPED = 77
TIMEOUT_SECONDS = 600


@dataclasses.dataclass
class Example:
    start: int  # the index of its first line in the file
    command: list[str]
    shown: list[str]


def parse(lines: list[str]) -> list[Example]:
    examples: list[Example] = []
    inside = False
    for index, line in enumerate(lines):
        if line.startswith("```"):
            inside = line == "```console"
        elif inside and line.startswith("$ "):
            examples.append(Example(index, [line[2:]], []))
        elif inside:
            last = examples[-1]
            if not last.shown and (line == ">" or line.startswith("> ")):
                last.command.append(line[2:])
            elif not last.shown and last.command[-1].endswith(("\\", "|")):
                last.command.append(line)
            else:
                last.shown.append(line)
    return examples


def as_script(examples: list[Example]) -> str:
    """The commands alone, each on its line of the file, so that ShellCheck's places are right."""
    lines = ["# shellcheck shell=bash"]
    for example in examples:
        lines += [""] * (example.start - len(lines)) + example.command
    return "\n".join(lines)


def as_lines(output: bytes, prefix: str = "") -> list[str]:
    """Output as a transcript shows it. A line with a control or an invalid byte is escaped."""
    lines = []
    for line in re.findall(rb"[^\n]*\n|[^\n]+", output):
        content = line.removesuffix(b"\n")
        text = content.decode(errors="surrogateescape")
        if re.search("[\0-\x08\x0b-\x1f\x7f\udc80-\udcff]", text):
            text = content.decode("latin-1").encode("unicode_escape").decode() + " (esc)"
        lines.append(prefix + text + (" (no-eol)" if content == line else ""))
    return lines


def matches(shown: str, printed: str) -> bool:
    if shown.startswith("2> ") != printed.startswith("2> "):
        return False
    if shown.endswith(" (re)"):
        return re.fullmatch(shown.removesuffix(" (re)"), printed) is not None
    return shown == printed


def run(examples: list[Example], build: Path, manual: bool) -> tuple[list[list[str]], int]:
    """Gives what each command printed, as far as the shell got, and the shell's exit code."""
    with tempfile.TemporaryDirectory(prefix="nimsum-test-") as name:
        root = Path(name)
        (root / "work").mkdir()
        script = ['source "$SOURCE/tests/support/prelude.sh"']
        script.append("lay_out_checkout" if manual else "set -o pipefail")
        for number, example in enumerate(examples):
            result = f"'{root}/{number}'"
            errors = "&1" if manual else f"{result}.err"
            script += ["{", *example.command, f"}} >{result}.out 2>{errors}"]
            script.append(f"echo $? >{result}.code")
        (root / "script").write_text("\n".join(script), encoding="utf-8")
        path = f"{build}:{build}/cli:{build}/tests:{os.environ['PATH']}"
        shell = subprocess.Popen(
            ["timeout", str(TIMEOUT_SECONDS), "bash", root / "script"],
            cwd=root / "work",
            env=os.environ | {"PATH": path, "SOURCE": str(SOURCE)},
            stdin=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            shell.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)

        results = []
        for number in range(len(examples)):
            if not (root / f"{number}.code").exists():
                break
            printed = as_lines((root / f"{number}.out").read_bytes())
            if not manual:
                printed += as_lines((root / f"{number}.err").read_bytes(), "2> ")
                if code := int((root / f"{number}.code").read_text()):
                    printed.append(f"[exit {code}]")
            results.append(printed)
        return results, shell.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--build", type=Path, default=SOURCE / "build", help="the build folder")
    parser.add_argument("--update", action="store_true", help="write what is printed into the file")
    parser.add_argument("--script", action="store_true", help="print the commands, and run none")
    args = parser.parse_args()
    lines = args.file.read_text(encoding="utf-8").split("\n")
    examples = parse(lines)
    if args.script:
        print(as_script(examples))
        return 0
    if not examples:
        sys.exit(f"{args.file}: no command to run")

    manual = not args.file.resolve().is_relative_to(SOURCE / "tests")
    if manual and subprocess.run(["sh", "-c", "command -v duckdb"], capture_output=True).returncode:
        examples = [example for example in examples if ".parquet" not in str(example.command)]
    results, code = run(examples, args.build.resolve(), manual)

    failures = 0
    shift = 0  # by which updates have moved the later lines
    for example, printed in zip(examples, results):
        # A pattern stands for the line that it matches, in a difference and in an update.
        printed[: len(example.shown)] = [
            shown if matches(shown, line) else line for shown, line in zip(example.shown, printed)
        ]
        if printed == example.shown:
            continue
        failures += 1
        print(f"{args.file}:{example.start + 1}: $ " + "\n".join(example.command))
        difference = list(difflib.unified_diff(example.shown, printed, lineterm=""))
        print(*difference[2:60], sep="\n")
        start = example.start + len(example.command) + shift
        lines[start : start + len(example.shown)] = printed
        shift += len(printed) - len(example.shown)
    if args.update:
        args.file.write_text("\n".join(lines), encoding="utf-8")
    if len(results) < len(examples) and code != SKIPPED:
        line = examples[len(results)].start + 1
        sys.exit(f"{args.file}:{line}: the shell ended here, with exit code {code}")
    return 1 if failures else code


if __name__ == "__main__":
    sys.exit(main())
