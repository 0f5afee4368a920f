"""The test build's loopback GitHub, serving run folders."""

import http.client
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from measure import Bench, expect


@contextmanager
def loopback_github(bench: Bench, runs: Path, latency_ms: int) -> Iterator[str]:
    command = [str(bench.build / "tests/loopback-github"), str(runs), str(latency_ms)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() if server.stdout else ""
            expect("loopback-github prints its address", url.startswith("http://127.0.0.1:"), True)
            yield url
        finally:
            server.terminate()


def remaining_requests(url: str) -> int:
    """The server's rate limit, of which asking spends one request."""
    with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=30)) as connection:
        connection.request("GET", "/repos/llm-d/llm-d", headers={"User-Agent": "benchmark"})
        return int(connection.getresponse().headers["X-RateLimit-Remaining"])
