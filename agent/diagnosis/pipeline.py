"""Log in, Diagnosis out."""

import os
import threading
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from agent.actions import Action, first_problem
from agent.diagnosis import wording
from agent.diagnosis.answers import Answer, question_for, read_answer, spell_cause, spell_plan
from agent.diagnosis.distil import Distilled, distil
from agent.diagnosis.plans import CheckedPlan, check_plan
from agent.diagnosis.prompt import Prompt, build_prompt
from agent.diagnosis.redact import secret_values
from agent.diagnosis.source import LogSource
from agent.errors import InputError
from agent.model.backend import Backend, Reply, open_backend
from agent.model.cache import Report
from agent.policy.patches import patch_risk
from agent.policy.security import SecurityPolicy, load_policy
from agent.policy.words import Refused
from agent.types import Alternative, Cause, Diagnosis, Facts, FailedStep

MAX_ALTERNATIVES = 5
NO_MODEL = "none"  # A job that is known to have passed needs none.
# For a step that is known to have failed, where the model sees no failure.
_UNKNOWN = Reply(spell_cause("unknown") + spell_plan([], retry=False), confidence=0.5, sure=False)


class Diagnoser:
    """Holds one model, which it builds and loads on first use. Threads take turns at it."""

    def __init__(self, model: str | None = None, report: Report = lambda message: None) -> None:
        self._model = model
        self._report = report
        self._backend: Backend | None = None
        self._turn = threading.RLock()

    @property
    def backend(self) -> Backend:
        with self._turn:
            self._backend = self._backend or open_backend(self._model, self._report)
            return self._backend

    @property
    def name(self) -> str:
        return self.backend.name

    def warm(self) -> None:
        self.diagnose("ready")

    def diagnose(
        self,
        log: LogSource,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | Path | None = None,
        alternatives: int = 0,
    ) -> Diagnosis:
        if workspace is not None and facts is None:
            from agent.diagnosis.facts import read_facts

            facts = read_facts(Path(workspace))
        security = SecurityPolicy() if workspace is None else load_policy(Path(workspace))
        distilled = distil(log, secrets=_secrets(workspace), exit_code=exit_code)
        prompt = build_prompt(distilled, command, facts, distilled.log.secrets)
        diagnosis = self.decide(distilled, prompt, alternatives, security)
        if workspace is None or facts is None or distilled.log.passed or distilled.log.passed_over:
            return diagnosis
        return _with_patch(diagnosis, Path(workspace), facts, distilled, prompt, security)

    def decide(
        self, distilled: Distilled, prompt: Prompt, alternatives: int = 0, security: SecurityPolicy | None = None
    ) -> Diagnosis:
        log = distilled.log
        if log.passed:
            return Diagnosis(cause="none", summary=wording.PASSED, confidence=1, model=NO_MODEL)
        with self._turn:
            replies = self.backend.replies(question_for(prompt, self.backend.prompt_format))
            best = next(replies)
            if log.passed is False:
                replies = (reply for reply in replies if read_answer(reply.text).cause != "none")
                best = _UNKNOWN if read_answer(best.text).cause == "none" else best
            answer, plan = _checked(best, prompt, security)
            wanted = 0 if log.passed_over else min(max(alternatives, 0), MAX_ALTERNATIVES)
            others = list(islice(_alternatives(replies, prompt, security, answer.cause, plan.actions), wanted))
        evidence, failed = distilled.evidence(answer.cause), answer.cause != "none"
        actions = [] if log.passed_over else plan.actions
        withheld = not best.sure and bool(answer.actions or answer.retry)
        doubt = wording.PASSED_OVER if log.passed_over else wording.UNSURE if withheld else ""
        step = log.step if log.step.line else log.step.model_copy(update={"command": log.step.command or prompt.step})
        return Diagnosis(
            cause=answer.cause,
            summary=wording.summary_for(answer.cause, actions, evidence[0].text if evidence else None, step.exit_code),
            confidence=_rounded(best.confidence),
            step=step if failed and step != FailedStep() else None,
            also_failed=log.others if failed else [],
            evidence=evidence,
            actions=actions,
            advice=f"{doubt} {wording.advice_for(answer.cause)}".strip(),
            retry=answer.retry and best.sure and not log.passed_over,
            alternatives=others,
            rejected=plan.rejected,
            problems=prompt.facts.problems if prompt.facts and failed else [],
            model=self.name,
        )


def _secrets(workspace: str | Path | None) -> list[str]:
    if workspace is None:
        return secret_values(os.environ)
    from agent.diagnosis.facts.env_files import known_secrets

    return known_secrets(workspace)


def _checked(reply: Reply, prompt: Prompt, security: SecurityPolicy | None) -> tuple[Answer, CheckedPlan]:
    answer = read_answer(reply.text)
    plan = check_plan(answer.actions, prompt.step, prompt.facts, security)
    return answer, plan if reply.sure else CheckedPlan(rejected=plan.rejected)


def _alternatives(
    replies: Iterator[Reply], prompt: Prompt, security: SecurityPolicy | None, cause: Cause, given: list[Action]
) -> Iterator[Alternative]:
    """Other causes, and other plans for the cause already named."""
    plans = [[], given]
    for reply in replies:
        answer, plan = _checked(reply, prompt, security)
        if answer.cause == cause:
            if plan.actions in plans:
                continue
            plans.append(plan.actions)
        yield Alternative(cause=answer.cause, confidence=_rounded(reply.confidence), actions=plan.actions)


def _rounded(confidence: float) -> float:
    return round(min(max(confidence, 0.0), 1.0), 3)


def _with_patch(
    diagnosis: Diagnosis, workspace: Path, facts: Facts, log: Distilled, prompt: Prompt, security: SecurityPolicy
) -> Diagnosis:
    from agent.diagnosis.patches import propose_patch

    proposal = propose_patch(
        diagnosis,
        workspace=workspace,
        facts=facts,
        place=log.place,
        log_tail=log.log.tail,
        command=prompt.step,
        secrets=log.log.secrets,
    )
    patched = diagnosis.model_copy(update={"patch": proposal.patch, "advice": proposal.advice or diagnosis.advice})
    try:
        if patched.patch:
            patch_risk(patched, facts, security)
    except Refused as refused:
        return diagnosis.model_copy(update={"advice": f"{diagnosis.advice} The policy refuses its patch: {refused}."})
    return patched


_shared_diagnoser = lru_cache(maxsize=2)(Diagnoser)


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
    """Name the cause of a failure, and a validated plan that should mend it.

    `log` is the text itself, its bytes, a `Path` or a binary stream. `command` is the step that failed, and
    `exit_code` how it ended. `workspace` is read for facts and for a lasting patch; `facts` describes a workspace that
    is elsewhere. `alternatives` asks for that many next-best answers. The model is built on first use and stays loaded.
    Raises `AgentError`.
    """
    try:
        known = None if facts is None else Facts.model_validate(facts)
    except ValidationError as error:
        raise InputError(f"not valid facts: {first_problem(error)}") from None
    diagnoser = _shared_diagnoser(model)
    return diagnoser.diagnose(
        log, command=command, exit_code=exit_code, facts=known, workspace=workspace, alternatives=alternatives
    )
