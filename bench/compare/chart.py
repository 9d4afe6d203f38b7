"""The SVG bar chart: nimsum beside the other programs, in GB/s of the same file."""

import html
from collections.abc import Sequence

from measure import Result

WORKLOADS = [
    "moves: Nim",
    "moves: misere Nim",
    "moves: Bash",
    "moves: Wythoff",
    "moves: Fibonacci Nim",
    "moves: Sherlock",
    "judge text",
    "giant game",
    "JSON Lines, mixed",
    ".npy",
]
WIDTH, LEFT, LONGEST_BAR, ROW = 720, 190, 440, 20
OURS, THEIRS, FLOOR = "#1f6feb", "#8b949e", "#d0d7de"


def bars_of(results: Sequence[Result]) -> list[tuple[str, float, str]]:
    size = results[0].gigabytes_per_second * results[0].seconds
    rivals = {result.rival: size / result.rival_seconds for result in results}
    ours = {result.threads: result.gigabytes_per_second for result in reversed(results)}
    return [
        *((name, speed, THEIRS) for name, speed in sorted(rivals.items(), key=lambda bar: bar[1])),
        *((f"nimsum -j {threads}", speed, OURS) for threads, speed in sorted(ours.items())),
        ("cat", size / results[0].cat_seconds, FLOOR),
    ]


def label(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{style}>{html.escape(text)}</text>'


def draw(results: Sequence[Result], machine: str) -> str:
    by_workload = {
        name: [result for result in results if result.workload == name] for name in WORKLOADS
    }
    groups = {name: bars_of(found) for name, found in by_workload.items() if found}
    fastest = max((speed for bars in groups.values() for _, speed, _ in bars), default=1)
    shapes = [label(16, 24, f"Input read, in GB/s ({machine})")]
    y = 30
    for name, bars in groups.items():
        y += ROW + 8
        shapes.append(label(16, y, name, ' font-weight="bold"'))
        for runner, speed, colour in bars:
            y += ROW
            length = LONGEST_BAR * speed / fastest
            shapes.append(label(LEFT - 8, y, runner, ' text-anchor="end"'))
            shapes.append(
                f'<rect x="{LEFT}" y="{y - 12}" width="{length:.1f}" height="15" fill="{colour}"/>'
            )
            shapes.append(label(LEFT + length + 6, y, f"{speed:.2f}"))
    size = f'width="{WIDTH}" height="{y + ROW}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join([head, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])
