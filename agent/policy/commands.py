"""Judging one command against the table. This imports no pydantic models, so that `check` starts quickly."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agent import knowledge
from agent.knowledge.packages import near_name
from agent.policy import paths
from agent.policy.patterns import Filled, Matcher
from agent.policy.security import SecurityPolicy
from agent.policy.slots import PACKAGE_KINDS, PATH_SLOTS, Slot, misfit, package_name
from agent.policy.spellings import usual_spelling
from agent.policy.table import RULES, WHITELIST
from agent.policy.table.rule import Rule
from agent.policy.verdict import Verdict, highest, refusal
from agent.policy.words import Refused, join, removes_a_tree, split, without_sudo

if TYPE_CHECKING:
    from agent.core.actions import Risk
    from agent.core.types import Facts

TREE_REMOVAL = "a recursive `rm` is always refused"


@dataclass(frozen=True)
class Project:
    """The few facts that a verdict depends on."""

    user: str | None = None
    venv: str | None = None
    declared: Sequence[str] = ()
    compose_services: Sequence[str] = ()
    local_modules: Sequence[str] = ()
    problems: Sequence[str] = ()
    indexed: Sequence[str] = ()  # System packages that a probe found in the machine's own index.

    @classmethod
    def of(cls, facts: Facts | None) -> Project:
        if facts is None:
            return cls()
        services = [service.name for service in facts.compose_services]
        indexed = [probe.value for probe in facts.probes if probe.answer == "indexed"]
        return cls(facts.user, facts.venv, facts.declared, services, facts.local_modules, facts.problems, indexed)


def validate_command(command: str, project: Project, security: SecurityPolicy, cwd: str | None = None) -> Verdict:
    """The verdict on a command line that is no workaround for a step."""
    argv: tuple[str, ...] = ()
    try:
        argv = plain_words(command)
        if cwd is not None and (problem := misfit(Slot.FOLDER, cwd)):
            raise Refused(f"the folder `{cwd}` {problem}")
        security.narrow(argv, project.venv)
        try:
            return by_table(argv, project, cwd)
        except Refused:
            if (risk := security.widen(argv, cwd)) is None:
                raise
            return Verdict(True, risk, WHITELIST.purpose, WHITELIST.name, argv)
    except Refused as refused:
        return refusal(str(refused), argv)


def plain_words(command: str) -> tuple[str, ...]:
    """The words of a command that some policy could allow."""
    argv = split(command)
    if removes_a_tree(argv):
        raise Refused(TREE_REMOVAL)
    return argv


def by_table(argv: tuple[str, ...], project: Project, cwd: str | None = None) -> Verdict:
    """The verdict of the rule that covers every word. Raises `Refused` if there is none."""
    rule, filled = _find_rule(argv, project.venv)
    with_sudo = argv[0] == "sudo"
    if with_sudo and not (rule.root or rule.sudo):
        raise Refused(f"`{join(without_sudo(argv))}` may not run under sudo")
    _check_values(rule, filled, project, cwd)
    risk, reason = highest(rule.risk, "elevated" if with_sudo else "low"), rule.purpose
    for slot, value in filled if rule.installs else ():
        if slot in PACKAGE_KINDS:
            package_risk = _package_risk(slot, value, project)
            name = package_name(slot, value)
            if package_risk == "manual" and risk != "manual":
                reason += f" Neither a manifest nor the package tables know `{name}`."
            undeclared = package_risk != "low" and slot is Slot.PY_PACKAGE and name not in project.declared
            if undeclared and (module := near_name(name, project.local_modules)):
                package_risk, reason = "manual", f"{reason} It may be a slip for the project's own `{module}`."
            risk = highest(risk, package_risk)
    if Slot.SYSTEM_SERVICE in dict(filled) and (unread := [p for p in project.problems if "compose" in p]):
        risk, reason = "manual", f"{reason} The project may have its own, but a file was not read: {unread[0]}."
    return Verdict(True, risk, reason, rule.name, argv, filled, rule.root, rule.database, rule.secrets)


def _find_rule(argv: tuple[str, ...], venv: str | None) -> tuple[Rule, Filled]:
    written = without_sudo(argv)
    if not written or (written != argv and written[0].startswith("-")):
        raise Refused("`sudo` may stand only in front of a listed command, without options")
    matchers = [Matcher(words) for words in dict.fromkeys((written, usual_spelling(argv, venv)))]
    for rule in RULES:
        for pattern in rule.patterns:
            for matcher in matchers:
                if (filled := matcher.match(pattern.removeprefix("sudo "), rule.flags)) is not None:
                    return rule, filled
    raise Refused(_nearest_miss(min(matchers, key=lambda matcher: len(matcher.argv) - matcher.furthest)))


def _nearest_miss(matcher: Matcher) -> str:
    words, place = matcher.argv, matcher.furthest
    if place == len(words):
        return f"`{join(words)}` is not a whole command in the command table"
    if place == 0:
        return f"`{words[0]}` is not a program in the command table"
    if matcher.slot_problem:
        return f"`{words[place]}` {matcher.slot_problem}"
    return f"`{words[place]}` is not allowed after `{join(words[:place])}`"


def _check_values(rule: Rule, filled: Filled, project: Project, cwd: str | None) -> None:
    """What a slot's type cannot tell alone: how values go with each other, the folder and the project."""
    values = dict(filled)
    # Another folder or compose file has services of its own, which the facts do not list.
    services = () if cwd or Slot.COMPOSE_FILE in values else project.compose_services
    for slot, value in filled:
        if slot in PATH_SLOTS:
            path = value if value.startswith("$HOME") else posixpath.join(cwd or "", value)
            if problem := misfit(Slot.PATH if slot is Slot.TEST_PATH else slot, path):
                raise Refused(f"`{path}` {problem}")
            if slot is Slot.FILE and paths.is_protected(path) and not rule.handler.may_change(path):
                raise Refused(f"`{path}` is a protected path")
        elif slot is Slot.OWNER and value.partition(":")[0] not in ("$USER", project.user):
            raise Refused(f"`{value}` is not {slot.value}")
        elif slot is Slot.COMPOSE_SERVICE and services and value not in services:
            raise Refused(f"the project's compose file declares no service `{value}`")
    if Slot.ENV_FILE in values and not _is_example_of(values[Slot.ENV_EXAMPLE], values[Slot.ENV_FILE]):
        raise Refused(f"`{values[Slot.ENV_EXAMPLE]}` is not an example of `{values[Slot.ENV_FILE]}`")


def _is_example_of(example: str, target: str) -> bool:
    """Any env example may become any env file. Another file takes only the example that bears its name."""
    example_parts, target_parts = (set(re.split(r"[._-]", posixpath.basename(path))) for path in (example, target))
    both_env = "env" in example_parts and re.fullmatch(r"(?:.*/)?\.env\b[^/]*|.*\.env", target) is not None
    return both_env or target_parts <= example_parts


def _package_risk(slot: Slot, value: str, project: Project) -> Risk:
    kind, name = PACKAGE_KINDS[slot], package_name(slot, value)
    declared = project.declared if kind in ("pypi", "npm", "gem") else ()
    if knowledge.normalise(kind, name) in {knowledge.normalise(kind, other) for other in declared}:
        # A version on the command line may differ from the manifest's.
        return "low" if name == value else "elevated"
    return "elevated" if knowledge.is_known(kind, name) or (kind == "apt" and name in project.indexed) else "manual"
