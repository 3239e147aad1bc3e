"""The summary and advice of a diagnosis. They are filled from templates: the model writes no prose."""

from collections.abc import Sequence

from agent.core.actions import Action, Status, render_plan
from agent.core.failed_step import MEANINGS, describe_exit
from agent.core.types import Cause, Facts
from agent.diagnosis.logs.distil import shorten
from agent.knowledge import service_on_port

_QUOTED_CHARS = 160
PASSED = "It passed, so there is nothing to diagnose."
PASSED_OVER = "The job went on after this step, which may be allowed to fail, so no fix is proposed."
_TEMPLATES: dict[Cause, tuple[str, str]] = {
    "permission_denied": (
        "This user lacks permission for a file or folder",
        "Own the narrowest folder that the step needs. In a dev container, check remoteUser and who owns the mounts.",
    ),
    "not_executable": ("A script is not executable", "Commit the mode with `git update-index --chmod=+x`."),
    "line_endings": ("A script has CRLF line endings", "Keep scripts LF with `*.sh text eol=lf` in .gitattributes."),
    "missing_dependency": (
        "A package is not installed",
        "Declare it in the project's manifest, and install from that before this step.",
    ),
    "missing_command": (
        "A program is not installed, or not on PATH",
        "Install it in the image, or add the dev container feature that provides it.",
    ),
    "missing_system_library": (
        "A system library, header or build tool is absent",
        "Install its system package in the image, before this step.",
    ),
    "missing_file": (
        "A file is not where the step looks",
        "Check the path, the working folder and the build context, and that the file is committed.",
    ),
    "missing_env": (
        "A required environment variable is not set",
        "Set it in .env, containerEnv or the CI job's variables, and list it in the example env file.",
    ),
    "service_not_ready": (
        "A service refuses connections or is still starting",
        "Start it first. In compose, give it a healthcheck and depend on it with condition: service_healthy.",
    ),
    "service_address": (
        "A service's host name or port is wrong",
        "Inside compose, use the service's name and its container port; outside, localhost and the published port.",
    ),
    "database_setup": (
        "A database, role, table or migration does not exist",
        "Create and migrate the database as part of set-up.",
    ),
    "auth_failed": (
        "A password, token or key is missing or was rejected",
        "Check that the credential reaches this step, has not expired, and grants this access.",
    ),
    "port_in_use": (
        "A port is already bound",
        "Stop what holds the port, or choose another. `lsof -i` and `docker ps` show the holder.",
    ),
    "package_not_found": (
        "A package, version or download does not exist",
        "Check the name, the version and the registry; it may have been renamed or withdrawn.",
    ),
    "package_index": (
        "The system package manager's state is stale, locked or broken",
        "Refresh its lists in the same step as the install. A retired release needs a newer base image.",
    ),
    "dependency_conflict": (
        "Dependencies conflict, or the lock file is out of step",
        "Relax the conflicting constraint, lock again, and commit the lock file.",
    ),
    "runtime_version": (
        "The version of an interpreter, toolchain or native module does not fit",
        "Pin the version that the project needs in the image or a version file, and rebuild native modules.",
    ),
    "externally_managed": (
        "The system's Python refuses pip installs",
        "Use a virtual environment, or pipx for a command-line tool.",
    ),
    "git_ownership": (
        "git distrusts a repository that another user owns",
        "Mark this one path as safe in postStartCommand, or make the container's user its owner.",
    ),
    "docker_unavailable": (
        "The container engine is down or absent, or this user may not use it",
        "Start the engine, and check DOCKER_HOST and the docker group. A new group needs a new login.",
    ),
    "image_not_found": (
        "An image, tag or feature does not exist",
        "Check the reference. A private image also needs a login.",
    ),
    "platform_mismatch": (
        "Something was built for another processor or C library",
        "Choose a build for this platform, and do not share installed packages between host and container.",
    ),
    "container_conflict": (
        "A container, network or volume name or address range is taken",
        "Remove or rename the stale one. Without container_name, compose picks names that do not clash.",
    ),
    "config_invalid": ("A configuration file does not parse or validate", "Edit the file at the place that is named."),
    "network": (
        "A network request failed",
        "Try again. If it goes on, check DNS, the proxy settings and the CA certificates.",
    ),
    "resource_exhausted": (
        "Disk, memory, file handles or watchers ran out",
        "Raise the limit, or free space and run less at once.",
    ),
    "needs_input": (
        "The step waits for an answer or a terminal that is not there",
        "Give it its non-interactive flag.",
    ),
    "stale_lock": (
        "A process that has ended left its lock file behind",
        "Make sure that nothing is using the lock, on the host either, and then remove it.",
    ),
    "code_error": ("The project's own code or tests fail", "The environment looks sound: fix the code."),
    "none": ("The log shows no failure", ""),
    "unknown": ("The step failed, for a reason that this log does not make clear", "Run it again with more output."),
}


def summary_for(cause: Cause, actions: Sequence[Action], best_line: str | None, exit_code: int | None) -> str:
    if cause == "none" and actions:
        return "No failure: these are the actions that were dictated."
    wait = next((action for action in actions if isinstance(action, Status) and action.port), None)
    if cause == "service_not_ready" and wait and wait.port:
        service = service_on_port(wait.port)
        name = service.title if service else "The service"
        return f"{name} at {wait.host or 'localhost'}:{wait.port} does not accept connections."
    headline = _TEMPLATES[cause][0]
    if cause == "unknown" and exit_code in MEANINGS:
        return f"The step ended with exit code {describe_exit(exit_code)}, and its log does not make clear why."
    return f"{headline}: {shorten(best_line, _QUOTED_CHARS)}" if best_line else f"{headline}."


def doubt_about(guess: Sequence[Action], facts: Facts | None) -> str:
    said = "The model is not sure enough to propose a fix."
    said += f" Its best guess is `{render_plan(guess)}`." if guess else ""
    return said + (" The project's files may settle it: give --workspace." if guess and facts is None else "")


def advice_for(cause: Cause) -> str:
    return _TEMPLATES[cause][1]
