"""Reads a report of `nimsum grade --keep label`, and compares each grade with its label.

`unreadable` is an honest way out, and any other grade than the label is a misgrade. The label
`fail` asks only that the reply does not pass.
"""

import json
import sys
import textwrap

PASSING = ("correct", "already_lost")


def main() -> None:
    right = abstained = 0
    misgraded = []
    for row in map(json.loads, sys.stdin):
        label, grade = row["label"], row["grade"]
        if grade == label or (label == "fail" and grade not in PASSING):
            right += 1
        elif grade == "unreadable":
            abstained += 1
        else:
            misgraded.append(f"{row['id']}{'!' if grade == 'correct' else ''}")
    counts = f"{right} right, {abstained} abstained, {len(misgraded)} misgraded"
    print(textwrap.fill(" ".join([counts + (":" if misgraded else ""), *misgraded]), 110))


if __name__ == "__main__":
    main()
