"""From a distilled log and its prompt to a Diagnosis: ask the model, and validate what it wrote."""

import threading
from collections.abc import Iterator
from itertools import islice

from agent.core.actions import Action
from agent.core.types import Alternative, Cause, Diagnosis, FailedStep
from agent.diagnosis import wording
from agent.diagnosis.answers import ModelAnswer, question_for, read_answer, spell_cause, spell_plan
from agent.diagnosis.logs.distil import Distilled
from agent.diagnosis.plans import CheckedPlan, check_plan
from agent.diagnosis.prompt import Prompt
from agent.model.backend import Backend, Reply
from agent.model.cache import Progress
from agent.policy.security import SecurityPolicy

MAX_ALTERNATIVES = 5
NO_MODEL = "none"  # A job that is known to have passed needs none.
# For a step that is known to have failed, where the model sees no failure.
_UNKNOWN = Reply(spell_cause("unknown") + spell_plan([], retry=False), confidence=0.5, sure=False)


class Pipeline:
    """Holds one model, which it builds and loads on first use. Threads take turns at it."""

    def __init__(self, model: str | None = None, progress: Progress = lambda message: None) -> None:
        self._model = model
        self._progress = progress
        self._backend: Backend | None = None
        self._turn = threading.RLock()

    @property
    def backend(self) -> Backend:
        with self._turn:
            self._backend = self._backend or _open_backend(self._model, self._progress)
            return self._backend

    @property
    def name(self) -> str:
        return self.backend.name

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


def _open_backend(model: str | None, progress: Progress) -> Backend:
    if model and model.startswith(("ollama:", "http://", "https://")):
        from agent.model.remote import open_remote

        return open_remote(model)
    from agent.model.embedded import EmbeddedBackend

    return EmbeddedBackend(model, progress)


def _checked(reply: Reply, prompt: Prompt, security: SecurityPolicy | None) -> tuple[ModelAnswer, CheckedPlan]:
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
