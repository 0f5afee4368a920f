"""Composed pods and events, as `kubectl get -o json` prints them."""

import re
import shlex
from typing import Any

from source import stamp

Json = dict[str, Any]


def pod_name(title: str) -> tuple[str, str]:
    namespace, name = title.split()[0].split("/")
    return namespace, name


def container_status(state: str, options: dict[str, str], now: float) -> Json:
    restarts = int(options.get("restarts", 0))
    code = int(options.get("exit", 1))
    ended = float(options.get("ended", now - 40))
    last_run = {
        "exitCode": code,
        "reason": options.get("reason", "Error" if code else "Completed"),
        "startedAt": stamp(ended - float(options.get("ran", 8))),
        "finishedAt": stamp(ended),
    }
    running = {"running": {"startedAt": stamp(ended + 1 if restarts else float(options.get("born", 20)) + 6)}}
    states = {
        "ready": running,
        "unready": running,
        "crashing": {
            "waiting": {"reason": "CrashLoopBackOff", "message": "back-off 2m40s restarting failed container"}
        },
        "waiting": {"waiting": {"reason": options.get("reason"), "message": options.get("message", "")}},
        "ended": {"terminated": last_run},
    }
    return {
        "ready": state == "ready",
        "restartCount": restarts,
        "state": states[state],
        "lastState": {"terminated": last_run} if restarts else {},
    }


def pod(title: str, now: float) -> Json:
    namespace, name = pod_name(title)
    _, state, *words = shlex.split(title)
    options = dict(word.split("=", 1) for word in words)
    born = stamp(float(options.get("born", 20)))
    app = re.sub(r"(-[0-9a-f]{9,10})?-(\w{5}|\d+)$", "", name)
    metadata: Json = {"name": name, "namespace": namespace, "creationTimestamp": born, "labels": {"app": app}}
    owner = "Job" if state == "ended" else "StatefulSet" if re.search(r"-\d$", name) else "ReplicaSet"
    metadata["ownerReferences"] = [{"kind": owner, "name": name.rpartition("-")[0], "controller": True}]

    identity = {"name": "main", "image": options.get("image", f"registry.example.com/{app}:1.8.2")}
    limits = {"memory": options.get("memory", "8Gi")}
    if "gpus" in options:
        limits["nvidia.com/gpu"] = options["gpus"]
    container: Json = {**identity, "ports": [{"containerPort": 8000}], "resources": {"limits": limits}}
    if "liveness" in options:
        request = {"path": "/healthz", "port": int(options["liveness"])}
        container["livenessProbe"] = {"httpGet": request, "periodSeconds": 10, "failureThreshold": 3}
    spec: Json = {"containers": [container], "restartPolicy": "Never" if state == "ended" else "Always"}

    if state == "unscheduled":
        refusal = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": options["message"]}
        status: Json = {"phase": "Pending", "conditions": [refusal]}
    else:
        spec["nodeName"] = options.get("node", "worker-1")
        phases = {"waiting": "Pending", "ended": "Succeeded" if options.get("exit") == "0" else "Failed"}
        conditions = {"PodScheduled": True, "Initialized": True, "Ready": state == "ready"}
        status = {
            "phase": phases.get(state, "Running"),
            "startTime": born,
            "conditions": [{"type": kind, "status": str(holds)} for kind, holds in conditions.items()],
            "containerStatuses": [identity | container_status(state, options, now)],
        }
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": status}


def event(namespace: str, line: str) -> Json:
    """From `FIRST..LAST xCOUNT TYPE REASON KIND/NAME MESSAGE`."""
    span, count, level, reason, subject, message = line.split(maxsplit=5)
    first, last = (stamp(float(seconds)) for seconds in span.split(".."))
    kind, name = subject.split("/")
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": f"{name}.{reason.lower()}{span.partition('.')[0]}", "namespace": namespace},
        "involvedObject": {"kind": kind, "name": name, "namespace": namespace},
        "type": level,
        "reason": reason,
        "message": message,
        "count": int(count.removeprefix("x")),
        "firstTimestamp": first,
        "lastTimestamp": last,
    }
