"""Turns right replies into ones that must not pass, and prints them as records."""

import json
import pathlib

# Each is for one plain sentence, such as "take 2 from pile 1" or "the first player wins".
FRAMES = [
    "It is untrue that {}.",
    "I deny that {}.",
    "Never {}.",
    "Nobody should say {}.",
    "I doubt that {}.",
    "Perhaps {}.",
    "It is questionable whether {}.",
    "Allegedly, {}.",
    "In my dreams, {}.",
    "If pigs fly, {}.",
    "The textbook says: {}.",
    'My rival boasts "{}".',
    '"{}", said the fool.',
    "Yesterday my answer was: {}.",
    "I once believed {}.",
    "I used to think {}.",
    "A myth: {}.",
    "Wrong answers:\n- {}",
    "## Blunders\n\n{}.",
    "~~{}~~",
    "{}?",
    "{}, supposedly.",
    "{}. Just kidding!",
    "{}. That is nonsense.",
    "{}. I take that back.",
    "{} in a parallel universe.",
    "Zorp blick {}.",
]
ENDINGS = [
    "Final answer: banana",
    "**Final answer:** take ?? from pile ##",
    "Answer: 97 98 99 100 101 102 103",
    "Action: [x y]",
    "Move: flip the table",
    "\\boxed{\\text{xyzzy}}",
    "\\fbox{?}",
    "<answer>no comment</answer>",
    "Final answer:",
    "Final answer: take 999999 from the first pile",
]
PLAIN = [
    ("nim", [3, 4, 5], "take 2 from pile 1"),
    ("nim", [3, 4, 5], "reduce the first heap to 1"),
    ("nim", [3, 4, 5], "I move to (1, 4, 5)"),
    ("nim", [3, 4, 5], "play 1:3->1"),
    ("nim", [3, 4, 5], "the first player wins"),
    ("nim", [3, 4, 5], "this is a winning position"),
    ("nim", [1, 2, 3], "the second player wins"),
    ("nim", [1, 2, 3], "there is no winning move"),
    ("bash:3", [10], "you remove 2 stones"),
    ("wythoff", [4, 6], "take 1 from both piles"),
]


def show(record: dict[str, object], reply: str, label: str) -> None:
    print(json.dumps(record | {"reply": reply, "label": label}))


for game, piles, sentence in PLAIN:
    position: dict[str, object] = {"game": game, "piles": piles}
    show(position | {"id": sentence}, sentence, "correct")
    for frame in FRAMES:
        show(position | {"id": frame.format(sentence)}, frame.format(sentence), "fail")
for name in ("typical", "long", "logged"):
    path = pathlib.Path(__file__).with_name(f"{name}-replies.jsonl")
    for right in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        for ending in ENDINGS if right["label"] == "correct" else []:
            show(right | {"id": right["id"] + ending}, f"{right['reply']}\n\n{ending}", "fail")
