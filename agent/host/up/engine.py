"""Starting the engine that the docker client is set to use."""

import os
import shlex

from agent.core.actions import Execute, Status
from agent.host.drivers import Stop
from agent.host.executor import Executor, reason_of
from agent.host.host import Host
from agent.host.status import wait_for

START_SECONDS = 180.0
READY_SECONDS = 90.0
# Engines that their user starts without root, by the name of the Docker context that each one creates.
STARTERS = {
    "desktop-linux": ("docker", "desktop", "start"),
    "colima": ("colima", "start"),
    "orbstack": ("orb", "start"),
    "rancher-desktop": ("rdctl", "start"),
    "rootless": ("systemctl", "--user", "start", "docker"),
}
_SUMMARY = "The Docker engine is not running."
_NOT_STARTED = "the Docker engine was not started"
_ANSWERS = Status(resource="docker", timeout=READY_SECONDS)


def start_if_stopped(host: Host) -> None:
    """Raises Stop if it could not. An engine that is not one to start from here is left to fail, and be diagnosed."""
    if wait_for(_ANSWERS, host.target, host.cancel, 0).ready:
        return
    inspect = ("docker", "context", "inspect", "--format", "{{.Name}} {{.Endpoints.docker.Host}}")
    context, _, address = host.target.run(inspect, cancel=host.cancel).text.partition(" ")
    socket = address.removeprefix("unix://")
    if socket == address or (os.path.exists(socket) and not os.access(socket, os.W_OK)):
        return  # It is on another machine, or this user may not use it.
    argv, executor = STARTERS.get(context), Executor(host)
    if context.startswith("colima-"):
        argv = (*STARTERS["colima"], f"--profile={context.removeprefix('colima-')}")
    is_service = context == "default" and socket.endswith("/run/docker.sock") and "docker" in host.facts.system_services
    if not (argv or is_service):
        return
    host.notice(_SUMMARY)
    if not argv:
        results = executor.perform_all([Execute(cmd="sudo service docker start"), _ANSWERS], summary=_SUMMARY)
    elif host.target.which(argv[0]):
        results = [executor.approve_unlisted(argv, "low", _SUMMARY) or executor.run_unlisted(argv, START_SECONDS)]
        results += [executor.perform(_ANSWERS)] if results[0].ok else []
    else:
        raise Stop("not_fixed", f"{_NOT_STARTED}: `{shlex.join(argv)}` would start it, but `{argv[0]}` is not on PATH")
    if not all(result.ok for result in results):
        raise Stop(
            "declined" if results[0].state == "declined" else "not_fixed", f"{_NOT_STARTED}: {reason_of(results)}"
        )


def engine_complaint(host: Host) -> bytes:
    """What the docker client says when it cannot use its engine, shown as the step's own output."""
    complaint = host.target.run(("docker", "ps", "-q"), cancel=host.cancel).stderr
    with host.output("step") as sink:
        sink("stderr", complaint)
    return complaint
