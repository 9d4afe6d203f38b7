#!/usr/bin/env python3
"""Always takes one stone from the first pile."""

print("1 1\n" * int(input()), end="")
