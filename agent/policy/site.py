"""Where a command is about to run, and what is known of the failure that it is for."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from agent.core.actions import Action, Execute
from agent.core.errors import Unable
from agent.core.probes import Probe
from agent.core.types import Facts
from agent.policy.environment import expand
from agent.policy.spellings import usual_spelling
from agent.policy.verdict import Verdict
from agent.policy.words import without_sudo
from agent.targets.readiness import is_loopback
from agent.targets.step import Step
from agent.targets.target import SYSTEM_FOLDERS, Target
from agent.workspace.step_commands import Command, commands_of

_SYSTEM_PATH = os.pathsep.join(SYSTEM_FOLDERS)


@dataclass
class FailureContext:
    """The failure that a plan is for. A plan that a caller dictates has none of it."""

    step: Step | None = None
    log: str = ""
    evidence: str = ""
    # Whether it is known to have happened on the target. With None, the step's commands must tell.
    on_target: bool | None = None
    command: str | None = None  # What failed inside the step, if that is known: a dev container's hook.
    probes: Sequence[Probe] = ()
    _commands: dict[str, list[Command]] = field(default_factory=dict)

    def then(self, later: "FailureContext") -> "FailureContext":
        """The failure of a fix for this one, which ran in the same place."""
        return replace(later, log=f"{self.log}\n{later.log}", command=self.command, on_target=self.on_target)

    def commands(self, target: Target) -> list[Command]:
        if target.name not in self._commands:
            step = Step(("sh", "-c", self.command), self.command) if self.command else self.step
            self._commands[target.name] = commands_of(step, target) if step else []
        return self._commands[target.name]


@dataclass
class Site:
    """One allowed command on one target. A handler learns all that it knows from this."""

    verdict: Verdict
    text: str  # The command as it is shown, masked.
    target: Target
    facts: Facts
    failure: FailureContext
    folder: str
    inherited: Mapping[str, str]  # The step's variables, secrets included.
    environment: dict[str, str]  # The command's.
    python: str | None = None  # The interpreter that a bare `pip` or `python` means.
    server: str | None = None  # The database server that it reaches, in words.
    doubts: list[str] = field(default_factory=list)  # With any, only a person may approve it.
    paths: dict[str, str] = field(default_factory=dict)  # The real path of each word that names one.

    @property
    def words(self) -> tuple[str, ...]:
        return without_sudo(self.verdict.argv)

    @property
    def program(self) -> str:
        """As the table spells it."""
        return usual_spelling(self.verdict.argv, self.facts.venv)[0]

    @property
    def needs_root(self) -> bool:
        return self.verdict.needs_root

    @cached_property
    def home(self) -> str:
        return self.target.resolve(self.target.account.home)

    def expand(self, word: str) -> str:
        return expand(word, self.target)

    def sudo(self) -> list[str]:
        return sudo_for(self.verdict, self.target)

    def which(self, program: str, *, system: bool = False) -> str | None:
        if "/" in program:
            return program
        path = _SYSTEM_PATH if system else self.environment["PATH"]
        if self.needs_root:  # A user's PATH lacks sbin; and root does not run what the workspace holds.
            outside = [folder for folder in path.split(os.pathsep) if not folder.startswith(self.target.root + "/")]
            path = os.pathsep.join([*outside, _SYSTEM_PATH])
        return self.target.which(program, path)

    def is_ours(self, host: str) -> bool:
        return is_ours(host, self.facts)


def is_ours(host: str, facts: Facts) -> bool:
    # A compose file can call a service anything, even an address, so only a bare name counts.
    declared = any(service.name == host for service in facts.compose_services)
    return is_loopback(host) or (declared and re.fullmatch(r"[A-Za-z][\w-]*", host) is not None)


def lacks_root_for(plan: Sequence[Action], target: Target) -> bool:
    wants_root = any(isinstance(action, Execute) and action.cmd.startswith("sudo ") for action in plan)
    return wants_root and target.account.uid != 0 and not target.which("sudo")


def sudo_for(verdict: Verdict, target: Target) -> list[str]:
    """What goes in front of the command: nothing for root, and for anyone else a sudo that never prompts."""
    if not verdict.needs_root or target.account.uid == 0:
        return []
    if not (sudo := target.which("sudo", _SYSTEM_PATH) or target.which("sudo")):
        command = shlex.join(expand(word, target) for word in without_sudo(verdict.argv))
        raise Unable(f"it needs root, and {target.account.name} has no sudo; as root, run: {command}")
    return [sudo, "-n", "--"]
