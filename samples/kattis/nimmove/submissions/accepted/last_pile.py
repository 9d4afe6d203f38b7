#!/usr/bin/env python3
"""Plays on the last pile that wins, where the jury's answers have the first."""

import functools
import operator

for _ in range(int(input())):
    input()
    piles = [int(size) for size in input().split()]
    total = functools.reduce(operator.xor, piles)
    moves = [
        f"{i} {size - (size ^ total)}" for i, size in enumerate(piles, 1) if size ^ total < size
    ]
    print(moves[-1] if moves else "lose")
