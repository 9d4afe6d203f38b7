"""A wrong solution to "odd or half": it takes the values to repeat every eight stones."""

VALUES = [0, 1, 0, 1, 2, 1, 0, 1]

for _ in range(int(input())):
    input()
    total = 0
    for size in input().split():
        total ^= VALUES[int(size) % 8]
    print("First" if total else "Second")
