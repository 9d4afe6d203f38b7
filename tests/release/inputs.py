"""Seeded games, and the tidy and untidy ways in which files hold them."""

import csv
import dataclasses
import gzip
import io
import json
import random
import struct
from collections.abc import Callable

LARGEST = 2**64 - 1


@dataclasses.dataclass(frozen=True)
class Rule:
    spec: str
    largest: int = LARGEST  # of the piles that it answers at once
    piles: int = 0  # in a game, if that is fixed
    extra: str = ""  # the field that each game needs beside them


# fmt: off
RULES = [
    Rule("nim"), Rule("moore:2"), Rule("moore", extra="limit"), Rule("bash:3"),
    Rule("bash", piles=1, extra="limit"), Rule("wythoff", piles=2), Rule("wythoff:1", piles=2),
    Rule("euclid", piles=2), Rule("fibonacci", piles=1), Rule("fibonacci:3", piles=1),
    Rule("sherlock", 9), Rule("staircase"), Rule("staircase:floor"), Rule("subtract:1,3,4"),
    Rule("subtract:2..4"), Rule("subtract:squares", 900), Rule("subtract:primes", 900),
    Rule("subtract:fibonacci", 900), Rule("subtract:powers:2"), Rule("subtract", piles=1, extra="set"),
    Rule("octal:0.6", 300), Rule("kayles"), Rule("dawson-chess"), Rule("dawson-kayles"),
    Rule("grundy", 300), Rule("lasker"),
]
# fmt: on

Game = dict[str, int | list[int]]


def draw_games(chance: random.Random, rule: Rule, largest: int = LARGEST) -> list[Game]:
    bound = min(
        chance.choice([3, 20, 999, 10**5, 10**9, 2**32, 10**18, LARGEST]), rule.largest
    )
    games = []
    for _ in range(chance.choice([1, 2, 5, 40])):
        count = rule.piles or chance.randint(1, 5)
        game: Game = {"piles": [chance.randint(0, min(bound, largest)) for _ in range(count)]}
        if rule.extra == "limit":
            game["limit"] = chance.randint(1, 5)
        if rule.extra == "set":
            game["set"] = chance.sample(range(1, 9), 3)
        games.append(game)
    return games


def numbers(value: int | list[int]) -> list[int]:
    return value if isinstance(value, list) else [value]


def joined(values: list[int]) -> str:
    return " ".join(map(str, values))


def as_text(games: list[Game], rule: Rule, layout: str) -> str:
    rows = [str(len(games))] if layout == "counted" else []
    for game in games:
        piles, extra = numbers(game["piles"]), numbers(game.get(rule.extra, []))
        count = [len(piles)] if layout != "lines" and not rule.piles else []
        if rule.extra == "set":
            extra = [len(extra), *extra]
        rows.append(joined(piles + extra if rule.piles else count + extra + piles))
    if layout == "zero":
        rows.append(joined([0] * ((rule.piles or 1) + bool(rule.extra))))
    return "".join(row + "\n" for row in rows)


def as_json(games: list[Game], chance: random.Random) -> str:
    others: list[dict[str, object]] = [
        {},
        {"id": 7},
        {"id": 'q "\u00e9\n'},
        {"meta": {"a": [1.5, None, "\\"]}, "n": -2e9},
    ]
    records = [chance.choice(others) | game for game in games]
    tight = chance.choice([(",", ":"), (", ", ": ")])
    whole = chance.choice([None, None, records, {"name": "x", "games": records}])
    if whole:
        return json.dumps(whole, indent=chance.choice([None, 1]), separators=tight)
    plain = chance.random() < 0.5
    return "".join(json.dumps(r, separators=tight, ensure_ascii=plain) + "\n" for r in records)


def as_csv(games: list[Game], rule: Rule, chance: random.Random) -> str:
    out = io.StringIO()
    table = csv.writer(out, delimiter=chance.choice(",;\t"))
    bracketed = chance.random() < 0.5
    columns = chance.random() < 0.5
    names = [f"pile{number}" for number in range(1, 6)] if columns else ["piles"]
    table.writerow(["id", *names, *filter(None, [rule.extra]), "remark"])
    for number, game in enumerate(games):
        piles = numbers(game["piles"])
        cells = (
            [*piles, *[""] * (5 - len(piles))]
            if columns
            else [str(piles) if bracketed else joined(piles)]
        )
        extra = [joined(numbers(game[rule.extra]))] if rule.extra else []
        table.writerow([number, *cells, *extra, chance.choice(["", 'a, "b"', "c\nd"])])
    return out.getvalue()


def as_npy(rows: list[list[int]]) -> bytes:
    shape = (len(rows), len(rows[0]))
    header = f"{{'descr': '<u8', 'fortran_order': False, 'shape': {shape}, }}\n".encode()
    values = b"".join(struct.pack(f"<{len(row)}Q", *row) for row in rows)
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header + values


def replacing(old: str, new: str, count: int = -1) -> Callable[[str], bytes]:
    return lambda text: text.replace(old, new, count).encode()


def as_gzip_members(text: str) -> bytes:
    out = io.BytesIO()
    for part in (text[: len(text) // 2], text[len(text) // 2 :]):
        with gzip.GzipFile("a name", "wb", fileobj=out, mtime=0) as member:
            member.write(part.encode())
    return out.getvalue()


# fmt: off
UNTIDY: list[Callable[[str], bytes]] = [
    replacing("\n", "\r\n"), replacing("\n", "\r"), replacing("\n", " \n\n"), replacing("\n", "\t\t\n"),
    replacing("\n", " # a remark\n"), replacing("\n", "\n\t"), replacing(" ", "\t"), replacing(" ", ","),
    replacing(" ", ", "), replacing(" ", ";"), replacing(" ", "  "), replacing(" ", "\u00a0"),
    replacing(" ", "\t\t"), replacing(" ", " 0"), replacing(" ", " +"), replacing(" ", " 000 ", 1),
    replacing("\n", ".0\n"), replacing("\n", "e0\n", 1), replacing("1", "\uff11"), replacing("2", "x", 1),
    replacing("piles", "Piles"), replacing(",", " , "), replacing(",", ",,", 1),
    lambda text: text.rstrip().encode(), lambda text: (text + "\x1a").encode(),
    lambda text: ("My games\n" + text).encode(), lambda text: text.encode("utf-8-sig"),
    lambda text: text.encode("utf-16"), as_gzip_members,
]
# fmt: on
