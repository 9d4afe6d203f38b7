"""Rewards for the prompts of `nimsum solve --show prompt`, in the forms that TRL and verl call."""

import json
from collections.abc import Sequence
from typing import Any

from coprocess import Coprocess, Record

BOXED = ("--answer-in", "boxed", "--exact", "--require-move")
POSITION = ("game", "misere", "piles", "limit", "set")


class Reward:
    """1.0 for a correct completion, and 0.0 for any other. The flags go to `nimsum grade`."""

    def __init__(self, *flags: str) -> None:
        self.__name__ = "nimsum"  # TRL logs a reward under its name
        self.grader = Coprocess("grade", "--report", "-", "-o", "/dev/null", *(flags or BOXED))

    def __call__(self, completions: Sequence[Any], **columns: Any) -> list[float]:
        """A completion is a string or a list of chat messages. Other columns are ignored."""
        given = {name: columns[name] for name in POSITION if name in columns}
        records = [
            dict(zip([*given, "answer"], row))
            for row in zip(*given.values(), completions, strict=True)
        ]
        return [float(row["grade"] == "correct") for row in self.grader.ask(records)]


reward = Reward()


def compute_score(
    data_source: str, solution_str: str, ground_truth: Record | str, extra_info: object = None
) -> float:
    """The ground truth is the position: a record of nimsum's, or its JSON."""
    position = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    return reward([solution_str], **{k: [v] for k, v in position.items() if k in POSITION})[0]


if __name__ == "__main__":
    replies = [r"So \boxed{1, 4, 5}.", r"\boxed{win}", r"\boxed{not 1, 4, 5}"]
    print(reward(replies, piles=[[3, 4, 5]] * 3))
    print(compute_score("nimsum", r"\boxed{lose}", {"game": "wythoff", "piles": [3, 5]}))
