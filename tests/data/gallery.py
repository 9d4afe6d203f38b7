"""Solutions with mistakes that contestants make. The argument names one."""

import sys

numbers = iter(map(int, sys.stdin.read().split()))


def nim_sum(piles):
    total = 0
    for size in piles:
        total ^= size
    return total


def nim(wins):
    for _ in range(next(numbers)):
        print("first" if wins([next(numbers) for _ in range(next(numbers))]) else "second")


def pairs(wins):
    for a in numbers:
        print(int(wins(*sorted((a, next(numbers))))))


def keeps_its_sum(piles, total=[0]):
    total[0] ^= nim_sum(piles)
    return total[0]


def copies_into_short_array(piles):
    array = [0] * 1000
    for i, size in enumerate(piles):
        array[i] = size
    return nim_sum(array)


{
    "right": lambda: nim(nim_sum),
    "overflow": lambda: nim(lambda piles: nim_sum(piles) % 2**32),
    "state": lambda: nim(keeps_its_sum),
    "short-array": lambda: nim(copies_into_short_array),
    "drops-a-pile": lambda: nim(lambda piles: nim_sum(piles[:20])),
    "parity": lambda: nim(lambda piles: sum(piles) % 2 or len(piles) < 3 and nim_sum(piles)),
    "no-misere": lambda: nim(lambda piles: nim_sum(piles) if len(piles) > 1 else piles[0] > 1),
    "doubles": lambda: pairs(lambda a, b: a != int((b - a) * (1 + 5**0.5) / 2)),
    "short-phi": lambda: pairs(lambda a, b: a != int((b - a) * 1.618)),
}[sys.argv[1]]()
