"""Runs programs in a bare environment, and takes what they cost."""

import json
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replay import MORNING, iso


class WrongAnswer(Exception):
    """A program failed or did not do its job, so its time means nothing."""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongAnswer(f"{what}: found {found!r:.400}, wanted {wanted!r:.400}")


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    output: str

    def report(self) -> Any:
        return json.loads(self.output)


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    baseline: str = ""
    ratio: float | None = None
    goal: str = ""
    met: bool | None = None


def ratio_row(work: str, ours: float, baseline: str, theirs: float, most: float | None = None) -> Row:
    goal, met = ("", None) if most is None else (f"at most {most:g}", ours / theirs <= most)
    return Row(work, seconds(ours), f"{baseline}: {seconds(theirs)}", ours / theirs, goal, met)


def time_row(work: str, taken: float, limit: float) -> Row:
    return Row(work, seconds(taken), goal=f"under {seconds(limit)}", met=taken < limit)


def seconds(value: float) -> str:
    return f"{value * 1000:.0f} ms" if value < 1 else f"{value:.3g} s"


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    quick: bool
    earlier: Path | None

    def scaled(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def empty_folder(self, name: str) -> Path:
        folder = self.scratch / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        return folder

    def run(self, *command: object, variables: dict[str, str] | None = None) -> Cost:
        # The default API address is a closed loopback port, so that nothing can reach GitHub by accident.
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch),
            "GH_TOKEN": "benchmark-token",
            "GH_REPO": "llm-d/llm-d",
            "GITHUB_API_URL": "http://127.0.0.1:9",
            "NIGHTLY_RCA_NOW": iso(MORNING),
        } | (variables or {})
        output, errors, peak = (self.scratch / name for name in ("stdout", "stderr", "peak"))
        with output.open("wb") as stdout, errors.open("wb") as stderr:
            started = time.perf_counter()
            # Through GNU time, since a direct child's peak memory would start at this process's own.
            child = subprocess.Popen(
                ["time", "-f", "%M", "-o", str(peak), *map(str, command)],
                cwd=self.scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
            )
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            raise WrongAnswer(f"{command[0]} exited with {child.returncode}: {errors.read_text(errors='replace')}")
        megabytes = int(peak.read_text()) * 1024 / 1e6
        return Cost(wall, usage.ru_utime + usage.ru_stime, megabytes, output.read_text("utf-8", "replace"))

    def product(self, *arguments: object, variables: dict[str, str] | None = None) -> Cost:
        return self.run(self.build / "nightly-rca", *arguments, variables=variables)

    def diagnose(self, category: str, *arguments: object) -> Cost:
        cost = self.product(*arguments, "--format", "json")
        result = cost.report()["results"][0]
        expect("the category", result["category"], category)
        expect("the gaps", result["gaps"], [])
        return cost

    def compare(self, *contenders: Callable[[], Cost], rounds: int = 5) -> list[Cost]:
        """Each one's median times and highest memory. They take turns, so that a busy spell slows all alike."""
        by_round = [[contender() for contender in contenders] for _ in range(self.scaled(rounds, 1))]
        return [
            Cost(
                statistics.median(cost.wall for cost in costs),
                statistics.median(cost.cpu for cost in costs),
                max(cost.megabytes for cost in costs),
                costs[0].output,
            )
            for costs in zip(*by_round, strict=True)
        ]
