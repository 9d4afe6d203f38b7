"""The races against the contest program that prints each game's verdict and first winning move."""

from race import Per, Race, Runner, plain

RIVAL = "contest moves"


def contest_moves(file: str, game: str, largest: int) -> list[Runner]:
    ways = ("branching", "branch-free")
    return [Runner(f"contest_moves {way} @{file} {game} {largest}") for way in ways]


NIM = contest_moves("games.txt", "nim", 10**5)


def core_game(name: str, flags: str, file: str, game: str, largest: int) -> Race:
    """The default command, against the same output from the same file."""
    ours = Runner(f"nimsum solve {flags} @{file}")
    rivals = contest_moves(file, game, largest)
    return Race(f"moves: {name}", RIVAL, ours, rivals, {1: 1.4, 2: 2.2}, rivals[0])


def untidy(name: str, file: str, all_nim: bool = True) -> Race:
    """The piles of games.txt saved in another way, against the rival on games.txt itself."""
    ours = Runner(f"nimsum solve @{file}")
    referee = NIM[0] if all_nim else plain(ours)
    return Race(f"untidy: {name}", RIVAL, ours, NIM, {1: 0.8}, referee, Per.BYTE_READ)


def job(name: str, arguments: str) -> Race:
    """Other work on those games, against the rival's moves."""
    ours = Runner(f"nimsum {arguments}")
    return Race(f"job: {name}", RIVAL, ours, NIM, {1: 0.8}, plain(ours), Per.BYTE_READ_OR_WRITTEN)


MOVE_RACES = [
    core_game("Nim", "--game nim", "games.txt", "nim", 10**5),
    core_game("Nim to 10^9, half lost", "--game nim", "half-lost.txt", "nim", 10**9),
    core_game("Nim, three piles to 9", "--game nim", "digits.txt", "nim", 9),
    core_game("misere Nim", "--game misere:nim", "misere.txt", "misere", 100),
    core_game("Bash", "--game bash", "bash.txt", "bash", 10**9),
    core_game("Wythoff", "--game wythoff", "pairs.txt", "wythoff", 10**9),
    # With one number on each line, the first could be a game as well as their count.
    core_game(
        "Fibonacci Nim", "--game fibonacci --layout counted", "fibonacci.txt", "fibonacci", 10**9
    ),
    # With an odd number of piles, Sherlock's first winning move is Nim's.
    core_game("Sherlock", "--game sherlock", "games.txt", "nim", 10**5),
    untidy("commas", "commas.txt"),
    untidy("Python tuples", "tuples.txt"),
    untidy("NumPy rows", "numpy-rows.txt"),
    untidy("a comment every 1,000 lines", "comments.txt"),
    untidy("whole floats", "floats.txt"),
    untidy("piles in a JSON string", "strings.jsonl"),
    untidy("JSON with mixed rules", "rules.jsonl", all_nim=False),
    job("--keep all", "solve --json --keep all @split.jsonl"),
    job("--to csv", "solve --to csv @games.txt"),
    job("--show moves", "solve --show moves @games.txt"),
    job("moore:2", "solve --game moore:2 @games.txt"),
    job("grading verdicts", "grade -q --answers @verdicts.txt @games.txt"),
]
