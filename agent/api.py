"""Diagnosing in this process: the facts, the model's answer, and the patch of each plan."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from agent.core.actions import first_problem
from agent.core.errors import InputError
from agent.core.redact import secret_values
from agent.core.types import DiagnoseRequest, Diagnosis, Facts, LogSource
from agent.diagnosis.logs.distil import Distilled, distil
from agent.diagnosis.pipeline import Pipeline
from agent.diagnosis.prompt import MAX_COMMAND_CHARS, Prompt, build_prompt
from agent.policy.patches import patch_risk
from agent.policy.security import SecurityPolicy, load_policy
from agent.policy.words import Refused


class LocalDiagnoser(Pipeline):
    def warm(self) -> None:
        self.diagnose(DiagnoseRequest("ready"))

    def diagnose(self, request: DiagnoseRequest) -> Diagnosis:
        workspace, facts = request.workspace, request.facts
        secrets, security = secret_values(os.environ), SecurityPolicy()
        if workspace is not None:
            from agent.workspace.env_files import known_secrets
            from agent.workspace.facts import read_facts

            facts = read_facts(workspace) if facts is None else facts
            secrets, security = known_secrets(workspace), load_policy(Path(workspace))
        distilled = distil(request.log, secrets=secrets, exit_code=request.exit_code)
        if workspace is not None and facts and facts.project is None and not distilled.log.passed:
            facts = _investigated(facts, workspace, distilled, request.command)
        prompt = build_prompt(distilled, request.command, facts, distilled.log.secrets, request.tried)
        diagnosis = self.decide(distilled, prompt, request.alternatives, security)
        if workspace is None or distilled.log.passed or distilled.log.passed_over:
            return diagnosis
        for other in diagnosis.alternatives:
            if other.actions:
                as_best = diagnosis.model_copy(update={"cause": other.cause, "actions": other.actions})
                if (patched := _with_patch(as_best, Path(workspace), distilled, prompt, security)).patch:
                    other.patch, other.advice = patched.patch, patched.advice
        return _with_patch(diagnosis, Path(workspace), distilled, prompt, security)


def _investigated(facts: Facts, workspace: str, log: Distilled, command: str | None) -> Facts:
    from agent.diagnosis.investigate import investigate
    from agent.targets.local import LocalTarget
    from agent.targets.step import Step
    from agent.workspace.step_commands import commands_of

    target, script = LocalTarget(workspace), (command or log.log.step.command or "")[:MAX_COMMAND_CHARS]
    commands = commands_of(Step(("sh", "-c", script.replace("\0", "")), script), target)
    return investigate(facts, target, log, commands, failed_here=False)


def _with_patch(
    diagnosis: Diagnosis, workspace: Path, log: Distilled, prompt: Prompt, security: SecurityPolicy
) -> Diagnosis:
    from agent.patches.propose import propose_patch

    facts = prompt.facts or Facts()
    patch, advice = propose_patch(
        diagnosis,
        workspace=workspace,
        facts=facts,
        place=log.place,
        log_tail=log.log.tail,
        command=prompt.step,
        secrets=log.log.secrets,
    )
    try:
        if patch:
            patch_risk(patch, diagnosis.actions, facts, security)
    except Refused as refused:
        return diagnosis.model_copy(update={"advice": f"{diagnosis.advice} The policy refuses its patch: {refused}."})
    return diagnosis.model_copy(update={"patch": patch.diff if patch else None, "advice": advice or diagnosis.advice})


_shared_diagnoser = lru_cache(maxsize=2)(LocalDiagnoser)


def diagnose(
    log: LogSource,
    *,
    command: str | None = None,
    exit_code: int | None = None,
    workspace: str | Path | None = None,
    facts: Facts | Mapping[str, object] | None = None,
    model: str | None = None,
    alternatives: int = 0,
) -> Diagnosis:
    """Name the cause of a failure, and a validated plan that should fix it.

    `log` is the text itself, its bytes, a `Path` or a binary stream. `command` is the step that failed, and
    `exit_code` how it ended. `workspace` is read for facts and for a lasting patch; `facts` describes a workspace that
    is elsewhere. `alternatives` asks for that many next-best answers. The model is built on first use and stays loaded.
    Raises `AgentError`.
    """
    try:
        known = None if facts is None else Facts.model_validate(facts)
    except ValidationError as error:
        raise InputError(f"not valid facts: {first_problem(error)}") from None
    folder = None if workspace is None else str(workspace)
    return _shared_diagnoser(model).diagnose(DiagnoseRequest(log, command, exit_code, known, folder, alternatives))
