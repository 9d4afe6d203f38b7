"""The seeded commands that two releases are compared on."""

import dataclasses
import json
import pathlib
import random
import shlex
import subprocess
from collections.abc import Iterator

import inputs
from inputs import LARGEST, RULES, Rule

LAYOUTS = ["counted", "eof", "zero", "lines"]
# fmt: off
SPELLINGS = [
    "", "--show verdict", "--show move,after", "--show count", "--show grundy", "--json",
    "--to csv --show id,piles,move", "--to json --show game,piles,limit,set,move",
    "--win 'Case {case}: {move}' --lose No", "--index-base 0 --move-format '{pile} {take}'",
    "-o out.jsonl.gz",
]
WAYS = ["", "", "", "-j 1", "-j 3 --block-size 64", "--simd scalar", "--strict", "--keep-going"]
GRADINGS = ["", "", "--by game,pile-count", "--require-move", "--accept first"]
# fmt: on

# These follow the changelog's upgrade steps, so that grades and counts can still be compared.
REPORT = "--pass correct,already_lost --report - -o /dev/null"
SUMMARY = """--pass correct,already_lost --json | sed -E 's/,"won":[^]]*]|,"pass":[^]]*]//g'"""


@dataclasses.dataclass(frozen=True)
class Command:
    line: str  # for bash
    files: dict[str, bytes] = dataclasses.field(default_factory=dict)
    pieces: list[bytes] = dataclasses.field(default_factory=list)  # piped in, with pauses


def draw_input(chance: random.Random) -> tuple[str, bytes]:
    """The flags for a file, and its bytes."""
    rule = chance.choice(RULES)
    misere = chance.random() < 0.2
    games = inputs.draw_games(chance, rule, 9 if misere else LARGEST)
    flags = f"--game {rule.spec}{' --misere' * misere}"
    form = chance.choice([*LAYOUTS, "json", "json", "csv", "csv"])
    if form == "json":
        text = inputs.as_json(games, chance)
    elif form == "csv":
        text = inputs.as_csv(games, rule, chance)
    else:
        text = inputs.as_text(games, rule, form)
        flags += f" --layout {form}" * (form != "counted" or chance.random() < 0.5)
    return flags, chance.choice(inputs.UNTIDY)(text) if chance.random() < 0.6 else text.encode()


def reading(chance: random.Random) -> Iterator[Command]:
    for _ in range(2000):
        flags, file = draw_input(chance)
        more = f"{chance.choice(SPELLINGS)} {chance.choice(WAYS)}"
        yield Command(f"nimsum solve in {flags} {more}", {"in": file})
    for _ in range(300):
        flags, file = draw_input(chance)
        to = chance.choice(["text", "jsonl", "json", "csv", "piles"])
        yield Command(f"nimsum convert in {flags} --to {to} {chance.choice(WAYS)}", {"in": file})
    for _ in range(100):
        flags, file = draw_input(chance)
        name = chance.choice(["a.piles", "a.piles.zst", "a.csv.gz"])
        yield Command(
            f"$RELEASE convert -q in {flags} -o {name}; nimsum solve {name}", {"in": file}
        )
    for _ in range(30):
        games = inputs.draw_games(chance, Rule("nim", piles=3))
        array = inputs.as_npy([inputs.numbers(game["piles"]) for game in games])
        yield Command(f"nimsum solve in {chance.choice(SPELLINGS)}", {"in": array})


def pipes_that_pause(chance: random.Random) -> Iterator[Command]:
    for _ in range(150):
        flags, file = draw_input(chance)
        cuts = [0, *sorted(chance.choices(range(len(file)), k=3)), len(file)]
        pieces = [file[begin:end] for begin, end in zip(cuts, cuts[1:])]
        yield Command(f"nimsum solve {flags}", pieces=pieces)
    members = inputs.as_gzip_members("3 4 5\n7 7\n")
    for cut in range(1, len(members)):
        yield Command("nimsum solve", pieces=[members[:cut], members[cut:]])


def grading(chance: random.Random) -> Iterator[Command]:
    spoil = ["cat", "sed s/win/lose/", "sed s/1/2/", "sed 2d", "tac"]
    for _ in range(300):
        flags, file = draw_input(chance)
        spelling = chance.choice(SPELLINGS[:-1])
        answer = f"$RELEASE solve -q in {flags} {spelling} | {chance.choice(spoil)} > answers"
        style = "" if "--to" in spelling or "--json" in spelling else spelling
        judge = chance.choice(
            [
                f"grade in --answers answers {chance.choice(GRADINGS)} {REPORT}",
                f"grade in --answers answers {chance.choice(GRADINGS)} {SUMMARY}",
                "check in answers",
                "check --protocol cms in /dev/null answers",
                "check --protocol kattis in /dev/null . < answers",
            ]
        )
        name, arguments = judge.split(" ", 1)
        yield Command(f"{answer}; nimsum {name} {flags} {style} {arguments}", {"in": file})


def replies() -> Iterator[Command]:
    lines = (pathlib.Path(__file__).parents[1] / "data/english-replies.jsonl").read_bytes()
    rows = lines.splitlines(keepends=True)
    for flags in [
        "",
        "--match only --require-move",
        "--answer-in boxed",
        "--move-format 'take {take} from pile {pile}'",
        r"--move-regex '(?:take|remove) (?P<take>\d+)(?:.*pile (?P<pile>\d+))?'",
        "--win Alice --lose Bob",
    ]:
        for first in range(0, len(rows), 20):
            line = f"nimsum grade in --field answer=reply --explain --keep all {REPORT} {flags}"
            yield Command(line, {"in": b"".join(rows[first : first + 20])})
    for flags in [
        "nim.jsonl --move-format '[{pile} {take}]' --by id",
        "wythoff.jsonl --game wythoff --field piles=a,b --field answer=generated",
        "coins.csv --game bash:3 --field piles=coins --field answer=reply",
        "questions.jsonl --answers samples/replies/batch-output.jsonl --join"
        " --answers-field id=custom_id --answers-field answer=response.body.choices.*.message.content",
    ]:
        yield Command(f"nimsum grade {REPORT} samples/replies/{flags}")


def making(chance: random.Random) -> Iterator[Command]:
    mixes = ["", "--losing 0.5", "--losing 0.5 --near", "--edge 0.5", "--unique", "--to csv"]
    for rule in RULES:
        game = f"--game {rule.spec}"
        for mix in mixes:
            size = min(rule.largest, chance.choice([30, 10**9]))
            yield Command(f"nimsum gen {game} --count 9 --size 1..{size} --seed 3 {mix}")
        yield Command(f"nimsum gen {game} --all --size 1..3 --to jsonl")
        yield Command(f"nimsum table {game} --upto 40")
        yield Command(f"nimsum table {game} --period --upto 3000")
        yield Command(f"nimsum deal {game} 1 2 7 10 100")
        solution = f"$RELEASE solve -q {game} --layout counted"
        stress = f"nimsum stress {game} --size 1..9 --rounds 12 --count 5 --time-limit 60"
        yield Command(f"{stress} -- {solution}{chance.choice(['', ' --misere'])}")
    yield from (Command(f"nimsum {name}") for name in ["games", "judges"])


def presets(release: pathlib.Path) -> Iterator[Command]:
    listing = subprocess.check_output([release, "judges"], text=True)
    for name in (line.split()[0] for line in listing.splitlines()[1:]):
        yield Command(f"nimsum judges {name}")
        yield Command(
            f"nimsum gen --judge {name} --size 1..9 | tee in | nimsum solve --judge {name}"
        )
        for text in [b"2\n2\n3 4\n3\n1 2 3\n", b"1\n3\n1 2 3\n", b"3 4\n", b"2\n7\n9\n"]:
            yield Command(f"nimsum solve --judge {name} in", {"in": text})


def scripts() -> Iterator[Command]:
    for name, text in [("halves", "6 9 20"), ("coins", "2 THHT HHH"), ("chomp", "4 4 4")]:
        for flags in ["", "--misere", "--show moves", "--json", "--strict"]:
            yield Command(f"echo {text} | nimsum solve --script samples/scripts/{name}.lua {flags}")
    for source in [
        "function nimsum.read() game{number(), number()} end",
        "function nimsum.read() local p = {} for k in pairs{[9]=1, [4]=1, [70]=1} do p[#p+1] = k end"
        " game(p) word() word() end",
        "function nimsum.options(n) return setmetatable({n - 1}, {__index = table}) end",
        "function nimsum.options(n) return {math.random(n) - 1} end",
        "function nimsum.options(n) return {select(2, pcall(math.abs, 1 - n))} end",
        "function nimsum.options(n) local t = {0, n - 1, n // 2} table.sort(t) return {t[2]} end",
        "function nimsum.options(n) if n == 1 then big = ('x'):rep(250 << 20) end return {n - 1} end",
        "local function value(n) return n - 1 end function nimsum.options(n) return {value(n)} end",
        "function options(n) return {n - 1} end",
    ]:
        for flags in ["", "--strict"]:
            solve = f"nimsum solve --script s.lua --show piles {flags}"
            yield Command(f"echo {shlex.quote(source)} > s.lua; echo 1e3 7 | {solve}")


def odd_fields() -> Iterator[Command]:
    for name, record in {
        "dash": '{"id":"-","piles":[1],"answer":"-"}',
        "formula": '{"id":"=1+1","piles":[1],"answer":"-1"}',
        "commas": '{"a,b":"left","piles":[1],"answer":"win"}',
        "labels": '{"a":1,"b":"x,y","piles":[1],"answer":"win"}',
        "python-words": '{"piles":[1],"x":NaN,"answer":{"y":[-Infinity,"NaN"]}}',
        "odd-spaces": '{"piles":[1],"x":[1\f,2],"y":[1,\v]}',
        "strings": '{"piles":"1 000 5","answer":"win","limit":null}',
    }.items():
        for line in [
            "solve {} --json --keep all",
            "convert {} --to jsonl",
            "convert {} --to csv | nimsum convert --to jsonl",
            "grade {} --by a,b " + SUMMARY,
            "grade {} --by a --by b " + SUMMARY,
        ]:
            yield Command(f"nimsum {line.format(name)}", {name: record.encode()})
    for name, file in {
        "latin-1": b"id,piles\ncaf\xe9,3 4 5\n",
        "full-width-comma": '{"piles":[3\uff0c4]}'.encode(),
        "thin-space": "3\u20094".encode(),
    }.items():
        for flags in ["", "--json", "--to csv"]:
            yield Command(f"nimsum solve {name} {flags}", {name: file})


def near_limits() -> Iterator[Command]:
    def solving(flags: str, text: str) -> Command:
        return Command(f"nimsum solve in {flags}", {"in": text.encode()})

    for step in (-1, 0, 1):
        for number in (10**7, 42 * 10**8, 2**32, 10**15, 2**53, 2**63, LARGEST):
            for text in ("{} 5\n", "{}.0 5\n", '{{"piles":[{}]}}', "pile1,pile2\n{},5\n"):
                yield solving("", text.format(number + step))
        yield solving("", json.dumps({"piles": [1], "x": []}).replace("[]", nested(63 + step)))
        yield solving("--game grundy --table-limit 999", f"{999 + step} 3")
        yield solving("--game subtract:squares", f"{2**20 + step} 3")
        yield solving("--game sherlock", f"{40 + step} 40 40 40")
        yield solving("--game kayles --misere --layout lines", str(40 + step))
        yield solving("--layout lines --show moves", "1 " * (10**6 + 2 * step + 1))
        yield solving("--game fibonacci:1000000 --table-limit 99999", f"{10**12 * 2**step:.0f} \n")
        yield Command(f"nimsum solve in -j {1024 + step}", {"in": b"3 4 5"})
        for size in (2**18, 2**20, 3 * 2**20):
            for piece in ("123 ", "12, ", "123\n", "1 2\n"):
                yield solving("--show verdict", piece * (size // 4 + step) + "7 8 # end\n9 9")
            yield solving("", "#" + "x" * (size + step - 6) + "\n3 4 5\n")
            yield solving("", "0" * (size + step) + "1 2")
            yield solving("--keep all --json", json.dumps({"x": [{}] * size, "piles": [1]}))
    many = "nimsum gen -q --count 1 --pile-count 20000 --size 40000..41000"
    yield Command(f"{many} | nimsum solve --game grundy --show count --search-limit 1000")
    regex = rf"nimsum grade in --game bash:3 {REPORT} --move-regex 'take (?P<take>\d+)'"
    for count in (999, 1000, 1001, 3000):
        reply = "take 1. " * count + " " * 5000 + "take 2"
        yield Command(regex, {"in": json.dumps({"piles": [10], "answer": reply}).encode()})


def nested(depth: int) -> str:
    return "[" * depth + "]" * depth


def all_commands(release: pathlib.Path) -> Iterator[Command]:
    for family in (reading, pipes_that_pause, grading, making):
        yield from family(random.Random(family.__name__))
    for fixed in (replies(), presets(release), scripts(), odd_fields(), near_limits()):
        yield from fixed
