"""The files that the races read. Each is made when it is first needed, and then kept."""

import csv
import json
import pathlib
import random
import subprocess
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

import numpy

from game_inputs import GAME_INPUTS, GAMES, PILE_COUNTS, counted, positions
from preset_inputs import PRESET_INPUTS

SETTER = pathlib.Path(__file__).parents[2] / "samples" / "setter"
SMALL_FILES = 2000
PROSE = """
Let me work through this position step by step. The usual way is to write each pile in binary and
add the columns without carrying, which gives the nim-sum. A column with an odd number of ones is
unbalanced, and the highest such column tells us where to look. Checking the arithmetic once more,
the total has not changed \u2014 so the "largest heap" is not always the one that matters.
""".split(
    " "
)

Record = dict[str, object]


def judge_text(out: TextIO, games: int = GAMES, ending: str = "\n", largest: int = 100_000) -> None:
    out.writelines(counted(positions(largest)[:games], ending))


def alike_records() -> Iterator[Record]:
    return ({"id": number, "piles": piles} for number, piles in enumerate(positions()))


def mixed_records() -> Iterator[Record]:
    chance = random.Random(2)
    for number, piles in enumerate(positions()):
        record: Record = {"id": f"q-{number}", "piles": piles, "score": chance.random()}
        record["source"] = chance.choice(["contest", "caf\u00e9 league", "\u535a\u5f08", "forum"])
        if chance.random() < 0.7:
            record["meta"] = {"split": chance.choice(["train", "test"]), "level": number % 7}
        yield record


def records_with_odd_ones() -> Iterator[Record]:
    oddities: list[Record] = [
        {"answer": "I win"},
        {"game": "subtract", "set": [1, 3, 4]},
        {"note": {"tags": ["a", {"b": None}]}},
        {"misere": False},
    ]
    for number, record in enumerate(alike_records()):
        yield record if number % 1000 else record | oddities[number // 1000 % len(oddities)]


def replies(ending: str) -> Iterator[Record]:
    chance = random.Random(3)
    for number, piles in enumerate(positions()[:60_000]):
        words = [*(PROSE * 9)[chance.randrange(len(PROSE)) :][:395]]
        for place in chance.sample(range(len(words)), 12):
            words[place] = str(chance.choice(piles))
        move = ending.format(pile=chance.randint(1, 3), take=chance.randint(1, 999))
        yield {"id": f"q-{number}", "piles": piles, "answer": " ".join([*words, move])}


def shuffled_replies() -> Iterator[Record]:
    """A batch's output: 2 KB for each game of mixed.jsonl."""
    text = " ".join(PROSE * 6)[:1950] + " My move: [1 1]"
    for number in random.Random(5).sample(range(GAMES), GAMES):
        yield {"custom_id": f"q-{number}", "answer": text}


def json_lines(records: Callable[[], Iterable[Record]]) -> Callable[[TextIO], None]:
    return lambda out: out.writelines(json.dumps(record) + "\n" for record in records())


def csv_with_list(out: TextIO) -> None:
    csv.writer(out).writerows([("id", "piles"), *enumerate(positions())])


def csv_with_columns(out: TextIO) -> None:
    width = max(PILE_COUNTS)
    table = csv.writer(out)
    table.writerow(["id", *(f"pile{number + 1}" for number in range(width))])
    for number, piles in enumerate(positions()):
        table.writerow([number, *piles, *[""] * (width - len(piles))])


WRITTEN_BY_PYTHON: dict[str, Callable[[TextIO], None]] = {
    "games.txt": judge_text,
    "large.txt": lambda out: judge_text(out, largest=10**9),
    "tenth.txt": lambda out: judge_text(out, GAMES // 10),
    "tiny.txt": lambda out: judge_text(out, 1),
    "crlf.txt": lambda out: judge_text(out, ending=" \r\n"),
    "lines.txt": lambda out: out.writelines(" ".join(map(str, p)) + "\n" for p in positions()),
    "alike.jsonl": json_lines(alike_records),
    "split.jsonl": json_lines(lambda: (r | {"split": "train"} for r in alike_records())),
    "mixed.jsonl": json_lines(mixed_records),
    "odd.jsonl": json_lines(records_with_odd_ones),
    "marked.jsonl": json_lines(lambda: replies("My move: [{pile} {take}]")),
    "worded.jsonl": json_lines(lambda: replies("\nSo I take {take} stones from pile {pile}.")),
    "shuffled.jsonl": json_lines(shuffled_replies),
    "answered.jsonl": json_lines(lambda: (r | {"answer": "win"} for r in mixed_records())),
    "moved.jsonl": json_lines(
        lambda: (r | {"answer": {"pile": 1, "take": 1}} for r in mixed_records())
    ),
    "turns.jsonl": json_lines(lambda: [{"piles": [3, 4, 5], "answer": "win"}] * 5000),
    "array.json": lambda out: print(json.dumps(list(alike_records())), file=out),
    "list.csv": csv_with_list,
    "columns.csv": csv_with_columns,
    "formula.lua": lambda out: out.writelines(
        (SETTER / name).read_text() for name in ("rule.lua", "formula.lua")
    ),
}

# A shell command, and the file that it reads.
WRITTEN_BY_COMMAND: dict[str, tuple[str, str | None]] = {
    "games.txt.gz": ("gzip -c", "games.txt"),
    "games.txt.zst": ("zstd -c", "games.txt"),
    "moves.txt": ("nimsum solve --game sherlock", "games.txt"),
    "verdicts.txt": ("nimsum solve --show verdict", "games.txt"),
    "moves.jsonl": ("nimsum solve --game sherlock --json", "games.txt"),
    "giant.txt": ("nimsum gen --layout eof --pile-count 20000000 --size 1..1e9", None),
    "giant.piles": ("nimsum convert --layout eof --to piles", "giant.txt"),
    "wythoff.txt": ("nimsum gen --game wythoff --count 5e6 --size 1..1e18 --losing 0.5", None),
    "heaps.txt": ("nimsum gen --count 2e5 --pile-count 5 --size 1..1e18", None),
    "searched.txt": ("nimsum gen --game sherlock --count 2e5 --pile-count 4 --size 1..30", None),
}


class Workloads:
    def __init__(self, build: pathlib.Path) -> None:
        self.nimsum = str(build / "nimsum")
        self.folder = build / "workloads"
        self.folder.mkdir(exist_ok=True)

    def path(self, name: str) -> pathlib.Path:
        path = self.folder / name
        if not path.exists():
            draft = self.folder / f"draft-{name}"
            self.write(name, draft)
            draft.rename(path)
        return path

    def write(self, name: str, path: pathlib.Path) -> None:
        if name == "nim.npy":
            generator = numpy.random.default_rng(4)
            numpy.save(path, generator.integers(1, 10**9, (5_000_000, 8), dtype=numpy.uint32))
            return
        with path.open("w", newline="") as out:
            if name in WRITTEN_BY_PYTHON:
                WRITTEN_BY_PYTHON[name](out)
            elif name in GAME_INPUTS:
                out.writelines(GAME_INPUTS[name]())
            elif name.removesuffix(".in") in PRESET_INPUTS:
                out.write(PRESET_INPUTS[name.removesuffix(".in")]())
            elif name.startswith("small-"):
                chance = random.Random(name)
                for piles in chance.sample(positions(), 100):
                    print(*piles, file=out)
            else:
                command, source = WRITTEN_BY_COMMAND[name]
                words = [self.nimsum if word == "nimsum" else word for word in command.split()]
                inputs = [str(self.path(source))] if source else []
                subprocess.run([*words, "-q", *inputs], stdout=out, check=True)
