"""Races nimsum against its rivals, and writes bench.json and bench.svg into the build folder."""

import argparse
import dataclasses
import json
import pathlib
import re

import chart
from measure import Result, run_race
from races import RACES
from serial_shares import CORES, JOBS, Share, measure_share
from workloads import Workloads

HEADER = (
    f"{'workload':<37}{'rival':<19}{'-j':>2}{'ratio':>8}{'target':>8}"
    f"{'ms':>8}{'rival ms':>10}{'cat ms':>8}{'GB/s':>7}{'MiB':>6}"
)
SHARE_HEADER = f"{'serial share of':<37}{'share':>8}{'target':>8}  estimate for {CORES} cores"


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text())
    return model[1] if model else "unknown CPU"


def as_row(result: Result) -> str:
    return (
        f"{result.workload:<37}{result.rival:<19}{result.threads:>2}{result.ratio:>8.2f}"
        f"{result.target:>8.2f}{1e3 * result.seconds:>8.1f}{1e3 * result.rival_seconds:>10.1f}"
        f"{1e3 * result.cat_seconds:>8.1f}{result.gigabytes_per_second:>7.2f}"
        f"{result.peak_mebibytes:>6.0f}{'' if result.ratio >= result.target else '  missed'}"
    )


def as_share_row(result: Share) -> str:
    target = f"{result.target:.0%}" if result.target < 1 else ""
    return (
        f"{result.workload:<37}{result.share:>8.1%}{target:>8}{result.estimated_speed_up:>8.1f}"
        f"{'' if result.share < result.target else '  missed'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=pathlib.Path, default="build", help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=11, help="runs of each program (default 11)")
    parser.add_argument(
        "--only", default="", help="run the rows whose workload and rival match this regex"
    )
    options = parser.parse_args()
    build = options.build.resolve()

    machine = describe_machine()
    print(machine, HEADER, sep="\n", flush=True)
    results = []
    for race in RACES:
        if re.search(options.only, f"{race.workload} {race.rival_name}"):
            for threads in race.targets:
                results.append(run_race(race, Workloads(build), threads, options.rounds))
                print(as_row(results[-1]), flush=True)

    shares: list[Share] = []
    for job in JOBS:
        if re.search(options.only, f"serial share of {job.name}"):
            if not shares:
                print("", SHARE_HEADER, sep="\n")
            shares.append(measure_share(job, Workloads(build), options.rounds))
            print(as_share_row(shares[-1]), flush=True)

    report = {
        "machine": machine,
        "results": [dataclasses.asdict(result) for result in results],
        "serial_shares": [dataclasses.asdict(share) for share in shares],
    }
    (build / "bench.json").write_text(json.dumps(report, indent=1) + "\n")
    (build / "bench.svg").write_text(chart.draw(results, machine))


if __name__ == "__main__":
    main()
