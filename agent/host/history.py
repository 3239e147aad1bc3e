"""What a repair has seen and tried. Its report, its patches and the journal's proven fixes all come from this."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from agent.core.actions import Action, render_action, render_plan
from agent.core.events import ActionResult, ChangedFile, TriedPlan
from agent.core.mentions import unique
from agent.core.patch import Plan
from agent.core.text import without_escapes
from agent.core.types import Diagnosis, Facts, Place, Tried
from agent.diagnosis.logs.distil import distil
from agent.host.executor import Authorization
from agent.host.symptoms import Symptoms, telling
from agent.journal.store import ProvenFix
from agent.policy.site import FailureContext
from agent.targets.step import Step


@dataclass(eq=False)
class StepFailure:
    """A failed command, with what has been worked out about it."""

    command: str
    log: str
    exit_code: int | None
    place: Place
    facts: Facts
    diagnosis: Diagnosis
    best: Plan
    alternatives: deque[Plan] | None = None  # Those not yet taken up. None until they have been asked for.

    @property
    def evidence(self) -> list[str]:
        """A diagnoser need not give any."""
        given = self.diagnosis.evidence or distil(self.log or "-", exit_code=1).evidence(self.diagnosis.cause)
        return [line.text for line in given]

    @property
    def needs_a_commit(self) -> bool:
        """Whether the next clone fails again, although the step passes here now."""
        return bool(self.facts.probed("undeclared", "not_executable", "crlf"))

    def context(self, step: Step) -> FailureContext:
        log, evidence = without_escapes(self.log[-65536:]), "\n".join(self.evidence)
        return FailureContext(step, log, evidence, self.place.on_target, self.place.command, self.facts.probes)

    def persists_in(self, log: str) -> bool:
        return Symptoms(log).include(telling(self.evidence) or [self.log])

    def is_diagnosed_as(self, other: "StepFailure") -> bool:
        ours, theirs = self.diagnosis, other.diagnosis
        return bool(ours.actions) and (ours.cause, ours.actions) == (theirs.cause, theirs.actions)

    def excerpt(self, around: int = 10) -> str:
        """The evidence with the lines around it, and the log's end: enough to distil again."""
        lines = self.log.split("\n")
        centres = [line.line - 1 for line in self.diagnosis.evidence] + [len(lines)]
        wanted = sorted({number for centre in centres for number in range(centre - around, centre + around + 1)})
        return "\n".join(lines[number][:500] for number in wanted if 0 <= number < len(lines))


@dataclass(eq=False)
class Attempt:
    """One plan for one failure, tried by its actions or else by its patch."""

    failure: StepFailure
    plan: Plan
    actions: list[Action] = field(default_factory=list)  # The plan's, as they were fitted to the machine.
    authorization: Authorization = field(default_factory=Authorization)
    results: list[ActionResult] = field(default_factory=list)
    patched: list[str] = field(default_factory=list)
    helped: bool | None = None  # Whether its own failure went away. None until it is carried out and tested.

    def as_tried(self) -> TriedPlan:
        return TriedPlan(cause=self.plan.cause, actions=self.actions, patched=self.patched, helped=self.helped)

    def as_proven_fix(self) -> ProvenFix:
        failure = self.failure
        return ProvenFix(
            command=failure.command,
            exit_code=failure.exit_code,
            evidence=failure.diagnosis.evidence,
            log=failure.excerpt(),
            facts=failure.facts.model_dump(mode="json", exclude_defaults=True),
            cause=self.plan.cause,
            actions=[action.model_dump(mode="json") for action in self.actions],
            model=failure.diagnosis.model,
            patch=self.plan.patch.diff if self.plan.patch else None,
            advice=self.plan.advice if self.plan.patch else "",
        )


@dataclass
class History:
    failures: list[StepFailure] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    results: list[ActionResult] = field(default_factory=list)  # In order of time: one attempt may interrupt another.
    changed_by_steps: list[ChangedFile] = field(default_factory=list)  # A workaround may rewrite a lock file.

    def add_results(self, attempt: Attempt, *results: ActionResult) -> None:
        attempt.results += results
        self.results += results

    def has_tried(self, plan: Plan) -> bool:
        wanted = list(map(render_action, plan.actions))
        return any(each.actions and list(map(render_action, each.plan.actions)) == wanted for each in self.attempts)

    @property
    def tried(self) -> list[Tried]:
        """For the model. A fix that is still being carried out is left out: it is to be tried again."""
        ended = (each for each in self.attempts if each.actions and each.helped is not None)
        return [Tried(render_plan(each.plan.actions), bool(each.helped)) for each in ended]

    @property
    def helped(self) -> list[Attempt]:
        """Those whose actions made their failure go away."""
        return [attempt for attempt in self.attempts if attempt.helped and attempt.actions]

    @property
    def changed(self) -> list[ChangedFile]:
        return [*(file for result in self.results for file in result.changed), *self.changed_by_steps]

    def open_plan(self, failure: StepFailure) -> Plan | None:
        """The plan whose patch is still worth applying: the one that helped, or else the best, unless that did not."""
        own = [attempt for attempt in self.attempts if attempt.failure is failure]
        plan = next((attempt.plan for attempt in own if attempt.helped), failure.best)
        in_vain = any(attempt.plan is plan and attempt.helped is False for attempt in own)
        applied = any(attempt.patched and attempt.plan.patch == plan.patch for attempt in self.attempts)
        return plan if plan.patch and not (in_vain or applied) else None

    def _left_to_do(self, failure: StepFailure) -> str:
        """The advice for a failure that is fixed here."""
        module, changed = failure.facts.probed("undeclared"), unique(file.path for file in self.changed)
        if module and module.value in changed:
            return f"Commit {' and '.join(changed)}."
        return failure.diagnosis.advice if failure.needs_a_commit else ""

    def report_fields(self, *, fixed: bool) -> dict[str, Any]:
        def reported(failure: StepFailure) -> Diagnosis:
            plan = self.open_plan(failure)
            update: dict[str, str | None]
            update = {"patch": plan.patch.diff, "advice": plan.advice} if plan and plan.patch else {"patch": None}
            if fixed and not update["patch"]:
                update["advice"] = self._left_to_do(failure)
            return failure.diagnosis.model_copy(update=update)

        return {
            "diagnoses": list(map(reported, self.failures)),
            "results": self.results,
            "tried": [attempt.as_tried() for attempt in self.attempts],
            "changed": self.changed,
            "patched": list(dict.fromkeys(name for attempt in self.attempts for name in attempt.patched)),
        }
