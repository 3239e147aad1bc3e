"""The second check. The validator has judged a command's form; this looks at the machine that it is to run on.

It works out the folder and the interpreter in which the step failed, and raises the risk where those are in doubt.
"""

import os
import re
from collections.abc import Sequence

from agent.core.actions import Execute, Status
from agent.core.types import Facts
from agent.policy import paths
from agent.policy.environment import action_environment, expand
from agent.policy.handler import PYTHON_TOOLS, Concern
from agent.policy.site import FailureContext, Site, is_ours
from agent.policy.slots import PATH_SLOTS, Slot
from agent.policy.table import rule_of
from agent.policy.verdict import Verdict, highest
from agent.policy.words import Refused
from agent.targets.target import Target
from agent.workspace.interpreter import python_of
from agent.workspace.step_commands import Command

# Programs whose own commands run on another machine or in a container, with the words that make it so.
_ELSEWHERE = re.compile(
    r"(?:docker|podman|nerdctl|docker-compose|podman-compose)\b.* (?:run|exec|up|start|build)\b"
    r"|(?:kubectl|oc|lxc|incus) .*\b(?:exec|run)\b|(?:ssh|devcontainer|devpod|vagrant|chroot|nsenter|act|distrobox) "
)
_LOCKS = ("package-lock.json", "yarn.lock", "pnpm-lock.yaml", "uv.lock", "poetry.lock", "Gemfile.lock", "go.sum")


def check_status(action: Status, facts: Facts) -> None:
    if action.host and not is_ours(action.host, facts):
        raise Refused(f"`{action.host}` is neither loopback nor a service that the project declares")


def site_of(
    action: Execute, text: str, verdict: Verdict, target: Target, facts: Facts, failure: FailureContext
) -> Site:
    """Raises `Refused`."""
    rule, step = rule_of(verdict), failure.step
    inherited = {**target.environment, **((step and step.env) or {})}
    environment = action_environment(inherited, verdict.secrets, target) | variables_of(action, target)
    if action.cwd:
        folder = target.resolve(os.path.join(target.root, expand(action.cwd, target)))
        if not paths.within(folder, target.root) or paths.is_protected(os.path.relpath(folder, target.root)):
            raise Refused(f"the folder {folder} is protected, or outside the workspace")
    else:
        folder = target.resolve(step.folder(target) if step else target.root)
    site = Site(verdict, text, target, facts, failure, folder, inherited, environment)
    _doubt_the_machine(site, rule.either_side)
    if rule.manifest and not action.cwd:
        _move_to_the_project(site, rule.manifest)
    if not rule.handler.as_written:
        _choose_python(site)
    rule.handler.prepare(site)
    return site


def variables_of(action: Execute, target: Target) -> dict[str, str]:
    return {name: expand(value, target) for name, value in (action.env or {}).items()}


def check_preconditions(site: Site) -> None:
    """Raise `Refused` unless the machine is as the rule needs it. Fills in `site.paths`."""
    handler = rule_of(site.verdict).handler
    if site.target.kind(site.folder) != "folder":
        raise Refused(f"there is no folder {site.folder}")
    for slot, word in site.verdict.slots:
        if slot in PATH_SLOTS:
            written = os.path.join(site.folder, site.expand(word))
            site.paths[word] = site.target.resolve(written)
            handler.check_path(site, slot, written, site.paths[word])
    handler.check(site)


def risk_at(site: Site) -> Concern:
    """The command's risk on this machine, with all the reasons for it."""
    verdict, target, handler = site.verdict, site.target, rule_of(site.verdict).handler
    uses = f" with {site.python}" if site.python else f" against {site.server}" if site.server else ""
    concerns = [Concern(verdict.risk or "manual", f"{verdict.reason} It runs in {site.folder}{uses}.")]
    concerns += (Concern("manual", doubt) for doubt in site.doubts)
    written = (os.path.join(site.folder, word) for word in verdict.values(*PATH_SLOTS))
    for path in (os.path.relpath(target.resolve(each), target.root) for each in written):
        if paths.is_agent_settings(path) and not handler.only_changes_owner:
            concerns.append(Concern("manual", f"An editor or a coding agent obeys {path}."))
    concerns += handler.concerns(site)
    return Concern(highest(*(each.risk for each in concerns)), " ".join(each.reason for each in concerns))


def _doubt_the_machine(site: Site, either_side: bool) -> None:
    starts_the_engine = site.verdict.values(Slot.SYSTEM_SERVICE) == ["docker"]
    if site.failure.on_target is False:
        site.doubts.append("Nothing shows whether the step failed on this machine or in a container.")
    may_differ = site.failure.on_target is None and not (either_side or starts_the_engine)
    if may_differ and (program := entered_by(site.failure.commands(site.target), site.target)):
        site.doubts.append(f"The step may have failed inside what `{program}` runs, and not on this machine.")


def entered_by(commands: Sequence[Command], target: Target) -> str | None:
    """The program, if any, through which a step enters a container or another machine."""
    entering = (each for each in commands if _ELSEWHERE.match(" ".join([each.program, *each.words[1:], ""])))
    return next((each.program for each in entering if target.which(each.words[0])), None)


def _move_to_the_project(site: Site, manifest: str) -> None:
    target, own = site.target, site.folder
    visited = dict.fromkeys(map(target.resolve, {command.folder for command in site.failure.commands(target)}))
    inside = [folder for folder in visited if folder != own and folder.startswith(f"{target.root}/")]
    # A member of a workspace has no lock file of its own, and is installed from the root.
    from_root = target.kind(f"{own}/{manifest}")
    projects = [
        folder
        for folder in inside
        if target.kind(f"{folder}/{manifest}")
        and (not from_root or any(target.kind(f"{folder}/{lock}") for lock in _LOCKS))
    ]
    named = [folder for folder in projects if f"{folder}/" in site.failure.log]
    if len(named) == 1 or (len(projects) == 1 and not (from_root and own in visited)):
        site.folder = (named or projects)[0]
    elif projects:
        site.doubts.append("The step runs in several projects, and nothing shows which of them failed.")


def _choose_python(site: Site) -> None:
    """A bare `pip` or `python` means the one that failed. A versioned or full name means just that one."""
    program, *words = site.words
    if (re.fullmatch(r"(?:pip|python)3?", program) or program in PYTHON_TOOLS) and words[:2] != ["-m", "venv"]:
        python = python_of(site.failure.commands(site.target), site.failure.log, site.target, site.facts.venv)
        site.python = python.path
        site.doubts += filter(None, [python.doubt])
