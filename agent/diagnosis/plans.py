"""The gate between what a model wrote and what a diagnosis offers."""

import reprlib
from contextlib import suppress
from dataclasses import dataclass, field

from agent.core.actions import Action, Execute, parse_action
from agent.core.errors import InputError
from agent.core.text import printable
from agent.core.types import Facts, Rejection
from agent.policy.security import SecurityPolicy
from agent.policy.validator import validate_plan
from agent.policy.workarounds import adds_a_flag


@dataclass(frozen=True)
class CheckedPlan:
    actions: list[Action] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)


def check_plan(
    written: list[object], step: str | None, facts: Facts | None, security: SecurityPolicy | None
) -> CheckedPlan:
    """All of the plan, each command with its risk, or none of it."""
    actions: list[Action] = []
    rejected: list[Rejection] = []
    for source in written:
        try:
            if (action := parse_action(source)) not in actions:
                actions.append(action)
        except InputError as error:
            rejected.append(_rejection(source, str(error)))
    last = actions[-1] if actions else None
    # Not marked as a workaround, it would pass and then be followed by the step, which fails as before.
    if step and isinstance(last, Execute) and not (last.cwd or last.env) and adds_a_flag(step, last.cmd):
        actions[-1] = last.model_copy(update={"replaces": True})
    judged = list(zip(actions, validate_plan(actions, step=step, facts=facts, security=security), strict=True))
    rejected += [_rejection(one.model_dump(), verdict.reason) for one, verdict in judged if not verdict.allowed]
    if rejected:
        return CheckedPlan(rejected=rejected)
    return CheckedPlan(
        [one.model_copy(update={"risk": verdict.risk}) if isinstance(one, Execute) else one for one, verdict in judged]
    )


def _rejection(source: object, reason: str) -> Rejection:
    """A model can write what JSON output cannot hold, such as half a character or very deep nesting."""
    reason = printable(reason)
    with suppress(ValueError):
        rejection = Rejection(action=source if isinstance(source, dict) else {"text": source}, reason=reason)
        rejection.model_dump_json()
        return rejection
    return Rejection(action={"text": printable(reprlib.repr(source))}, reason=reason)
