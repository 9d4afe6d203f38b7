"""Usage: with_remarks.py REMARKS < REPORT. Puts remarks before and after each reply that was correct.

The report keeps `game`, `misere`, `piles`, `limit` and `reply`. Each reply gets 12 of the remarks in turn.
"""

import itertools
import json
import pathlib
import sys

remarks = itertools.cycle(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
for row in map(json.loads, sys.stdin):
    if row["grade"] != "correct":
        continue
    record = {key: row[key] for key in ("game", "misere", "piles", "limit") if row.get(key)}
    for remark in itertools.islice(remarks, 12):
        for reply in (f"{remark}\n{row['reply']}", f"{row['reply']}\n{remark}"):
            print(json.dumps(record | {"id": row["id"], "reply": reply, "label": "correct"}))
