"""Fixes that need no model: those that a re-run has proved in this workspace, and those in a team's fixes.json."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from agent.core.actions import Action, first_problem, parse_action, render_plan
from agent.core.errors import AgentError, InputError
from agent.core.guard import replace_content
from agent.core.patch import Patch
from agent.core.types import Cause, Diagnosis, Evidence, Tried
from agent.diagnosis.wording import summary_for
from agent.host.apply_patch import preview_patch
from agent.host.host import Host
from agent.host.symptoms import Symptoms, telling
from agent.journal.store import ProvenFix, proven_fixes
from agent.policy.trust import FIXES_FILE, is_trusted, read_trustable
from agent.policy.validator import MAX_PLAN_LENGTH, with_risk

MODEL_NAME = "recall"
MAX_FIXES = 1000


class TeamFix(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    log_contains: list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=4)]] = Field(min_length=1)
    command: str | None = None
    cause: Cause = "unknown"
    actions: list[str | dict[str, object]] = Field(min_length=1, max_length=MAX_PLAN_LENGTH)

    @property
    def plan(self) -> list[Action]:
        plain = (isinstance(each, str) and not each.startswith("ahp://") for each in self.actions)
        pairs = zip(self.actions, plain, strict=True)
        return [parse_action({"type": "execute", "cmd": each} if is_plain else each) for each, is_plain in pairs]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    version: Literal[1]
    fixes: list[TeamFix] = Field(max_length=MAX_FIXES)


def parse_fixes(content: bytes) -> list[TeamFix]:
    try:
        try:
            fields = json.loads(text := content.decode("utf-8-sig"))
        except json.JSONDecodeError:
            import json5  # It takes comments and trailing commas, and is much slower.

            fields = json5.loads(text)
        return [fix for fix in _File.model_validate(fields).fixes if fix.plan]
    except ValidationError as error:
        raise InputError(f"{FIXES_FILE}: {first_problem(error)}") from None
    except (ValueError, RecursionError, InputError) as error:
        raise InputError(f"{FIXES_FILE}: {error}") from None


def recall(host: Host, command: str, log: str, tried: Sequence[Tried]) -> Diagnosis | None:
    """The newest fix for this very failure that has not been tried, and that the policy still allows."""
    symptoms = None
    for fix, proof in _known_fixes(host):
        if fix.command not in (None, command) or not (symptoms := symptoms or Symptoms(log)).include(fix.log_contains):
            continue
        plan = fix.plan
        verdicts = host.judge(plan, command)
        if any(each.plan == render_plan(plan) for each in tried):
            continue
        if refused := next((verdict for verdict in verdicts if not verdict.allowed), None):
            host.notice(f"A known fix was not offered, `{render_plan(plan)}`: {refused.reason}")
            continue
        evidence = _evidence(log, fix.log_contains[0])
        patch = _still_open(proof, host.workspace)
        host.notice("This fix worked here before." if proof else f"This fix is in {FIXES_FILE}.")
        return Diagnosis(
            cause=fix.cause,
            summary=summary_for(fix.cause, plan, fix.log_contains[0], None)
            if fix.cause != "unknown"
            else "A known failure.",
            confidence=1,
            evidence=evidence,
            actions=list(map(with_risk, plan, verdicts)),
            patch=patch,
            advice=proof.advice if proof and patch else "",
            model=MODEL_NAME,
        )
    return None


def save_fixes(workspace: str) -> int:
    """Add this workspace's proven fixes to its fixes.json, and say how many were new."""
    path = Path(workspace, FIXES_FILE)
    content = read_trustable(path) if os.path.lexists(path) else None
    fixes = parse_fixes(content) if content else []
    known = {(fix.command, tuple(fix.log_contains)) for fix in fixes}
    proven = {(fix.command, tuple(fix.log_contains)): fix for fix, _ in reversed(list(_proven(workspace)))}
    if new := [fix for key, fix in proven.items() if key not in known]:
        try:
            json.loads((content or b"{}").decode("utf-8-sig"))
        except ValueError:
            raise InputError(f"{FIXES_FILE} is not plain JSON, and writing it again would lose its comments") from None
        path.parent.mkdir(exist_ok=True)
        written = {"version": 1, "fixes": [fix.model_dump(exclude_none=True) for fix in (*fixes, *new)]}
        replace_content(path, (json.dumps(written, indent=2, ensure_ascii=False) + "\n").encode())
    return len(new)


def _known_fixes(host: Host) -> Iterator[tuple[TeamFix, ProvenFix | None]]:
    yield from _proven(host.workspace)
    if os.path.isfile(path := Path(host.workspace, FIXES_FILE)):
        try:
            if not is_trusted(path, content := read_trustable(path)):
                raise InputError(f"{FIXES_FILE} is not trusted: read it, and run `devcontainer-agent trust`")
            yield from ((fix, None) for fix in parse_fixes(content))
        except InputError as error:
            host.notice(str(error))


def _proven(workspace: str) -> Iterator[tuple[TeamFix, ProvenFix]]:
    for proof in proven_fixes(workspace):
        with suppress(ValidationError, InputError):
            actions = [parse_action(action).model_dump() for action in proof.actions]
            lines = telling([each.text for each in proof.evidence])
            yield TeamFix(log_contains=lines, command=proof.command, cause=proof.cause, actions=[*actions]), proof


def _evidence(log: str, wanted: str) -> list[Evidence]:
    lines = reversed(list(enumerate(log.split("\n"), 1)))
    number = next((number for number, line in lines if Symptoms(line).include([wanted])), 1)
    return [Evidence(line=number, text=wanted)]


def _still_open(proof: ProvenFix | None, workspace: str) -> str | None:
    with suppress(AgentError, OSError):
        return proof.patch if proof and proof.patch and preview_patch(Patch.parse(proof.patch), workspace) else None
    return None
