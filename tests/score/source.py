"""The compact form in which a composed case is written. tests/corpus/README.md describes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

START = datetime(2026, 3, 10, 2, 0, tzinfo=UTC)
LINE_SECONDS = 0.0371
TIME_FORMATS = {"time": "%Y-%m-%dT%H:%M:%SZ", "klog": "%m%d %H:%M:%S.%f", "date": "%Y-%m-%d %H:%M:%S"}


@dataclass
class Section:
    kind: str
    title: str
    lines: list[str] = field(default_factory=list)


def parse(text: str) -> list[Section]:
    sections: list[Section] = []
    for line in text.splitlines():
        if line.startswith("%% "):
            kind, _, title = line.removeprefix("%% ").partition(" ")
            sections.append(Section(kind, title))
        elif sections:
            sections[-1].lines.append(line)
        else:
            raise ValueError(f"a case begins with a section, not with '{line}'")
    return sections


def stamp(seconds: float, pattern: str = TIME_FORMATS["time"]) -> str:
    return (START + timedelta(seconds=seconds)).strftime(pattern)


def fill_times(text: str, seconds: float) -> str:
    return re.sub(
        r"\{(time|klog|date)(?:@(-?\d+))?\}",
        lambda match: stamp(float(match[2] or seconds), TIME_FORMATS[match[1]]),
        text,
    )


def timed_lines(lines: list[str], seconds: float = 0) -> Iterator[tuple[float, str]]:
    """Each line with its time, in seconds since the start. `@10,20 text` is printed twice."""
    for line in lines:
        if match := re.fullmatch(r"@(-?\d+(?:,-?\d+)*) (.*)", line):
            for moment in match[1].split(","):
                seconds = max(float(moment), seconds + LINE_SECONDS) if float(moment) >= 0 else float(moment)
                yield seconds, fill_times(match[2], seconds)
        else:
            seconds += LINE_SECONDS
            yield seconds, fill_times(line, seconds)
