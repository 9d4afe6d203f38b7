"""For each preset, an input as large as its problem allows, or else of 100,000 numbers."""

import random
from collections.abc import Callable, Iterable

NUMBERS = 100_000
chance = random.Random(6)


def line(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)) + "\n"


def drawn(count: int, most: int) -> list[int]:
    return [chance.randint(1, most) for _ in range(count)]


def rows(count: int, width: int, most: int) -> str:
    return "".join(line(drawn(width, most)) for _ in range(count))


def lists(count: int, make: Callable[[], list[int]]) -> str:
    return f"{count}\n" + "".join(
        f"{len(each)}\n{line(each)}" for each in (make() for _ in range(count))
    )


def bowling_row() -> str:
    return "300\n" + "".join(chance.choices("IIIIX", k=300)) + "\n"


def s_nim_group() -> str:
    takes = chance.sample(range(1, 10_001), 100)
    return f"100 {line(takes)}" + lists(100, lambda: drawn(100, 10_000))


PRESET_INPUTS: dict[str, Callable[[], str]] = {
    "uva-12469": lambda: rows(NUMBERS, 1, 1000) + "0\n",
    "coci-hrpa": lambda: rows(NUMBERS, 1, 10**15),
    "cf-282d": lambda: "".join(f"{n} {line(drawn(n, 299))}" for n in (1, 2, 3) * (NUMBERS // 9)),
    "hackerrank-poker-nim": lambda: "1000\n"
    + "".join(f"100 9\n{rows(1, 100, 10**9)}" for _ in range(1000)),
    "hdu-1847": lambda: rows(NUMBERS, 1, 1000),
    "hdu-1848": lambda: rows(NUMBERS // 3, 3, 1000) + "0 0 0\n",
    "uva-10368": lambda: rows(NUMBERS // 2, 2, 2**31) + "0 0\n",
    "cf-832a": lambda: rows(NUMBERS // 2, 2, 10**18),
    "hackerrank-nimble": lambda: lists(1000, lambda: drawn(100, 10**9)),
    "hackerrank-bowling-pins": lambda: "1000\n" + "".join(bowling_row() for _ in range(1000)),
    "poj-1704": lambda: lists(100, lambda: chance.sample(range(1, 10_001), 1000)),
    "luogu-p3480": lambda: lists(100, lambda: sorted(drawn(1000, 10_000))),
    "poj-2960": lambda: "".join(s_nim_group() for _ in range(10)) + "0\n",
    "spoj-mcoins": lambda: f"3 8 {NUMBERS}\n" + rows(1, NUMBERS, 10**6),
    "luogu-p3024": lambda: f"1000000 1000000\n{NUMBERS // 2}\n"
    + rows(NUMBERS // 2, 2, 10**6 - 1),
    "uva-1567": lambda: "2000\n"
    + "".join(line([10**9 - i, 10**5 - i * 49]) for i in range(2000)),
    "uva-11249": lambda: "10\n" + "".join(f"{k} 5000\n{rows(5000, 2, 10**5)}" for k in range(10)),
    "atcoder-abc297g": lambda: "200000 1234 987654\n" + rows(1, 200_000, 10**9),
    "atcoder-abc368f": lambda: f"{NUMBERS}\n" + line(chance.sample(range(1, NUMBERS + 1), NUMBERS)),
    "luogu-p2953": lambda: f"{NUMBERS}\n1000000\n" + rows(NUMBERS - 1, 1, 10**6),
    "hdu-1730": lambda: "".join(
        "1000 100\n" + "".join(line(chance.sample(range(1, 101), 2)) for _ in range(1000))
        for _ in range(50)
    ),
}
