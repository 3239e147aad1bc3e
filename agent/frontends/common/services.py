"""How the command line finds and calls this user's running services. Each keeps a locked file in the state folder."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from agent.core.errors import AgentError
from agent.core.folders import state_folder
from agent.core.version import __version__

FORMAT_VERSION = 1
# The command line's own route. It may change with any release, as both ends are always of the same one.
PRIVATE_ROUTE = "/private/diagnose"
KEY_HEADER = "x-service-key"


class Record(NamedTuple):
    host: str
    port: int
    key: str  # Opens the private route, and nothing else.
    token: str | None
    model: str  # As `model_key` spells it.
    name: str
    serves_host: bool


def model_key(model: str | None) -> str:
    """Equal for two spellings of one model, whichever folder each was typed in."""
    from agent.model.adapters import DEFAULT_MODEL, DEFAULT_TAG, FAMILY

    if not model or model in (FAMILY, f"{FAMILY}:latest", "latest", DEFAULT_TAG):
        return DEFAULT_MODEL
    if model.startswith("ollama:"):
        return f"{model} {os.environ.get('OLLAMA_HOST', '')}"
    if model.startswith((f"{FAMILY}:", "http://", "https://")):
        return model
    if os.path.exists(model):
        return f"{os.path.realpath(model)} {os.stat(model).st_mtime_ns}"
    return f"{FAMILY}:{model}"


@contextmanager
def registered(record: Record) -> Iterator[None]:
    """The lock ends with the process, so a killed service's port is never trusted once another program has it."""
    import fcntl  # Windows has none, and must still get as far as `diagnose`.

    _folder().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _folder().mkdir(mode=0o700, exist_ok=True)
    draft = _folder() / f"{secrets.token_hex(8)}.new"
    with open(draft, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        json.dump({"version": FORMAT_VERSION, "release": __version__, "service": record._asdict()}, file)
        file.flush()
        path = draft.replace(draft.with_suffix(".json"))
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def running_services() -> list[Record]:
    """Those of this user and this release."""
    found: list[Record] = []
    with suppress(OSError):
        for path in sorted(_folder().glob("*.json")):
            with suppress(OSError, ValueError, TypeError, KeyError):
                found += filter(None, [_read(path)])
    return found


def _read(path: Path) -> Record | None:
    import fcntl

    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_uid != os.geteuid():
            return None
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            stored = json.load(file)
            current = (stored["version"], stored["release"]) == (FORMAT_VERSION, __version__)
            return Record(**stored["service"]) if current else None
    path.unlink()
    return None


class Unreachable(AgentError):
    """The service has gone, or did not answer in time."""


def call(service: Record, method: str, path: str, body: object = None, *, timeout: float) -> tuple[int, Any]:
    """The status and the JSON of the answer."""
    from http.client import HTTPConnection, HTTPException  # It starts more quickly than httpx.

    content = None if body is None else json.dumps(body).encode()
    headers = {"content-type": "application/json", KEY_HEADER: service.key}
    if service.token:
        headers["authorization"] = f"Bearer {service.token}"
    try:
        with closing(HTTPConnection(service.host, service.port, timeout=timeout)) as connection:
            connection.request(method, path, content, headers)
            response = connection.getresponse()
            return response.status, json.load(response)
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(f"the service on port {service.port} does not answer: {error}") from None


def _folder() -> Path:
    return state_folder() / "services"
