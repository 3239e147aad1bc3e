"""Turning an allowed form into the argv that does it on this target."""

import os
import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from agent.actions import Action, Execute
from agent.errors import AgentError
from agent.host.aiming import beside_python
from agent.host.databases import client_host
from agent.host.environment import expand
from agent.host.readiness import is_loopback
from agent.host.targets import SYSTEM_FOLDERS, Target
from agent.host.world import FILE_RULES, Site
from agent.policy.slots import Slot
from agent.policy.verdict import Verdict
from agent.policy.words import Refused, without_sudo

_SYSTEM_PATH = os.pathsep.join(SYSTEM_FOLDERS)
_OTHER_NAMES = {"dnf": ("yum", "microdnf"), "yum": ("dnf",)}
_APT_WAITS_FOR_ITS_LOCK = ("-o", "DPkg::Lock::Timeout=60")
_NVM_HOMES = ("$HOME/.nvm", "/usr/local/share/nvm", "$HOME/.config/nvm")


class Unable(AgentError):
    """An allowed action cannot be done on this target."""


class Invocation(NamedTuple):
    """`fallback` is tried if `argv` fails."""

    argv: list[str]
    fallback: list[str] | None = None


def needs_root(verdict: Verdict) -> bool:
    return verdict.root or verdict.argv[:1] == ("sudo",)


def lacks_root_for(plan: Sequence[Action], target: Target) -> bool:
    wants_root = any(isinstance(action, Execute) and action.cmd.startswith("sudo ") for action in plan)
    return wants_root and target.account.uid != 0 and not target.which("sudo")


def sudo_for(verdict: Verdict, target: Target) -> list[str]:
    """What goes in front of the command: nothing for root, and for anyone else a sudo that never prompts."""
    if not needs_root(verdict) or target.account.uid == 0:
        return []
    if not (sudo := target.which("sudo", _SYSTEM_PATH) or target.which("sudo")):
        command = shlex.join(expand(word, target) for word in without_sudo(verdict.argv))
        raise Unable(f"it needs root, and {target.account.name} has no sudo; as root, run: {command}")
    return [sudo, "-n", "--"]


def invocation_of(verdict: Verdict, site: Site) -> Invocation:
    target = site.target
    program, *words = (expand(word, target) for word in without_sudo(verdict.argv))
    if verdict.rule in (*FILE_RULES, "git-safe-directory"):  # act on what was checked, not on a link to it
        words = [site.paths.get(word) or expand(word, target) for word in without_sudo(verdict.argv)[1:]]
    if verdict.rule == "chown":
        words = ["-hR", "--", str(target.account.uid), *site.paths.values()]
    elif verdict.rule in ("apt-install", "apt-repair") and program in ("apt-get", "apt"):
        words = [*_APT_WAITS_FOR_ITS_LOCK, *words, *([] if "-y" in words else ["-y"])]
    elif verdict.rule == "service-start" and program == "service" and not _find("service", verdict, site):
        openrc = _find("rc-service", verdict, site)
        program, words = ("rc-service", words) if openrc else ("systemctl", words[::-1])
    elif program == "nvm":
        return Invocation(_nvm(words, target))
    elif verdict.rule != "whitelist" and (python := _python_command(program, words, site)):
        return Invocation([*sudo_for(verdict, target), *python])
    names = (program, *_OTHER_NAMES.get(program, ()))
    found = next(filter(None, (_find(name, verdict, site) for name in names)), program)
    return Invocation([*sudo_for(verdict, target), found, *words], _as_postgres(found, verdict, site))


def _find(program: str, verdict: Verdict, site: Site) -> str | None:
    if "/" in program:
        return program
    path = site.environment["PATH"]
    if needs_root(verdict):  # a user's PATH lacks sbin; and root does not run what the workspace holds
        outside = [folder for folder in path.split(os.pathsep) if not folder.startswith(site.target.root + "/")]
        path = os.pathsep.join([*outside, _SYSTEM_PATH])
    return site.target.which(program, path)


def _python_command(program: str, words: list[str], site: Site) -> list[str] | None:
    if (tool := beside_python(program, site.aim.python)) and site.target.kind(tool):
        return [tool, *words]
    if not re.fullmatch(r"(?:pip|python)3?", program) or words[:2] == ["-m", "venv"]:
        return [program, "-I", *words] if words[:2] == ["-m", "venv"] else None
    if not (python := site.aim.python):
        return None
    words = ["-m", "pip", *words] if program.startswith("pip") else words
    if words[0] == "-m":
        # -I would close this gap too, but it also stops pip from falling back to the user's site folder.
        module = os.path.join(site.folder, words[1])
        if site.target.kind(f"{module}.py") or site.target.kind(f"{module}/__init__.py"):
            raise Refused(f"{module} would run in the place of Python's own {words[1]}")
    return [python, *words]


def _nvm(words: list[str], target: Target) -> list[str]:
    """nvm is a shell function. The script is fixed, and the action's words reach it as arguments."""
    homes = filter(None, (target.environment.get("NVM_DIR"), *(expand(home, target) for home in _NVM_HOMES)))
    if not (script := next((path for home in homes if target.kind(path := f"{home}/nvm.sh")), None)):
        raise Unable("nvm is not installed: see https://github.com/nvm-sh/nvm")
    return ["bash", "-c", 'export NVM_DIR="${0%/*}"; . "$0" --no-use && nvm "$@"', script, *words]


def _as_postgres(program: str, verdict: Verdict, site: Site) -> list[str] | None:
    """A fresh PostgreSQL has one role, which only the `postgres` account may use."""
    target, name = site.target, os.path.basename(program)
    if name not in ("createdb", "createuser") or len(verdict.argv) != 2 or not os.path.isabs(program):
        return None
    if not is_loopback(client_host(site.environment)):
        return None
    if not re.search(r"(?m)^postgres:", target.read("/etc/passwd")):
        return None
    become = "runuser" if target.account.uid == 0 else "sudo"
    if not (tool := target.which(become, _SYSTEM_PATH)):
        return None
    port = [f"--port={site.environment['PGPORT']}"] if site.environment.get("PGPORT", "").isdigit() else []
    owner = (
        [f"--owner={site.environment.get('PGUSER') or target.account.name}"] if name == "createdb" else ["--createdb"]
    )
    socket = [f"--host={host}"] if (host := site.environment.get("PGHOST", "")).startswith("/") else []
    # Without the step's own host and role, which would ask for a password.
    command = [
        "env",
        "-u",
        "PGHOST",
        "-u",
        "PGUSER",
        program,
        "--no-password",
        *socket,
        *port,
        *owner,
        *verdict.values(Slot.DATABASE, Slot.ROLE),
    ]
    return [tool, *(["-n"] if become == "sudo" else []), "-u", "postgres", "--", *command]


def stale_package_lists(verdict: Verdict, site: Site) -> bool:
    """Images ship with apt's lists deleted, and then no package can be found."""
    if verdict.rule != "apt-install":
        return False
    trial = ["apt-get", "--simulate", "install", *verdict.values(Slot.APT_PACKAGE)]
    return site.target.run(trial, env=site.environment, inherit=False).exit_code != 0
