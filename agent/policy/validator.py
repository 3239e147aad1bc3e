"""Default-deny validation of actions. It judges form alone, and never touches the file system."""

import re
from collections.abc import Iterable
from dataclasses import replace

from agent.core.actions import Action, Connect, Execute, Status
from agent.core.types import Facts
from agent.policy import paths
from agent.policy.commands import Project, by_table, plain_words, validate_command
from agent.policy.security import SecurityPolicy
from agent.policy.slots import Slot, misfit
from agent.policy.table import WORKAROUND
from agent.policy.verdict import Verdict, highest, refusal
from agent.policy.words import Refused
from agent.policy.workarounds import STEP_ONLY_VARIABLES, VARIABLES, allowed_changes

__all__ = ["MAX_PLAN_LENGTH", "Verdict", "validate", "validate_plan", "with_risk"]

MAX_PLAN_LENGTH = 16
_TARGET = re.compile(r"(?:[a-z]+:)?[A-Za-z0-9][\w.-]{0,127}", re.ASCII)


def validate(
    action: Action, *, step: str | None = None, facts: Facts | None = None, security: SecurityPolicy | None = None
) -> Verdict:
    """Judge one action. `step` is the failed command, which a `replaces` action must be a workaround for."""
    security = security or SecurityPolicy()
    try:
        if security.problem:
            raise Refused(security.problem)
        if isinstance(action, Execute):
            judge = _workaround if action.replaces else _command
            return judge(action, step, Project.of(facts), security)
        if isinstance(action, Status):
            return _status(action)
        if isinstance(action, Connect):
            return _connect(action)
        raise Refused("this is not an action")
    except Refused as refused:
        return refusal(str(refused))
    except Exception as error:  # fail closed
        return refusal(f"the validator could not judge this action ({type(error).__name__}: {error})")


def validate_plan(
    actions: Iterable[Action],
    *,
    step: str | None = None,
    facts: Facts | None = None,
    security: SecurityPolicy | None = None,
) -> list[Verdict]:
    """One verdict for each action. The plan may be offered only if all of them allow."""
    plan = list(actions)
    if len(plan) > MAX_PLAN_LENGTH:
        return [refusal(f"a plan has at most {MAX_PLAN_LENGTH} actions, and this one has {len(plan)}")] * len(plan)
    verdicts = [validate(action, step=step, facts=facts, security=security) for action in plan]
    replacing = [place for place, action in enumerate(plan) if isinstance(action, Execute) and action.replaces]
    for place in replacing[1:]:
        verdicts[place] = refusal("only one action of a plan may replace the step")
    return verdicts


def with_risk(action: Action, verdict: Verdict) -> Action:
    return action.model_copy(update={"risk": verdict.risk}) if isinstance(action, Execute) else action


def _command(action: Execute, _step: str | None, project: Project, security: SecurityPolicy) -> Verdict:
    for name, value in (action.env or {}).items():
        if (name, value) not in VARIABLES:
            raise Refused(f"an action may not set `{name}`, or not to that value")
        if name in STEP_ONLY_VARIABLES:
            raise Refused(f"only a workaround for the failed step may set `{name}`")
    return validate_command(action.cmd, project, security, action.cwd or None)


def _workaround(action: Execute, step: str | None, project: Project, security: SecurityPolicy) -> Verdict:
    argv = plain_words(action.cmd)
    if step is None:
        raise Refused("`replaces` needs a failed step to replace")
    security.narrow(argv, project.venv)
    cwd = action.cwd or None
    wanted = (argv, list((action.env or {}).items()), cwd)
    # The action's own words are offered as files, and its folder as a folder: they pass only if they fit those slots.
    for one in allowed_changes(step, argv, [cwd] if cwd else [], [project.venv] if project.venv else []):
        if (one.argv, [one.variable] if one.variable else [], one.cwd) == wanted:
            break
    else:
        raise Refused("a workaround must be the failed step itself, a plain command, with one listed change")
    try:
        listed = by_table(argv, project, cwd)
    except Refused:
        listed = Verdict(allowed=True, argv=argv)
    risk = highest(one.risk, "elevated" if argv[0] == "sudo" else "low")
    return replace(listed, risk=risk, reason=WORKAROUND.purpose, rule=WORKAROUND.name)


def _status(action: Status) -> Verdict:
    named = ((Slot.HOST, action.host), (Slot.CONTAINER, action.name))
    filled = tuple((slot, value) for slot, value in named if value is not None)
    for slot, value in filled:
        if problem := misfit(slot, value):
            raise Refused(f"`{value}` {problem}")
    if action.path is not None:
        _check_readable(action.path)
    return Verdict(True, "low", "Ask whether something is ready.", "status", slots=filled)


def _connect(action: Connect) -> Verdict:
    if action.host is not None and not _TARGET.fullmatch(action.host):
        raise Refused(f"`{action.host}` is not the name of a target")
    if action.config is not None:
        _check_readable(action.config)
    return Verdict(True, "low", "Select where later actions run.", "connect")


def _check_readable(path: str) -> None:
    if problem := paths.spelling_problem(path):
        raise Refused(f"`{path}` {problem}")
    if paths.is_protected(path):
        raise Refused(f"`{path}` is a protected path")
