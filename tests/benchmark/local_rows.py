"""Evidence on disk: large artifacts, a storm of tracebacks, an ordinary run and many pods."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from baselines import RIPGREP_SEARCH, RUNBOOK_SEARCHES, as_gzip, unzip_and_search, write_ripgrep_patterns
from logs import Kind, log_pieces
from measure import Bench, Cost, Row, expect, ratio_row, time_row
from replay import SAMPLE_RUNS

FAILED_RUN = SAMPLE_RUNS / "gpu-out-of-memory"
CATEGORY = "crash.oom-gpu"
MOST_MEGABYTES = 64


def pod_file(run: Path, pod: str, *, described: bool) -> Path:
    return next(file for file in run.glob(f"nightly-pod-logs-*/{pod}*") if ("-describe" in file.name) == described)


def artifact_of(bench: Bench, megabytes: int) -> Path:
    """The failed run's pod logs, grown to this size. The cause is at the very end of the largest."""
    artifact = bench.scratch / f"pods-{megabytes}.zip"
    if artifact.exists():
        return artifact
    server, picker = (pod_file(FAILED_RUN, pod, described=False) for pod in ("ms-", "gaie-"))
    logs: list[tuple[str, Kind, float, bytes]] = [
        (server.name, "vllm", 0.5, server.read_bytes()),
        (picker.name, "picker", 0.25, picker.read_bytes()),
        ("infra-inference-gateway-istio-5hhtlrlpgr-5vnxx.log", "gateway", 0.25, b""),
    ]
    with zipfile.ZipFile(artifact, "w", zipfile.ZIP_DEFLATED) as archive:
        for description in sorted(server.parent.glob("*-describe.log")):
            archive.write(description, description.name)
        for name, kind, share, ending in logs:
            with archive.open(name, "w", force_zip64=True) as entry:
                entry.writelines(log_pieces(kind, int(megabytes * 1e6 * share)))
                entry.write(ending)
    return artifact


def memory_row(work: str, cost: Cost) -> Row:
    goal = f"at most {MOST_MEGABYTES} MB"
    return Row(f"{work}, peak memory", f"{cost.megabytes:.0f} MB", goal=goal, met=cost.megabytes <= MOST_MEGABYTES)


def artifact(bench: Bench) -> Iterator[Row]:
    megabytes = bench.scaled(256, 8)
    file = artifact_of(bench, megabytes)
    patterns, count = write_ripgrep_patterns(bench)
    gzipped = as_gzip(file)
    ours, one_thread, runbook, ripgrep, floor = bench.compare(
        lambda: bench.diagnose(CATEGORY, file),
        lambda: bench.diagnose(CATEGORY, file, "--threads", 1),
        lambda: unzip_and_search(bench, file, RUNBOOK_SEARCHES),
        lambda: unzip_and_search(bench, file, RIPGREP_SEARCH, patterns),
        lambda: bench.run("igzip", "--test", gzipped),
    )
    expect("the report on one thread", one_thread.output, ours.output)
    work = f"{megabytes} MB artifact"
    yield ratio_row(f"{work}, CPU", ours.cpu, "`unzip` and the runbook's greps", runbook.cpu, most=0.4)
    yield ratio_row(f"{work}, CPU", ours.cpu, f"`unzip` and ripgrep, {count} patterns", ripgrep.cpu)
    yield ratio_row(f"{work}, CPU", ours.cpu, "inflating alone", floor.cpu)
    yield ratio_row(f"{work}, wall", ours.wall, "`--threads 1`", one_thread.wall)
    yield memory_row(work, ours)


def memory(bench: Bench) -> Iterator[Row]:
    megabytes = bench.scaled(256, 8)
    small_file, large_file = artifact_of(bench, megabytes), artifact_of(bench, 10 * megabytes)
    small, large = bench.compare(
        lambda: bench.diagnose(CATEGORY, small_file), lambda: bench.diagnose(CATEGORY, large_file), rounds=3
    )
    yield memory_row(f"{10 * megabytes:,} MB artifact", large)
    yield ratio_row(f"{10 * megabytes:,} MB artifact, CPU", large.cpu, f"{megabytes} MB", small.cpu, most=12)


def storm(bench: Bench) -> Iterator[Row]:
    megabytes = bench.scaled(256, 4)

    def crashed_pod(kind: Kind) -> Path:
        folder = bench.empty_folder(kind)
        description, log = (pod_file(FAILED_RUN, "ms-", described=described) for described in (True, False))
        (folder / description.name).write_bytes(description.read_bytes())
        with (folder / log.name).open("wb") as file:
            file.writelines(log_pieces(kind, megabytes * 10**6))
            file.write(log.read_bytes())
        return folder

    stormy_pod, usual_pod = crashed_pod("storm"), crashed_pod("vllm")
    stormy, usual = bench.compare(
        lambda: bench.diagnose(CATEGORY, stormy_pod), lambda: bench.diagnose(CATEGORY, usual_pod)
    )
    yield ratio_row(f"{megabytes} MB of tracebacks, CPU", stormy.cpu, "as much of a usual log", usual.cpu, most=4)


def unnamed(bench: Bench) -> Iterator[Row]:
    """A log that may be a command's output is searched for more."""
    megabytes = bench.scaled(192, 3)
    kinds: list[Kind] = ["picker", "gateway", "vllm"]

    def logs_named(suffix: str) -> Path:
        folder = bench.empty_folder(f"logs{suffix}")
        for kind in kinds:
            with (folder / f"{kind}{suffix}.log").open("wb") as file:
                file.writelines(log_pieces(kind, megabytes * 10**6 // len(kinds)))
                file.write(pod_file(FAILED_RUN, "ms-", described=False).read_bytes() if kind == "vllm" else b"")
        return folder

    of_nobody, of_pods = logs_named(""), logs_named("-5hhtlrlpgr-5vnxx")
    slow, usual = bench.compare(lambda: bench.diagnose(CATEGORY, of_nobody), lambda: bench.diagnose(CATEGORY, of_pods))
    yield ratio_row(f"{megabytes} MB of logs that name no pod, CPU", slow.cpu, "named after pods", usual.cpu)


def ordinary(bench: Bench) -> Iterator[Row]:
    (cost,) = bench.compare(lambda: bench.diagnose(CATEGORY, FAILED_RUN), rounds=21)
    yield time_row("an ordinary run folder, wall", cost.wall, limit=0.1)
    if bench.earlier:
        ours, theirs = bench.compare(
            lambda: bench.diagnose(CATEGORY, FAILED_RUN),
            lambda: bench.run(bench.earlier, FAILED_RUN, "--format", "json"),
            rounds=101,
        )
        expect("the earlier build's category", theirs.report()["results"][0]["category"], CATEGORY)
        yield ratio_row("an ordinary run folder, wall", ours.wall, "the earlier build", theirs.wall, most=1)
        yield ratio_row("an ordinary run folder, CPU", ours.cpu, "the earlier build", theirs.cpu, most=1)


def folder_of_pods(bench: Bench, count: int) -> Path:
    """Model servers, of which every tenth crashes."""
    folder = bench.empty_folder(f"pods-{count}")
    for number in range(count):
        run = FAILED_RUN if number % 10 == 0 else SAMPLE_RUNS / "green"
        files = [pod_file(run, "ms-", described=described) for described in (False, True)]
        old_name = files[0].stem
        new_name = f"{old_name[:-5]}{number:05d}"
        for file in files:
            text = file.read_text(encoding="utf-8").replace(old_name, new_name)
            (folder / file.name.replace(old_name, new_name)).write_text(text, encoding="utf-8")
    return folder


def pods(bench: Bench) -> Iterator[Row]:
    count = bench.scaled(200, 20)
    folders = {size: folder_of_pods(bench, size) for size in (count, 10 * count)}

    def diagnose(size: int) -> Cost:
        cost = bench.diagnose(CATEGORY, folders[size])
        result = cost.report()["results"][0]
        expect("the pods", len(result["pods"]), size)
        expect("the pods with this cause", 1 + len(result["other_pods"]), size // 10)
        return cost

    few, many = bench.compare(lambda: diagnose(count), lambda: diagnose(10 * count))
    yield ratio_row(f"{10 * count:,} pods, wall", many.wall, f"{count} pods", few.wall, most=12)
