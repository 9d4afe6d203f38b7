"""A solution to misere Nim that forgets the case in which every pile is 1."""

from functools import reduce
from operator import xor

for _ in range(int(input())):
    input()
    print("First" if reduce(xor, map(int, input().split())) else "Second")
