"""Which Python failed, since that is where `pip` has to install."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from agent.targets.target import Target
from agent.workspace.step_commands import Command

_PYTHON = re.compile(r"(?:python|pypy)[\d.]*")
_USE_THE_PROJECT_VENV = ("uv", "poetry", "pipenv", "pdm")
# Each runs its commands in an environment of its own choosing.
_RUNNERS = (
    "make",
    "gmake",
    "just",
    "task",
    "tox",
    "nox",
    "hatch",
    "pre-commit",
    "conda",
    "mamba",
    "micromamba",
    "pixi",
    "rye",
    "pipx",
    "uvx",
    "mise",
    "direnv",
    "nix",
    "sh",
    "bash",
    "xargs",
)
_IN_A_LOG = re.compile(r"""(?:^|[\s"'(])(/[^\s"':]*?)/(?:lib/python[\d.]+/site-packages/|bin/python[\d.]*:)""", re.M)


class Interpreter(NamedTuple):
    """Links stay unresolved: a virtual environment's python is a link to the system's."""

    path: str | None
    doubt: str | None = None


def python_of(commands: Sequence[Command], log: str, target: Target, venv: str | None) -> Interpreter:
    default = target.which("python") or target.which("python3")
    found = {python: command for command in commands if (python := _python_of(command, target, venv)) is not None}
    known = [python for python in found if python]
    logged = [f"{prefix}/bin/python" for prefix in dict.fromkeys(reversed(_IN_A_LOG.findall(log)))]
    # A log is untrusted, so it can only choose among what the step runs and the workspace's own environments.
    by_folder = {os.path.dirname(python): python for python in known}
    for python in logged[:10]:
        if (folder := os.path.dirname(python)) in by_folder:
            return Interpreter(by_folder[folder])
        if python.startswith(f"{target.root}/") and ".." not in python and target.kind(f"{folder}/../pyvenv.cfg"):
            return Interpreter(python)
    if "" in found:
        if not known and found[""].program in ("make", "sh", "bash") and not _has_a_venv(target):
            return Interpreter(default)
        return Interpreter(known[-1] if known else default, f"Nothing shows which Python `{found[''].words[0]}` runs.")
    if len(by_folder) > 1:
        # make prints each command before it runs it, and stops at the one that fails.
        printed = {log.rfind(" ".join(command.words)): python for python, command in found.items()}
        if max(printed) < 0:
            return Interpreter(known[-1], "The step runs several Pythons, and nothing shows which of them failed.")
        return Interpreter(printed[max(printed)])
    if log and not commands and not (default or "").startswith(f"{target.root}/") and _has_a_venv(target):
        return Interpreter(default, "The workspace has a virtual environment, and nothing shows which Python failed.")
    return Interpreter(known[0] if known else default)


def _python_of(command: Command, target: Target, venv: str | None) -> str | None:
    """None if it runs no Python, and empty if it may run one that cannot be told."""
    word, folder = command.words[0], command.folder

    def find(word: str) -> str | None:
        if "/" not in word:
            return target.which(word, command.path)
        return place if target.kind(place := os.path.normpath(os.path.join(folder, word))) else None

    if command.program in _USE_THE_PROJECT_VENV and "run" in command.words:
        moved = any(each.startswith(("--project", "--directory", "-C", "--python")) for each in command.words)
        beside = find("./.venv/bin/python") or (find(f"{target.root}/{venv}/bin/python") if venv else None)
        return "" if moved else beside or ""
    if "$" in word or command.program in _RUNNERS:
        return ""
    if not (program := find(word)):
        if "/bin/" in word:  # `.venv/bin/pytest`, before pytest is installed
            return find(os.path.dirname(word) + "/python") or ""
        return find("python") if command.path else None
    if _PYTHON.fullmatch(os.path.basename(program)):
        return program
    return find(named) if (named := _python_in_shebang(target.read(program, 512))) else None


def _has_a_venv(target: Target) -> bool:
    return bool(target.run(["find", target.root, "-maxdepth", "5", "-name", "pyvenv.cfg"]).stdout)


def _python_in_shebang(start: str) -> str | None:
    first, _, rest = start.partition("\n")
    if not first.startswith("#!"):
        return None
    if wrapped := re.match(r"""'''exec' ["']?(.+?)["']? "\$0\"""", rest):
        return wrapped[1]
    return next((word for word in first[2:].split() if _PYTHON.fullmatch(os.path.basename(word))), None)
