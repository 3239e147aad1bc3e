"""`ahp://status`: whether something is ready, and waiting until it is."""

import json
import os
import re
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from agent.core.actions import Status
from agent.core.cancel import Cancel
from agent.knowledge import SERVICES
from agent.targets.readiness import port_problem
from agent.targets.remote import HOW_TO_GET
from agent.targets.system import describe_system
from agent.targets.target import SYSTEM_FOLDERS, Target
from agent.workspace.requirements import read_requirements

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@-]*")
_PROBE_SECONDS = 10.0


class StatusResult(NamedTuple):
    """`final` means that waiting cannot change it."""

    ready: bool
    reason: str
    details: dict[str, Any]
    final: bool = False
    as_wanted: bool = False


def wait_for(action: Status, target: Target, cancel: Cancel, seconds: float) -> StatusResult:
    """Look until the resource is as `action.ready` wants it (ready, by default), or `seconds` have passed."""
    deadline, pause = time.monotonic() + seconds, 0.1
    look = _LOOKS[action.resource or "port"]
    while True:
        answer = look(action, target, cancel)
        as_wanted = answer.ready == (action.ready is not False)
        if as_wanted or answer.final or (left := deadline - time.monotonic()) <= 0:
            return answer._replace(as_wanted=as_wanted)
        cancel.sleep(min(pause, left))
        pause = min(pause * 1.5, 1.0)


def _answer(subject: str, problem: str | None, details: dict[str, Any], *, final: bool = False) -> StatusResult:
    return StatusResult(
        not problem, f"{subject} is not ready: {problem}" if problem else f"{subject} is ready", details, final
    )


def _port(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    host, port = action.host or "localhost", action.port or 0
    return _answer(f"{host}:{port}", port_problem(target, host, port, action.name), {"host": host, "port": port})


def _file(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    path = os.path.join(target.root, action.path or "")
    exists = "\0" not in path and target.kind(target.resolve(path)) is not None
    return _answer(path, None if exists else "No such file or directory", {"path": path})


def _ask(target: Target, cancel: Cancel, program: str, *words: str) -> tuple[str, str | None]:
    """What a program printed, and its complaint if it failed."""
    done = target.run([program, *words], timeout=_PROBE_SECONDS, cancel=cancel)
    complaint = done.log.decode(errors="replace").strip()[-300:] or f"exit code {done.exit_code}"
    return done.text, complaint if done.exit_code else None


def _without_docker(subject: str) -> StatusResult:
    return _answer(subject, f"docker: command not found; {HOW_TO_GET['docker']}", {}, final=True)


def _docker(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    if not (docker := target.which("docker")):
        return _without_docker("Docker")
    # Unlike `docker info` with a format, this fails when the engine is down.
    version, problem = _ask(target, cancel, docker, "version", "--format", "{{.Server.Version}}")
    return _answer("Docker", problem, {} if problem else {"version": version})


def _container(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    name = action.name or ""
    if not _NAME.fullmatch(name):
        return _answer(repr(name), "that is not a container's name", {}, final=True)
    if not (docker := target.which("docker")):
        return _without_docker(name)
    inspect = ("container", "inspect", "--format", "{{json .State}}")
    printed, problem = _ask(target, cancel, docker, *inspect, name)
    if problem:  # it may be the name of a compose service
        ids, not_a_service = _ask(target, cancel, docker, "compose", "ps", "--all", "--quiet", name)
        if ids and not not_a_service:
            printed, problem = _ask(target, cancel, docker, *inspect, ids.split()[0])
    if problem:
        return _answer(name, problem, {"name": name})
    try:
        state = json.loads(printed)
        status, health = state["Status"], (state.get("Health") or {}).get("Status") or None  # Podman 4 gives "".
    except (ValueError, KeyError, TypeError):
        return _answer(name, "docker did not describe its state", {"name": name})
    problem = f"it is {status}" if status != "running" else None if health in (None, "healthy") else f"it is {health}"
    return _answer(name, problem, {"name": name, "state": status, "health": health})


def _service(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    """A system service where one of that name is installed, else a compose service."""
    name = action.name or ""
    if not _NAME.fullmatch(name):
        return _answer(repr(name), "that is not a service's name", {}, final=True)
    homes = (f"/etc/init.d/{name}", f"/lib/systemd/system/{name}.service", f"/etc/systemd/system/{name}.service")
    if not any(target.kind(home) for home in homes):
        if target.which("docker"):
            return _container(action, target, cancel)
        return _answer(name, "no such service is installed", {"name": name}, final=True)
    # Not every init script tells an unprivileged user the truth, and none waits for start-up: prefer the port.
    if port := action.port or _usual_port(name):
        return _answer(name, port_problem(target, "localhost", port, name), {"name": name, "port": port})
    service = target.which("service", os.pathsep.join(SYSTEM_FOLDERS))
    command = (service, name, "status") if service else ("systemctl", "is-active", name)
    return _answer(name, _ask(target, cancel, *command)[1], {"name": name})


def _usual_port(name: str) -> int | None:
    return next((service.ports[0] for service in SERVICES if name in service.system_services and service.ports), None)


def _requirements(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    requirements = [requirement._asdict() for requirement in read_requirements(target)]
    problem = None if requirements else "no manifest declares any"
    return _answer("The list of requirements", problem, {"requirements": requirements}, final=True)


def _system(action: Status, target: Target, cancel: Cancel) -> StatusResult:
    return _answer("The system", None, describe_system(target), final=True)


_LOOKS: dict[str, Callable[[Status, Target, Cancel], StatusResult]] = {
    "port": _port,
    "file": _file,
    "docker": _docker,
    "container": _container,
    "service": _service,
    "requirements": _requirements,
    "system": _system,
}
