"""Scores nightly-rca on a labelled folder. docs/development.md describes the labels and the measures.

Exit codes: 0, the score was printed or the check holds; 1, the check fails; 2, wrong usage or a bad corpus.
"""

import argparse
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

import noise
from compose import compose
from labels import MEASURES, Answer, Case, diagnose, is_confidently_wrong, marks, read_index
from source import Section, parse

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Product:
    program: Path
    scratch: Path

    def on_sections(self, name: str, sections: list[Section]) -> Answer:
        folder = self.scratch / name
        compose(sections, folder)
        return diagnose(self.program, folder, self.scratch)

    def on_case(self, case: Case) -> Answer:
        if case.is_composed:
            return self.on_sections(case.path.stem, parse(case.path.read_text(encoding="utf-8")))
        return diagnose(self.program, case.path, self.scratch)


def print_score(product: Product, cases: list[Case]) -> None:
    results: dict[str, list[bool]] = {measure: [] for measure in MEASURES}
    for case in cases:
        answer = product.on_case(case)
        met = marks(case, answer)
        for measure, holds in met.items():
            results[measure].append(holds)
        if missed := [measure for measure, holds in met.items() if not holds]:
            print(f"{case.path.name}: got {answer}; missed {', '.join(missed)}")
    for measure, held in results.items():
        if held:
            print(f"{measure:<22} {sum(held):>3} of {len(held):<3} {sum(held) / len(held):>4.0%}")


def faults_of(case: Case, trial: str, answer: Answer, miss: str | None) -> list[str]:
    """A known miss is excused as long as it is a miss, and gives no confident wrong verdict."""
    if trial not in case.known_misses:
        return [f"{trial}: {miss}"] if miss else []
    if not miss:
        return [f"{trial}: it is right now, so remove it from known_misses"]
    if is_confidently_wrong(case, answer):
        return [f"{trial}: a known miss may not be confidently wrong: {miss}"]
    return []


def label_faults(product: Product, case: Case) -> list[str]:
    answer = product.on_case(case)
    missed = [measure for measure, holds in marks(case, answer).items() if not holds and measure != "line first"]
    return faults_of(case, "labels", answer, f"got {answer}; missed {', '.join(missed)}" if missed else None)


def noise_faults(product: Product, case: Case, seed: int) -> list[str]:
    if not case.is_composed:
        return []
    text = case.path.read_text(encoding="utf-8")
    before = product.on_case(case)
    faults = []
    for name, change in noise.CHANGES.items():
        sections = change(text, Random(f"{seed} {case.path.name} {name}"))
        after = product.on_sections(f"{case.path.stem}-{change.__name__}", sections)
        is_same = (after.category, after.verdict) == (before.category, before.verdict)
        faults += faults_of(case, name, after, None if is_same else f"{before} became {after}")
    return faults


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/score", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "tests/corpus", metavar="DIR")
    parser.add_argument("--program", type=Path, default=ROOT / "build/nightly-rca", help="default: build/nightly-rca")
    parser.add_argument("--check", choices=["labels", "noise"], help="print faults in place of the score")
    parser.add_argument("--seed", type=int, default=1, help="of the noise")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the composed cases to this new folder")
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} does not exist; build it with: scripts/run --version")
    return arguments


def run(arguments: argparse.Namespace, scratch: Path) -> int:
    cases = read_index(arguments.folder.resolve())
    product = Product(arguments.program.resolve(), scratch)
    if not arguments.check:
        print_score(product, cases)
        return 0
    count = 0
    for case in cases:
        if arguments.check == "labels":
            faults = label_faults(product, case)
        else:
            faults = noise_faults(product, case, arguments.seed)
        for fault in faults:
            print(f"{case.path.name}: {fault}")
        count += len(faults)
    print(f"{count} faults in {len(cases)} cases")
    return 1 if count else 0


def main() -> int:
    arguments = parse_arguments()
    try:
        if arguments.keep:
            arguments.keep.mkdir(parents=True)
            return run(arguments, arguments.keep.resolve())
        with tempfile.TemporaryDirectory() as scratch:
            return run(arguments, Path(scratch))
    except (OSError, ValueError, KeyError) as error:
        print(f"scripts/score: {type(error).__name__}: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
