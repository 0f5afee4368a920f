"""A folder's labels, the product's answers, and the marks that come of comparing them."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

MEASURES = [
    "right category",
    "no wrong category",
    "line first",
    "line in five",
    "right verdict",
    "not confidently wrong",
    "healthy clean",
]


@dataclass(frozen=True)
class Case:
    path: Path
    categories: list[str] | None  # empty if nothing failed, None if not labelled
    verdicts: list[str]
    lines: list[str]
    known_misses: dict[str, str]  # why the product is wrong, under "labels" or the name of a kind of noise

    @property
    def is_composed(self) -> bool:
        return self.path.suffix == ".case"


@dataclass(frozen=True)
class Answer:
    category: str  # "clean" if nothing failed
    verdict: str
    lines: list[str]

    def __str__(self) -> str:
        return f"{self.category} {self.verdict}".strip()


def read_index(folder: Path) -> list[Case]:
    return [
        Case(
            folder / entry["path"],
            entry.get("category"),
            entry.get("verdict", []),
            entry.get("evidence", []),
            entry.get("known_misses", {}),
        )
        for entry in json.loads((folder / "index.json").read_text(encoding="utf-8"))
    ]


def diagnose(program: Path, evidence: Path, empty_folder: Path) -> Answer:
    """Runs the product in an empty folder and environment, so that no settings of the user's bear on the score."""
    command = [str(program), str(evidence), "--format", "json", "--no-history", "--threads", "1"]
    done = subprocess.run(
        command, cwd=empty_folder, env={"HOME": str(empty_folder)}, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode != 0:
        return Answer(f"exit code {done.returncode} ({done.stderr.strip()})", "", [])
    result = json.loads(done.stdout)["results"][0]
    if result["status"] in ("clean", "passed"):
        return Answer("clean", "", [])
    lines = [item["text"] for item in result["evidence"]]
    return Answer(result["category"] or result["status"], result["verdict"] or "", lines)


def quotes(line: str, parts: list[str]) -> bool:
    return any(" ".join(part.split()) in " ".join(line.split()) for part in parts)


def is_confidently_wrong(case: Case, answer: Answer) -> bool:
    return answer.verdict in ("transient", "deterministic") and answer.verdict not in case.verdicts


def marks(case: Case, answer: Answer) -> dict[str, bool]:
    """The measures that the case is labelled for, and whether each is met."""
    if case.categories == []:
        return {"healthy clean": answer.category == "clean"}
    met = {}
    if case.categories:
        met["right category"] = answer.category in case.categories
        met["no wrong category"] = answer.category in (*case.categories, "unknown")
    if case.lines:
        hits = [quotes(line, case.lines) for line in answer.lines]
        met["line first"] = any(hits[:1])
        met["line in five"] = any(hits[:5])
    if case.verdicts:
        met["right verdict"] = answer.verdict in case.verdicts
        met["not confidently wrong"] = not is_confidently_wrong(case, answer)
    return met
