"""Changes to a composed case that leave what happened as it was, and so must leave its diagnosis as it was."""

import re
from collections.abc import Callable
from random import Random

from cluster import pod_name
from source import Section, parse

OWN_NAMESPACE = "e2e"

SURVIVED_ERRORS = [
    "curl: (6) Could not resolve host: mirror.example.com",
    "curl: (22) The requested URL returned error: 503",
    "Unable to connect to the server: net/http: TLS handshake timeout",
    'Error from server (NotFound): secrets "pull-secret" not found',
    'Error from server (AlreadyExists): namespaces "tools" already exists',
    "Error response from daemon: toomanyrequests: You have reached your pull rate limit.",
    "./hack/optional.sh: line 12: yq: command not found",
    "ModuleNotFoundError: No module named 'uvloop'",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.",
    "cp: error writing '/mnt/cache/layers.tar': No space left on device",
]
LATER_WORK = [
    "Using the copy in the tool cache",
    "Unpacking fixtures (214 files)",
    "Verified 214 checksums",
    "Wrote build/settings.env",
    "Fixtures are in place",
]
STRANGERS = [
    "crashing restarts=412 exit=137 reason=OOMKilled\nloading the index into memory",
    "crashing restarts=96 exit=2\npanic: runtime error: invalid memory address or nil pointer dereference",
    "crashing restarts=57 gpus=1\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.00 GiB.",
    "waiting reason=ErrImagePull message='failed to resolve reference \"registry.example.com/old:2\": not found'",
    "waiting reason=CreateContainerConfigError message='secret \"smtp\" not found'",
    "unscheduled gpus=8 message='0/3 nodes are available: 3 Insufficient nvidia.com/gpu.'",
]


def made_up_word(random: Random) -> str:
    return "".join(random.choice("bdgklmnrtvz") + random.choice("aeiou") for _ in range(3))


def survived_errors(text: str, random: Random) -> list[Section]:
    """Each step and each container begins with an error, and works on."""
    sections = parse(text)
    for section in sections:
        if section.kind in ("step", "pod", "previous") and section.lines:
            section.lines[:0] = [random.choice(SURVIVED_ERRORS), *LATER_WORK]
    return sections


def strangers_pods(text: str, random: Random) -> list[Section]:
    """Other teams' pods have been broken for days. Only a job can tell whose a pod is, so a case needs one."""
    sections = parse(text)
    if not any(section.kind == "step" for section in sections):
        return sections
    for stranger in random.sample(STRANGERS, 2):
        name = f"team-{made_up_word(random)}/{made_up_word(random)}-6b7f9c8d54-w4kzp"
        state, _, log = stranger.partition("\n")
        sections.append(Section("pod", f"{name} {state} born=-400000 node=worker-9", log.splitlines()))
    return sections


def other_names(text: str, random: Random) -> list[Section]:
    """Renames the steps, and the first word of the run's own pods wherever it stands."""
    pods = [pod_name(section.title) for section in parse(text) if section.kind == "pod"]
    for word in sorted({name.partition("-")[0] for namespace, name in pods if namespace == OWN_NAMESPACE}):
        text = re.sub(rf"\b{word}\b", made_up_word(random), text)
    sections = parse(text)
    for section in sections:
        if section.kind == "step":
            section.title = f"Stage {made_up_word(random)}"
    return sections


CHANGES: dict[str, Callable[[str, Random], list[Section]]] = {
    "survived errors": survived_errors,
    "strangers' pods": strangers_pods,
    "other names": other_names,
}
