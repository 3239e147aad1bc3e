"""`python -m eval.soak`: many clients against one service, to show that answers stay apart and memory stays flat."""

import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Annotated

import httpx
import psutil
import typer

MAX_HEALTH_SECONDS = 0.25  # At the 99th percentile.
MAX_GROWTH = 0.05
LOGS = (
    "sh: 1: ./{}.sh: Permission denied",
    "ModuleNotFoundError: No module named '{}'",
    "npm error Error: EACCES: permission denied, mkdir '/workspaces/{}/node_modules'",
    "Error: connect ECONNREFUSED {}:5432",
)


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    answered_clients: set[int] = field(default_factory=set)
    answer_seconds: list[float] = field(default_factory=list)
    health_seconds: list[float] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)


async def _ask_until(deadline: float, http: httpx.AsyncClient, client: int, tally: Tally) -> None:
    for number in count():
        if (began := time.monotonic()) > deadline:
            return
        line = LOGS[(client + number) % len(LOGS)].format(f"job{client}x{number}")
        try:
            response = await http.post("/v1/diagnose", json={"log": "step passed\n" * 200 + line})
        except httpx.HTTPError as error:
            tally.outcomes[type(error).__name__] += 1
            return
        if response.status_code == 429:
            tally.outcomes["busy"] += 1
            await asyncio.sleep(float(response.headers["retry-after"]))
        elif response.status_code != 200:
            tally.outcomes[f"status {response.status_code}"] += 1
        else:
            tally.outcomes[_whose(response, line)] += 1
            tally.answered_clients.add(client)
            tally.answer_seconds.append(time.monotonic() - began)


def _whose(response: httpx.Response, line: str) -> str:
    names = set(re.findall(r"job\d+x\d+", response.text))
    if not names:
        return "no evidence"  # The cause `none` quotes no line.
    return "own answer" if names == set(re.findall(r"job\d+x\d+", line)) else "another's answer"


def _watch_until(deadline: float, url: str, service: psutil.Process, tally: Tally) -> None:
    """In its own thread, so that it times the service and not the clients' event loop."""
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=60)) as connection:
        while (began := time.monotonic()) < deadline:
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            response.read()
            tally.health_seconds.append(time.monotonic() - began)
            if response.status != 200:
                tally.outcomes["unhealthy"] += 1
            tally.memory.append(sum(each.memory_info().rss for each in [service, *service.children()]))
            time.sleep(0.25)


async def _soak(url: str, service: psutil.Process, clients: int, seconds: float) -> Tally:
    tally, deadline = Tally(), time.monotonic() + seconds
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=url, timeout=300, limits=limits, trust_env=False) as http:
        asking = (_ask_until(deadline, http, client, tally) for client in range(clients))
        await asyncio.gather(asyncio.to_thread(_watch_until, deadline, url, service, tally), *asking)
    return tally


def _url_once_ready(service: subprocess.Popen[bytes], output: Path) -> str:
    while "Ready with" not in (said := output.read_text()):
        if service.poll() is not None or "Waiting for the model" in said:
            sys.exit(said)
        time.sleep(0.2)
    return str(re.findall(r"Listening on (\S+)", said)[0])


def command(
    seconds: Annotated[float, typer.Option(min=5)] = 300,
    clients: Annotated[int, typer.Option(min=1)] = 32,
    model: Annotated[str | None, typer.Option(help="As for `serve`.")] = None,
) -> None:
    """Start a service, load it, and print the figures as JSON. Exits 1 if any check fails."""
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "output"), "wb") as output:
        argv = [sys.executable, "-m", "agent", "serve", "--port", "0", *(["--model", model] if model else [])]
        with subprocess.Popen(argv, stderr=output, env={**os.environ, "XDG_STATE_HOME": folder}) as service:
            try:
                url = _url_once_ready(service, Path(output.name))
                tally = asyncio.run(_soak(url, psutil.Process(service.pid), clients, seconds))
            finally:
                service.terminate()
    # The first quarter is left out: workers start in it, and the model's pages are read in.
    quarter = max(len(tally.memory) // 4, 1)
    early, late = statistics.median(tally.memory[quarter : 2 * quarter]), statistics.median(tally.memory[-quarter:])
    health = statistics.quantiles(tally.health_seconds, n=100, method="inclusive")
    checks = {
        "own_answer_or_429": set(tally.outcomes) - {"busy", "no evidence"} == {"own answer"},
        "every_client_is_answered": len(tally.answered_clients) == clients,
        "health_is_quick": health[98] < MAX_HEALTH_SECONDS,
        "memory_is_flat": late <= early * (1 + MAX_GROWTH),
        "stops_cleanly": service.returncode == 0,
    }
    figures = {
        "seconds": seconds,
        "clients": clients,
        "clients_answered": len(tally.answered_clients),
        "outcomes": tally.outcomes,
        "answer_median_s": round(statistics.median(tally.answer_seconds or [0]), 2),
        "health_ms": {"median": round(health[49] * 1000, 1), "p99": round(health[98] * 1000, 1)},
        "memory_mb": {"second_quarter": round(early / 1e6), "last_quarter": round(late / 1e6)},
        "checks": checks,
    }
    print(json.dumps(figures, indent=2))
    raise typer.Exit(0 if all(checks.values()) else 1)


if __name__ == "__main__":
    typer.run(command)
