"""Synthetic logs of a model server, an endpoint picker and a gateway under load. Seeded, so always the same bytes."""

import random
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import Literal

from replay import LAST_NIGHT

Kind = Literal["vllm", "picker", "gateway", "storm"]

# Longer logs repeat one stretch, which is far longer than deflate's window and the product's blocks.
STRETCH_BYTES = 8_000_000
ERROR_RATE = 1 / 20_000
WORDS = (
    "the of and to in is for on with explain summarize translate write story code python cluster history ocean "
    "planet recipe market theory language music network between because question answer system please describe "
    "compare three reasons example short long error memory timeout river city budget café 你好 energy student"
)
REQUEST_ERRORS = (
    "ValueError: This model's maximum context length is 32768 tokens. However, your request has {n} input tokens.",
    "asyncio.exceptions.CancelledError",
    "ValueError: temperature must be non-negative, got -{n}.",
    "json.decoder.JSONDecodeError: Expecting value: line 1 column {n} (char {n})",
)


class Records:
    """Each kind's method gives one record of one or more whole lines."""

    def __init__(self) -> None:
        self.random = random.Random(1)
        self.bits = self.random.getrandbits
        self.addresses = [f"10.{self.bits(7)}.{self.bits(8)}.{self.bits(8)}" for _ in range(16)]
        self.pods = [f"ms-llm-d-modelservice-decode-{self.bits(40):010x}-{self.bits(20):05x}" for _ in range(8)]
        self.time = LAST_NIGHT
        self.tick()

    def tick(self) -> None:
        self.time += timedelta(seconds=1)
        self.short_time, self.iso_time = f"{self.time:%m-%d %H:%M:%S}", f"{self.time:%Y-%m-%dT%H:%M:%S}"

    def request_id(self) -> str:
        return "-".join(f"{self.bits(4 * digits):0{digits}x}" for digits in (8, 4, 4, 4, 12))

    def address(self) -> str:
        return self.random.choice(self.addresses)

    def traceback(self) -> str:
        """One request fails, and the server goes on."""
        lines = ["Traceback (most recent call last):"]
        for function in ("create_completion", "_preprocess_completion", "_validate_input"):
            lines.append(f'  File "/opt/vllm/entrypoints/openai/serving.py", line {self.bits(10)}, in {function}')
        lines.append(self.random.choice(REQUEST_ERRORS).format(n=self.bits(12)))
        return "".join(f"(APIServer pid=1) ERROR {self.short_time} [serving.py:141] {line}\n" for line in lines)

    def vllm(self) -> str:
        bits, draw = self.bits, self.random.random()
        info = "\x1b[1;36m(APIServer pid=1)\x1b[0;0m INFO"
        if draw < ERROR_RATE:
            return self.traceback()
        if draw < 0.004:
            total = 4 + bits(5)
            bars = (
                f"\rCapturing CUDA graphs (decode, FULL): {100 * done // total:3d}%|{'█' * (10 * done // total):<10}| "
                f"{done}/{total} [00:{done:02d}<00:{total - done:02d}, {bits(9) / 100:.2f}it/s]"
                for done in range(total + 1)
            )
            return "".join(bars) + "\n"
        if draw < 0.15:
            return (
                f"{info} {self.short_time} [loggers.py:127] Engine 000: Avg prompt throughput: {bits(17) / 10} "
                f"tokens/s, Avg generation throughput: {bits(14) / 10} tokens/s, Running: {bits(7)} reqs, Waiting: "
                f"{bits(3)} reqs, GPU KV cache usage: {bits(9) / 10}%, Prefix cache hit rate: {bits(9) / 10}%\n"
            )
        if draw < 0.3:
            prompt = " ".join(self.random.choices(WORDS.split(), k=4 + bits(5)))
            return (
                f"{info} {self.short_time} [logger.py:40] Received request cmpl-{bits(128):032x}-0: prompt: "
                f"'{prompt}', params: SamplingParams(n=1, presence_penalty=0.0, temperature={bits(3) / 10}, top_p=1.0, "
                f"seed=None, stop=[], ignore_eos=False, max_tokens={bits(10)}), "
                f"prompt_token_ids: {[bits(17) for _ in range(bits(4))]}, lora_request: None.\n"
            )
        if draw < 0.5:
            return f"{info} {self.short_time} [async_llm.py:316] Added request cmpl-{bits(128):032x}-0.\n"
        route = "POST /v1/completions" if draw < 0.75 else "GET /metrics"
        return f'{info}:     {self.address()}:{32768 + bits(14)} - "{route} HTTP/1.1" 200 OK\n'

    def storm(self) -> str:
        return self.traceback() if self.bits(2) == 0 else self.vllm()

    def picker(self) -> str:
        bits, draw, pod = self.bits, self.random.random(), self.random.choice(self.pods)
        if draw < ERROR_RATE:
            level, caller, message = "error", "handlers/server.go:225", "Error handling request"
            fields = f'"error":"dial tcp {self.address()}:8000: connect: connection refused"'
        elif draw < 0.3:
            level, caller, message = "info", "requestcontrol/director.go:251", "Request handled"
            fields = (
                f'"x-request-id":"{self.request_id()}","targetModel":"Qwen/Qwen3-32B","endpoint":"{self.address()}"'
            )
        elif draw < 0.7:
            level, caller, message = "debug", "framework/scheduler_profile.go:165", "Calculated score"
            fields = f'"x-request-id":"{self.request_id()}","plugin":"queue-scorer","pod":"{pod}","score":0.{bits(20)}'
        else:
            level, caller, message = "debug", "metrics/pod_metrics.go:121", "Refreshed metrics"
            fields = f'"pod":"{pod}","RunningQueueSize":{bits(7)},"KVCacheUsagePercent":0.{bits(12)},"errors":0'
        time = f"{self.iso_time}.{bits(29):09d}Z"
        return f'{{"level":"{level}","ts":"{time}","caller":"{caller}","msg":"{message}",{fields}}}\n'

    def gateway(self) -> str:
        bits, draw = self.bits, self.random.random()
        if draw > 0.85:
            return (
                f"{self.iso_time}.{bits(19):06d}Z\tdebug\tenvoy pool external/envoy/source/common/conn_pool/"
                f'conn_pool_base.cc:215\t[Tags: "ConnectionId":"{bits(16)}"] destroying stream: {bits(2)} remaining\n'
            )
        status = "503 UF upstream_reset_before_response_started" if draw < ERROR_RATE else "200 - via_upstream"
        return (
            f'[{self.iso_time}.{bits(9):03d}Z] "POST /v1/completions HTTP/1.1" {status} - "-" {bits(12)} {bits(14)} '
            f'{bits(12)} {bits(8)} "{self.address()}" "Python/3.12 aiohttp/3.11.18" "{self.request_id()}" '
            f'"inference-gateway.llm-d-nightly.svc.cluster.local" "{self.address()}:8000" '
            f"outbound|54321||gaie-ip.llm-d-nightly.svc.cluster.local {self.addresses[0]}:{32768 + bits(14)} default\n"
        )


@cache
def stretch(kind: Kind) -> bytes:
    records, text = Records(), bytearray()
    record = {"vllm": records.vllm, "picker": records.picker, "gateway": records.gateway, "storm": records.storm}[kind]
    while len(text) < STRETCH_BYTES:
        text += "".join(record() for _ in range(64)).encode()
        records.tick()
    return bytes(text)


def log_pieces(kind: Kind, size: int) -> Iterator[bytes]:
    """Whole lines, up to the first line end at or after `size` bytes."""
    while size > 0:
        text = stretch(kind)
        piece = text if size >= len(text) else text[: text.index(b"\n", size - 1) + 1]
        size -= len(piece)
        yield piece
