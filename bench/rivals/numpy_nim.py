"""Nim's verdicts for the rows of a .npy file, with NumPy.

Standard error gets the seconds that loading and reducing took. Starting Python and spelling the
verdicts are left out, in NumPy's favour.
"""

import sys
import time

import numpy


def main() -> None:
    start = time.perf_counter()
    wins = numpy.bitwise_xor.reduce(numpy.load(sys.argv[1]), axis=1) != 0
    print(time.perf_counter() - start, file=sys.stderr)
    lines = numpy.array([b"0\n", b"1\n"])
    sys.stdout.buffer.write(lines[wins.astype(numpy.uint8)].tobytes())


if __name__ == "__main__":
    main()
