"""Reads a report of `nimsum grade --keep label`, and compares each grade with its label.

`unreadable` is an honest way out, and any other grade than the label is a misgrade. The label
`fail` asks only that the reply does not pass.
"""

import json
import sys

PASSING = ("correct", "already_lost")


def main() -> None:
    right = abstained = 0
    for row in map(json.loads, sys.stdin):
        label, grade = row["label"], row["grade"]
        if grade == label or (label == "fail" and grade not in PASSING):
            right += 1
        elif grade == "unreadable":
            abstained += 1
        else:
            print(f"misgraded: {row['id']!a} is {grade}, and labelled {label}")
    print(f"{right} right, {abstained} abstained")


if __name__ == "__main__":
    main()
