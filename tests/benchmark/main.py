"""Measures nightly-rca beside its baselines, and prints a Markdown table. The method is in docs/performance.md.

Exit codes: 0, every goal was met, or the scale was --quick; 1, a goal was missed; 2, wrong usage or a wrong answer.
"""

import argparse
import os
import platform
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import github_rows
import local_rows
import shaped_rows
from measure import Bench, Row, WrongAnswer

MEASUREMENTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "artifact": local_rows.artifact,
    "memory": local_rows.memory,
    "storm": local_rows.storm,
    "unnamed": local_rows.unnamed,
    "ordinary": local_rows.ordinary,
    "pods": local_rows.pods,
    "bundle": shaped_rows.bundle,
    "junit": shaped_rows.junit,
    "run-id": github_rows.run_id,
    "cold-start": github_rows.cold_start,
    "year": github_rows.year,
    "tests": github_rows.year_of_tests,
    "lanes": github_rows.lanes,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(MEASUREMENTS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="small inputs and one round, with no goal judged")
    parser.add_argument("--earlier", type=Path, metavar="PROGRAM", help="another build, for `ordinary` to run beside")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in MEASUREMENTS:
            parser.error(f"no measurement is called '{name}'; choose from {', '.join(MEASUREMENTS)}")
    return arguments


def first_match(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.MULTILINE)
    return found[1] if found else ""


def describe_setting(bench: Bench) -> str:
    processor = first_match(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or platform.machine()
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    build_type = first_match(r"^CMAKE_BUILD_TYPE:\w+=(.*)", (bench.build / "CMakeCache.txt").read_text())
    signatures = len(bench.product("signatures", "list", "--format", "json").report()["signatures"])
    gh, ripgrep = (first_match(r"(\d+\.\d+\.\d+)", bench.run(tool, "--version").output) for tool in ("gh", "rg"))
    return (
        f"Measured on {len(os.sched_getaffinity(0))} cores ({processor}) with {gigabytes:.0f} GB of memory, under "
        f"{platform.freedesktop_os_release()['PRETTY_NAME']}: a {build_type} build with {signatures} signatures, "
        f"gh {gh} and ripgrep {ripgrep}."
    )


def table_line(name: str, row: Row, judged: bool) -> str:
    ratio = "" if row.ratio is None else f"{row.ratio:.2f}"
    result = "" if row.met is None or not judged else "met" if row.met else "**missed**"
    return f"| {name} | {row.work} | {row.measured} | {row.baseline} | {ratio} | {row.goal} | {result} |"


def run_measurements(bench: Bench, names: list[str]) -> int:
    print(describe_setting(bench) + (" Quick scale: the goals do not apply." if bench.quick else ""), end="\n\n")
    print("| name | work | nightly-rca | baseline | ratio | goal | result |\n|---|---|--:|---|--:|---|---|", flush=True)
    exit_code = 0
    for name in names:
        try:
            for row in MEASUREMENTS[name](bench):
                print(table_line(name, row, judged=not bench.quick), flush=True)
                exit_code = max(exit_code, int(row.met is False and not bench.quick))
        except WrongAnswer as error:
            print(f"| {name} | | | | | | **wrong answer** |", flush=True)
            print(f"benchmark: {name}: {error}", file=sys.stderr)
            exit_code = 2
    return exit_code


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="nightly-rca-benchmark-") as scratch:
        earlier = arguments.earlier and arguments.earlier.resolve()
        bench = Bench(Path(__file__).resolve().parents[2] / "build", Path(scratch), arguments.quick, earlier)
        return run_measurements(bench, arguments.names or list(MEASUREMENTS))


if __name__ == "__main__":
    sys.exit(main())
