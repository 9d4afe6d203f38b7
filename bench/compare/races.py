"""Who runs against whom on each workload."""

import pathlib
import sys

from move_races import MOVE_RACES
from preset_inputs import PRESET_INPUTS
from race import Per, Race, Runner, plain
from workloads import SMALL_FILES


def contest(game: str, file: str) -> list[Runner]:
    return [Runner(f"contest_{game} {way} @{file}") for way in ("branching", "branch-free")]


def simdjson(file: str) -> list[Runner]:
    return [Runner(f"simdjson_sherlock {way} @{file}") for way in ("threaded", "alone")]


def verdicts(file: str) -> Runner:
    return Runner(f"nimsum solve --judge sherlock @{file}")


READER = contest("sherlock", "games.txt")
LARGE = [Runner(f"{rival.command} large") for rival in contest("sherlock", "large.txt")]
GIANT = contest("nim", "giant.txt")
PAIRS = contest("wythoff", "wythoff.txt")
TEXT = verdicts("games.txt")
MOVES = Runner("nimsum solve --game sherlock @games.txt")
LABELS = Runner("nimsum solve --game sherlock --json --show game,piles,move @games.txt")
ODD = Runner("nimsum solve @odd.jsonl")
GRADE = "nimsum grade -q --game sherlock"
GRADE_JSON = Runner(f"{GRADE} --answers @moves.jsonl @games.txt")
GRADE_TEXT = Runner(f"{GRADE} --answers @moves.txt @games.txt")
GRADE_MARKED = Runner(f"{GRADE} --move-format '[{{pile}} {{take}}]' @marked.jsonl")
GRADE_WORDED = Runner(f"{GRADE} @worded.jsonl")
GRADE_SHUFFLED = (
    f"{GRADE} --move-format '[{{pile}} {{take}}]' @mixed.jsonl --answers @shuffled.jsonl"
)
GRADE_FIELD = Runner(f"{GRADE} @answered.jsonl")
GEN = "nimsum gen -q --count 1e6"
NUMPY = Runner(
    f"{sys.executable} {pathlib.Path(__file__).parents[1]}/rivals/numpy_nim.py @nim.npy",
    times_itself=True,
)
SMALL = " ".join(f"@small-{number}.txt" for number in range(SMALL_FILES))

# fmt: off
AGAINST_RIVALS = [
    Race("judge text", "contest reader", TEXT, READER, {1: 1.6, 2: 2.8}, READER[0]),
    Race("judge text, piles to 10^9", "contest reader", verdicts("large.txt"), LARGE,
         {1: 1.3, 2: 2.3}, LARGE[0]),
    Race("judge text", "scanf", TEXT, [Runner("scanf_sherlock @games.txt")], {2: 30}, READER[0]),
    Race("giant game", "contest reader", Runner("nimsum solve --layout eof @giant.txt"), GIANT,
         {1: 1.3, 2: 2.3}, GIANT[0]),
    Race("giant game as .piles", "cat", Runner("nimsum solve @giant.piles"),
         [Runner("cat @giant.piles")], {2: 1.1}, GIANT[0], rounds=3),
    Race("Wythoff pairs", "contest reader",
         Runner("nimsum solve --game wythoff --show verdict @wythoff.txt"), PAIRS,
         {1: 1.1, 2: 2.0}, PAIRS[0]),
    Race("JSON Lines, mixed", "simdjson", verdicts("mixed.jsonl"), simdjson("mixed.jsonl"),
         {1: 1.1, 2: 2.0}, READER[0]),
    Race("JSON Lines, alike", "simdjson", verdicts("alike.jsonl"), simdjson("alike.jsonl"),
         {2: 2.2}, READER[0]),
    Race("replies by --move-format", "simdjson", GRADE_MARKED, simdjson("marked.jsonl"),
         {1: 0.45}, plain(GRADE_MARKED)),
    Race("CSV, quoted list", "contest reader", verdicts("list.csv"), READER, {1: 0.45}, READER[0],
         per=Per.BYTE_READ),
    Race("CSV, pile columns", "contest reader", verdicts("columns.csv"), READER, {1: 0.5},
         READER[0], per=Per.BYTE_READ),
    Race("gzip", "igzip -dc", verdicts("games.txt.gz"), [Runner("igzip -dc @games.txt.gz")],
         {2: 0.9}, READER[0]),
    Race("zstd", "zstd -dc", verdicts("games.txt.zst"), [Runner("zstd -dc @games.txt.zst")],
         {2: 0.9}, READER[0]),
    Race("labelling", "contest reader", LABELS, READER, {1: 0.4}, plain(LABELS)),
    Race("grading JSON answers", "contest reader", GRADE_JSON, READER, {1: 0.15},
         plain(GRADE_JSON)),
    Race("co-process", "cat",
         Runner("round_trips @turns.jsonl nimsum grade --line-buffered --report - -o /dev/null",
                times_itself=True),
         [Runner("round_trips @turns.jsonl cat", times_itself=True)], {2: 0.33}),
    Race(".npy", "NumPy", Runner("nimsum solve --win 1 --lose 0 @nim.npy"), [NUMPY], {1: 1.5},
         NUMPY),
    Race("three lines", "scanf", verdicts("tiny.txt"), [Runner("scanf_sherlock @tiny.txt")],
         {1: 0.5}, Runner("scanf_sherlock @tiny.txt"), rounds=30),
]

AGAINST_ITSELF = [
    Race("one odd record in 1,000", "none odd", ODD, [Runner("nimsum solve @alike.jsonl")],
         {1: 0.9}, plain(ODD)),
    Race("grading with --by", "without", Runner(f"{GRADE_FIELD.command} --by source"),
         [GRADE_FIELD], {1: 0.75}),
    Race("play", "grade --report", Runner("nimsum play -q --game sherlock @moved.jsonl"),
         [Runner(f"{GRADE} --report - @moved.jsonl")], {1: 0.5, 2: 0.5}),
    Race("replies by --exact", "by --move-format",
         Runner(f"{GRADE_MARKED.command} --answer-in 'My move:{{}}' --exact"), [GRADE_MARKED], {1: 1.0}),
    Race("replies in plain English", "by --move-format", GRADE_WORDED, [GRADE_MARKED], {1: 0.05},
         plain(GRADE_WORDED)),
    Race("--join, a million replies", "in order, no ids",
         Runner(f"{GRADE_SHUFFLED} --join --answers-field id=custom_id"), [Runner(GRADE_SHUFFLED)],
         {2: 0.25}),
    Race("validate", "solve",
         Runner("nimsum validate --pile-count 3..29 --size 1..1e5 --total-piles 3e7 @games.txt"),
         [TEXT], {1: 1.0, 2: 1.0}),
    Race("a million piles by formula", "a second",
         Runner("nimsum solve --script @formula.lua @heaps.txt"), [], {1: 1}, seconds=1),
    Race("a million prompts", "three seconds",
         Runner("nimsum solve --json --show prompt,completion @games.txt"), [], {1: 1}, seconds=3),
    Race("subtract:primes to 10^6", "five seconds",
         Runner("nimsum solve --game subtract:primes 1000000"), [], {1: 1}, seconds=5),
    Race("counting 1,000 piles", "a second",
         Runner("nimsum count --misere --pile-count 1000 --size 3..1e19 --unique"), [], {1: 1}, seconds=1),
    Race("gen --unique, a million", "without", Runner(f"{GEN} --unique"), [Runner(GEN)], {1: 1 / 3}),
    Race("CRLF and trailing spaces", "clean file", verdicts("crlf.txt"), [TEXT], {1: 0.9}, TEXT,
         per=Per.BYTE_READ),
    Race("a pipe", "the file", Runner(TEXT.command, piped=True), [TEXT], {1: 0.6}, TEXT),
    Race("grading text answers", "finding the moves", GRADE_TEXT, [MOVES], {1: 1 / 3, 2: 1 / 3}),
    Race("2,000 small files", "a call for each", Runner(f"nimsum solve {SMALL}"),
         [Runner(f"""sh -c 'for f; do "$0" solve "$f"; done' nimsum {SMALL}""")], {2: 10}),
    Race("ten times the input", "a tenth", TEXT, [verdicts("tenth.txt")], {1: 1 / 11, 2: 1 / 11}),
]
# fmt: on

ON_MORE_THREADS = {
    "judge text": TEXT,
    "a JSON array": verdicts("array.json"),
    "quoted CSV": verdicts("list.csv"),
    "zstd": verdicts("games.txt.zst"),
    "JSON answers": GRADE_JSON,
    "writing .piles": Runner("nimsum convert --to piles @games.txt"),
    "writing gzip": Runner("nimsum convert -o discarded.gz @tenth.txt"),
    "a formula": Runner("nimsum solve --script @formula.lua @heaps.txt"),
    "prompts": Runner("nimsum solve --json --show prompt,completion @tenth.txt"),
    "searches": Runner("nimsum solve --game sherlock @searched.txt"),
}

RACES = [
    *MOVE_RACES,
    *AGAINST_RIVALS,
    *AGAINST_ITSELF,
    *(
        Race(
            name,
            "two seconds",
            Runner(f"nimsum solve --judge {name} @{name}.in"),
            [],
            {1: 1},
            seconds=2,
        )
        for name in PRESET_INPUTS
    ),
    *(
        Race(f"threads: {name}", "-j 1", ours, [one], {2: 0.95, 16: 0.7}, one)
        for name, ours in ON_MORE_THREADS.items()
        for one in [Runner(f"{ours.command} -j 1")]
    ),
]
