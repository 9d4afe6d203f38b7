"""The lines of text for each core game, and for the same Nim games saved in untidy ways."""

import functools
import json
import math
import operator
import random
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy

GAMES = 1_000_000
SHORT_GAMES = 3_000_000
PILE_COUNTS = (3, 5, 7, 11, 13, 17, 19, 23, 29)

Piles = list[int]


def drawn(
    games: int, pile_counts: Sequence[int], largest: int, losing: float = 0
) -> Iterator[Piles]:
    """About the share `losing` are made lost in Nim, by their last pile."""
    generator = numpy.random.default_rng(1)
    counts = generator.choice(pile_counts, games)
    sizes = generator.integers(1, largest, counts.sum(), endpoint=True).tolist()
    to_lose = (generator.random(games) < losing).tolist()
    for end, count, loses in zip(counts.cumsum().tolist(), counts.tolist(), to_lose):
        piles = sizes[end - count : end]
        if loses and 0 < (balance := functools.reduce(operator.xor, piles[:-1])) <= largest:
            piles[-1] = balance
        yield piles


@functools.cache
def positions(largest: int = 100_000) -> list[Piles]:
    return list(drawn(GAMES, PILE_COUNTS, largest))


def spaced(numbers: Iterable[object]) -> str:
    return " ".join(map(str, numbers))


def counted(games: Sequence[Piles], ending: str = "\n") -> Iterator[str]:
    yield f"{len(games)}{ending}"
    yield from (f"{len(piles)}{ending}{spaced(piles)}{ending}" for piles in games)


def short_games(line: Callable[[random.Random], str]) -> Iterator[str]:
    chance = random.Random(7)
    yield f"{SHORT_GAMES}\n"
    yield from (line(chance) + "\n" for _ in range(SHORT_GAMES))


def wythoff_pair(chance: random.Random) -> str:
    """One pair in ten is lost."""
    if chance.random() >= 0.1:
        return f"{chance.randint(1, 10**9)} {chance.randint(1, 10**9)}"
    gap = chance.randint(1, 38 * 10**7)
    low = (gap + math.isqrt(5 * gap * gap)) // 2
    return spaced(chance.sample([low, low + gap], 2))


def respelled(line: Callable[[int, Piles], object]) -> Iterator[str]:
    return (f"{line(number, piles)}\n" for number, piles in enumerate(positions()))


def numpy_row(piles: Piles) -> str:
    """What NumPy prints for a row that it need not wrap, in a fraction of its time."""
    width = len(str(max(piles)))
    return f"[{spaced(str(size).rjust(width) for size in piles)}]"


def mixed_rules() -> Iterator[str]:
    chance = random.Random(8)
    rules = ["nim", "misere:nim", "bash:3", "staircase"]
    return respelled(lambda _, piles: json.dumps({"game": chance.choice(rules), "piles": piles}))


GAME_INPUTS: dict[str, Callable[[], Iterable[str]]] = {
    "half-lost.txt": lambda: counted(list(drawn(GAMES, PILE_COUNTS, 10**9, losing=0.5))),
    "digits.txt": lambda: counted(list(drawn(SHORT_GAMES, [3], 9))),
    "misere.txt": lambda: counted(list(drawn(SHORT_GAMES, [3, 5, 7], 100, losing=0.3))),
    "bash.txt": lambda: short_games(
        lambda chance: f"{chance.randint(1, 10**9)} {chance.randint(1, 10**6)}"
    ),
    "pairs.txt": lambda: short_games(wythoff_pair),
    "fibonacci.txt": lambda: short_games(lambda chance: str(chance.randint(2, 10**9))),
    "commas.txt": lambda: respelled(lambda _, piles: ",".join(map(str, piles))),
    "tuples.txt": lambda: respelled(lambda _, piles: tuple(piles)),
    "numpy-rows.txt": lambda: respelled(lambda _, piles: numpy_row(piles)),
    "comments.txt": lambda: respelled(
        lambda number, piles: ("" if number % 1000 else f"# set {number}\n") + spaced(piles)
    ),
    "floats.txt": lambda: respelled(lambda _, piles: spaced(map(float, piles))),
    "strings.jsonl": lambda: respelled(
        lambda number, piles: json.dumps({"id": number, "piles": spaced(piles)})
    ),
    "rules.jsonl": mixed_rules,
}
