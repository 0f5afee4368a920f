"""What people use in the product's place. Each is checked to have done its job."""

import re
import struct
import zipfile
from pathlib import Path

from measure import Bench, Cost, expect

CAUSE_LINE = "KV cache is needed"

# The messages that the operators' runbook looks for, in the files where it looks for them.
RUNBOOK_SEARCHES = r"""
search_descriptions() { grep -E "$@" ./*-describe.log; }
search_descriptions -l 'Status:.*(Pending|Failed)|CrashLoopBackOff|ImagePullBackOff|Error|OOMKilled'
search_descriptions 'ImagePullBackOff|ErrImagePull|401.*Unauthorized|manifest unknown'
search_descriptions 'Unschedulable|Insufficient.*gpu'
search_descriptions 'Init:.*0/[0-9]|PodInitializing'
grep -lE 'Error|panic|FATAL|Traceback|OOMKilled' ./*.log | xargs tail -n 30
grep -E 'Loading model|Downloading|Loading.*weights|torch.distributed' ms-*.log | tail -n 20
"""
# Without these options, ripgrep takes minutes over a few hundred patterns.
RIPGREP_SEARCH = 'rg --no-config --no-ignore --no-unicode --dfa-size-limit 256M --regex-size-limit 256M -f "$2" .'


def unzip_and_search(bench: Bench, artifact: Path, search: str, patterns: Path | None = None) -> Cost:
    bench.empty_folder("unzipped")
    cost = bench.run("bash", "-c", f'cd unzipped && unzip -q "$1" || exit\n{search}', "-", artifact, patterns or "")
    expect("the baseline shows the cause's line", CAUSE_LINE in cost.output, True)
    return cost


def write_ripgrep_patterns(bench: Bench) -> tuple[Path, int]:
    """The built-in patterns that apply to pod logs, in ripgrep's dialect, and how many they are."""

    def translate(token: re.Match[str]) -> str:
        if token[0].startswith("("):
            return "(?:"
        return token[0][1] if token[0][1] in "/\"' :=<>,!@%`;_" else token[0]

    signatures = bench.product("signatures", "list", "--format", "json").report()["signatures"]
    patterns = [
        re.sub(r"\\.|\(\?P?<\w+>", translate, pattern)
        for signature in signatures
        if "log" in signature["in"]
        for pattern in signature["patterns"]
    ]
    file = bench.scratch / "patterns"
    file.write_text("".join(f"(?:{pattern})\n" for pattern in patterns), encoding="utf-8")
    return file, len(patterns)


def as_gzip(artifact: Path) -> Path:
    """The zip's own deflate streams as gzip members, since ISA-L's igzip reads no zip."""
    file = artifact.with_suffix(".gz")
    with zipfile.ZipFile(artifact) as archive, artifact.open("rb") as source, file.open("wb") as out:
        for entry in archive.infolist():
            source.seek(entry.header_offset)
            name_length, extra_length = struct.unpack("<26xHH", source.read(30))
            source.seek(name_length + extra_length, 1)
            out.write(b"\x1f\x8b\x08\0\0\0\0\0\0\xff" + source.read(entry.compress_size))
            out.write(struct.pack("<II", entry.CRC, entry.file_size))
    return file


def gh_by_hand(bench: Bench, server: str, run_id: int) -> Cost:
    folder = bench.empty_folder("gh")
    # gh speaks plain HTTP to the host github.localhost alone, and every host's requests go to the server as proxy.
    variables = {
        "GH_HOST": "github.localhost",
        "GH_REPO": "github.localhost/llm-d/llm-d",
        "HTTP_PROXY": server,
        "HTTPS_PROXY": server,
        "GH_NO_UPDATE_NOTIFIER": "1",
        "DO_NOT_TRACK": "1",
        "HOME": str(folder),
        "TMPDIR": str(folder),  # with HOME, where it would find the last round's logs cached
    }
    commands = 'gh run view "$1" && gh run view "$1" --log-failed && gh run download "$1" --dir gh/artifacts'
    cost = bench.run("bash", "-c", commands, "-", run_id, variables=variables)
    expect("gh names the failed step", "X Wait for pods to be ready" in cost.output, True)
    expect("gh prints the failed step's log", "timed out waiting for the condition" in cost.output, True)
    downloaded = "".join(log.read_text(encoding="utf-8") for log in folder.glob("artifacts/*/*.log"))
    expect("gh downloads the cause's line", CAUSE_LINE in downloaded, True)
    return cost
