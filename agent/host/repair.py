"""The one repair loop: run the step, diagnose, get approval, act, and run it again."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

from agent.actions import Action, Execute, render_action
from agent.diagnosis.exits import MEANINGS
from agent.diagnosis.facts.listing import is_manifest
from agent.diagnosis.place import Place, failure_place
from agent.errors import AgentError
from agent.host.aiming import Failed
from agent.host.approval import in_ci
from agent.host.cancel import Cancelled
from agent.host.closed_folder import aimed_at_closed_folder
from agent.host.consent import ask
from agent.host.events import (
    ActionResult,
    ChangedFile,
    Diagnosed,
    Diagnosing,
    Finished,
    Outcome,
    Report,
    StepFinished,
    StepStarted,
)
from agent.host.failure import Attempt, Failure
from agent.host.host import Clearance, Host
from agent.host.invocation import lacks_root_for
from agent.host.patcher import with_allowed_patch
from agent.host.port_holder import local_holder, only_looks, ports_in
from agent.host.process import INTERRUPTED, Completed
from agent.host.step import Step
from agent.policy.workarounds import rewrites_lock
from agent.types import Diagnosis, Facts

ALTERNATIVES = 2
MIN_ALTERNATIVE = 0.25  # A next-best plan that is less likely than this is only shown.
BACK_OFF_SECONDS = (2.0, 8.0)
# A step that ends like this was stopped on purpose: by SIGHUP, Ctrl-C, a closed pipe or SIGTERM.
_STOPPED = (129, INTERRUPTED, 141, 143)

Runner = Callable[[Step], Completed]


class Diagnoser(Protocol):
    def diagnose(
        self,
        log: str,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | None = None,
        alternatives: int = 0,
    ) -> Diagnosis: ...


@dataclass(frozen=True)
class Options:
    rerun: bool = True
    accept_workaround: bool = False
    max_rounds: int = 5
    max_seconds: float = 1800


def repair(
    step: Step,
    host: Host,
    diagnoser: Diagnoser,
    options: Options | None = None,
    *,
    runner: Runner | None = None,
    first: Completed | None = None,
    locate: Callable[[str], Place] = failure_place,
    mend: Callable[[Diagnosis, Place], bool] | None = None,
    keep: Callable[[Diagnosis], None] | None = None,
) -> Report:
    """Run `step` and repair it until it passes. This blocks; it always ends with a Finished event, and never raises
    AgentError or Cancelled: the report says what happened.

    runner: runs the step. By default its output is captured, and comes as Output events.
    first: an attempt that the caller has made already.
    locate: says where a log's failure happened. It is called before facts are read, so it may switch `host.target`.
    mend: is offered each diagnosis that no plan has mended, with its patch if that still stands. It returns
        whether it changed something (it applied the patch, say), in which case the step runs again.
    keep: once the step is fixed, is given each diagnosis whose plan helped, so that it can make the fix last.
    """
    loop = _Loop(step, host, diagnoser, options or Options(), runner or host.run_step, locate, mend, keep)
    return loop.run(first)


class _Stop(Exception):
    def __init__(self, outcome: Outcome, reason: str) -> None:
        self.outcome, self.reason = outcome, reason


class _Loop:
    def __init__(
        self,
        step: Step,
        host: Host,
        diagnoser: Diagnoser,
        options: Options,
        runner: Runner,
        locate: Callable[[str], Place],
        mend: Callable[[Diagnosis, Place], bool] | None,
        keep: Callable[[Diagnosis], None] | None,
    ) -> None:
        self._step, self._host, self._diagnoser, self._options = step, host, diagnoser, options
        self._runner, self._locate, self._mend, self._keep = runner, locate, mend, keep
        self._started = self._first_failed = time.monotonic()
        self._attempts = self._rounds = self._retries = self._exit_code = 0
        self._tried: set[tuple[str, ...]] = set()
        self._failures: list[Failure] = []
        self._results: list[ActionResult] = []
        self._tried_plans: list[Attempt] = []
        self._changed: list[ChangedFile] = []  # By workarounds; an action's result has its own.
        self._workaround: str | None = None

    def run(self, first: Completed | None) -> Report:
        outcome: Outcome
        cancelled = False
        try:
            outcome, reason = self._until_it_passes(first)
        except _Stop as stop:
            outcome, reason = stop.outcome, stop.reason
        except Cancelled:
            outcome, reason, cancelled = "not_fixed", "cancelled", True
        except (AgentError, OSError) as error:
            outcome, reason = "not_fixed", str(error)
        succeeded = outcome in ("passed", "fixed") or (outcome == "workaround" and self._options.accept_workaround)
        report = Report(
            run=self._host.journal.run,
            command=self._step.text,
            outcome=outcome,
            exit_code=0 if succeeded else INTERRUPTED if cancelled else self._exit_code or 1,
            reason=reason,
            cancelled=cancelled,
            attempts=self._attempts,
            diagnoses=list(map(self._standing, self._failures)),
            changed=self._all_changed(),
            results=self._results,
            workaround=self._workaround if outcome == "workaround" else None,
            seconds=round(time.monotonic() - self._started + (first.seconds if first else 0), 3),
        )
        return self._host.emit(Finished(report=report)).report

    def _until_it_passes(self, first: Completed | None) -> tuple[Outcome, str]:
        step = self._step
        result = self._attempt(step, first)
        if result.exit_code == 0:
            return "passed", ""
        if result.exit_code in _STOPPED:
            raise _Stop("not_fixed", "the step was stopped by a signal")
        self._first_failed = time.monotonic()
        failure = self._examine(step.text, result.log, result.exit_code)
        while True:
            applied = self._treat(failure, step, can_rerun=not result.spent)
            if result.spent:
                raise _Stop("not_fixed", f"{result.spent}, so it was not run again")
            if not self._options.rerun:
                raise _Stop("not_fixed", "the step was not run again, so the fix is not proven")
            stand_in = applied.workaround if applied else None
            attempted = self._host.stand_in(stand_in, applied.clearance) if applied and stand_in else step
            relocks = attempted is not step and rewrites_lock(tuple(self._step.argv), tuple(attempted.argv))
            with self._host.tracking() if relocks else nullcontext(list[ChangedFile]()) as changed:
                result = self._attempt(attempted)
            self._changed += changed
            if result.exit_code in _STOPPED:
                raise _Stop("not_fixed", "the step was stopped by a signal")
            following = self._following(failure, attempted, result) if result.exit_code else None
            if applied:
                applied.helped = following is not failure
            if following is failure:
                continue
            step, self._workaround = attempted, attempted.text if attempted is not self._step else None
            if following is None:
                relocked = self._workaround and rewrites_lock(tuple(self._step.argv), tuple(step.argv))
                if relocked and self._attempt(self._step).exit_code == 0:
                    self._workaround = None
                return self._proven()
            failure = following

    def _following(self, failure: Failure, step: Step, result: Completed) -> Failure:
        """The failure of a further attempt, which is `failure` itself if that has not gone away."""
        if failure.persists_in(self._host.mask.text(result.log)):
            return failure
        following = self._examine(step.text, result.log, result.exit_code)
        if following.is_diagnosed_as(failure):
            self._failures.remove(following)
            return failure
        return following

    def _attempt(self, step: Step, result: Completed | None = None) -> Completed:
        self._attempts += 1
        if result is None:
            self._host.emit(StepStarted(command=step.text, attempt=self._attempts))
            result = self._runner(step)
        if step is self._step and result.exit_code:
            self._exit_code = result.exit_code
        ending = {"exit_code": result.exit_code, "seconds": round(result.seconds, 3)}
        self._host.emit(StepFinished.model_validate({"command": step.text, "attempt": self._attempts, **ending}))
        return result

    def _examine(self, command: str, raw_log: bytes, exit_code: int | None) -> Failure:
        log = self._host.mask.text(raw_log)
        if not log.strip() and exit_code not in MEANINGS:
            raise _Stop("not_fixed", "the step printed nothing to diagnose")
        self._host.emit(Diagnosing(command=command))
        place = self._locate(log)
        facts = self._host.read_facts()
        masked = self._host.mask.text(command)
        diagnosis = self._diagnoser.diagnose(
            log, command=masked, exit_code=exit_code, facts=facts, workspace=self._host.workspace
        )
        diagnosis = with_allowed_patch(diagnosis, self._host)
        self._failures.append(failure := Failure(command, log, exit_code, place, facts, diagnosis))
        self._host.emit(Diagnosed(diagnosis=diagnosis))
        self._host.report_rejections(diagnosis)
        self._host.cancel.check()
        return failure

    def _treat(self, failure: Failure, step: Step, *, can_rerun: bool) -> Attempt | None:
        """Do something after which the step is worth another attempt, or stop the loop."""
        diagnosis, place = failure.diagnosis, failure.place
        done_before = len(self._results)
        if place.kind == "here" and (applied := self._apply_a_plan(failure, step)):
            return applied
        self._check_limits()
        if self._mend and not self._host.dry_run and self._mend(self._standing(failure), place):
            self._rounds += 1
            return None
        if place.kind == "here" and only_looks(diagnosis.actions, failure.facts):
            raise _Stop("not_fixed", self._look(diagnosis, step))
        if diagnosis.retry and not diagnosis.actions:
            if self._host.dry_run:
                raise _Stop("declined", "dry run: the failure looks transient, and the step would be run again")
            if self._retries == len(BACK_OFF_SECONDS):
                raise _Stop("not_fixed", f"it still fails after {self._retries} retries")
            if can_rerun and self._options.rerun:
                if not self._retries:
                    self._approve_retries(step, diagnosis)
                self._host.notice(f"This looks transient: trying again in {BACK_OFF_SECONDS[self._retries]:g} s")
                self._host.cancel.sleep(BACK_OFF_SECONDS[self._retries])
            self._retries += 1
            return None
        if place.kind != "here" and diagnosis.actions:
            where = "an image build" if place.kind == "build" else f"the compose service {place.service or ''}".strip()
            raise _Stop("declined", f"the failure happened in {where}, so the fix belongs there and not here")
        for result in self._results[done_before:]:
            if result.state in ("failed", "blocked"):
                raise _Stop("not_fixed", f"`{render_action(result.action)}` {_FATES[result.state]}: {result.reason}")
        raise _Stop("not_fixed", "the fix did not help" if diagnosis.actions else "there is no safe fix to apply")

    def _approve_retries(self, step: Step, diagnosis: Diagnosis) -> None:
        reason = f"Run the step again, up to {len(BACK_OFF_SECONDS)} times. All that it does is then done again."
        approval = ask(self._host, step.text, text=step.text, risk="low", reason=reason, summary=diagnosis.summary)
        if not approval.approved:
            raise _Stop("declined", f"the failure looks transient, but a retry was not approved: {approval.reason}")

    def _look(self, diagnosis: Diagnosis, step: Step) -> str:
        """Say who holds the port. On this machine that needs no program, and so no approval."""
        plan = diagnosis.actions
        ports = dict.fromkeys(ports_in(plan))
        if ports and self._host.target.is_local:
            return "; ".join(map(local_holder, ports))
        clearance = self._host.clear(plan, failed=Failed(step), summary=diagnosis.summary)
        results = clearance.refusals or [self._host.act(action, clearance) for action in plan]
        self._results += results
        taken = f"port {', '.join(map(str, ports))} is taken" if ports else "a port is taken"
        if unseen := next((result for result in results if result.state not in ("done", "skipped")), None):
            return f"{taken}, and `{render_action(unseen.action)}` did not show by what: {unseen.reason}"
        return f"{taken}; the output of `{render_action(plan[0])}` shows by what"

    def _apply_a_plan(self, failure: Failure, step: Step, *, of_action: bool = False) -> Attempt | None:
        for cause, proposed in self._untried_plans(failure):
            self._check_limits()
            self._rounds += 1
            summary = failure.diagnosis.summary if proposed is failure.diagnosis.actions else f"It may be {cause}."
            plan = aimed_at_closed_folder(proposed, self._host.target, step.folder(self._host.target), failure.facts)
            failed = failure.of(step)
            if of_action:  # It ran where the step did.
                failed = self._tried_plans[-1].clearance.failed.then(failed)
            clearance = self._host.clear(plan, failed=failed, summary=summary)
            self._tried_plans.append(attempt := Attempt(failure, cause, proposed, plan, clearance))
            if self._carry_out(plan, clearance, step, failure.facts, run_stand_in=of_action):
                return attempt
            # A plan that lacks only a root has not had its turn, and its patch may do what it could not.
            attempt.helped = None if lacks_root_for(plan, self._host.target) else False
        return None

    def _untried_plans(self, failure: Failure) -> Iterator[tuple[str, Sequence[Action]]]:
        # Where the best answer is to do nothing, or only to look, a less likely one that acts must not overrule it.
        if not failure.diagnosis.actions or only_looks(failure.diagnosis.actions, failure.facts):
            return
        if self._claim(failure.diagnosis.actions):
            yield failure.diagnosis.cause, failure.diagnosis.actions
        if not failure.asked_for_alternatives:
            self._check_limits()
            failure.asked_for_alternatives = True
            command = self._host.mask.text(failure.command)
            wider = self._diagnoser.diagnose(
                failure.log,
                command=command,
                exit_code=failure.exit_code,
                facts=failure.facts,
                alternatives=ALTERNATIVES,
            )
            failure.diagnosis = failure.diagnosis.model_copy(update={"alternatives": wider.alternatives})
        for other in failure.diagnosis.alternatives:
            if other.actions and not only_looks(other.actions, failure.facts) and self._claim(other.actions):
                likelihood = f"{other.cause} ({other.confidence:.0%})"
                if other.confidence < MIN_ALTERNATIVE:
                    self._host.notice(
                        f"Too unlikely to try, {likelihood}: {'; '.join(map(render_action, other.actions))}"
                    )
                    continue
                self._host.notice(f"Trying the next-best diagnosis: {likelihood}")
                yield other.cause, other.actions

    def _claim(self, plan: Sequence[Action]) -> bool:
        key = tuple(map(render_action, plan))
        is_new = key not in self._tried
        self._tried.add(key)
        return is_new

    def _carry_out(
        self, plan: Sequence[Action], clearance: Clearance, step: Step, facts: Facts, *, run_stand_in: bool
    ) -> bool:
        if clearance.refusals:
            self._results += clearance.refusals
            if declined := next((result for result in clearance.refusals if result.state == "declined"), None):
                raise _Stop("declined", declined.reason)
            return False
        for action in plan:
            if isinstance(action, Execute) and action.replaces and not run_stand_in:
                continue
            if only_looks([action], facts):  # The rest of the plan does not depend on it.
                self._results.append(self._host.act(action, clearance))
                continue
            if not self._act_until_it_works(action, clearance, step):
                return False
        return True

    def _act_until_it_works(self, action: Action, clearance: Clearance, step: Step) -> bool:
        remedy: Attempt | None = None
        while True:
            self._results.append(result := self._host.act(action, clearance))
            if remedy:
                remedy.helped = result.ok or not remedy.failure.persists_in(f"{result.stdout}\n{result.stderr}")
            if result.ok:
                return True
            if (remedy := self._repair_action(result, step)) is None:
                return False
            if remedy.workaround:
                remedy.helped = True
                return True

    def _repair_action(self, result: ActionResult, step: Step) -> Attempt | None:
        """A fix can fail for a reason of its own, as an install does that lacks a header."""
        action = result.action
        log = f"{result.stdout or ''}\n{result.stderr or ''}".strip()
        if not log or not isinstance(action, Execute):
            return None
        self._check_limits()
        failure = self._examine(render_action(action), log.encode(), result.exit_code)
        if failure.place.kind != "here":
            return None
        # A stand-in is now for this action, while `pip` still means the Python of the step's argv.
        as_step = step._replace(text=action.cmd, cwd=action.cwd or step.cwd)
        return self._apply_a_plan(failure, as_step, of_action=True)

    def _check_limits(self) -> None:
        self._host.cancel.check()
        if self._rounds >= self._options.max_rounds:
            raise _Stop("not_fixed", f"stopped at the limit of {self._options.max_rounds} rounds")
        if time.monotonic() - self._first_failed > self._options.max_seconds:
            raise _Stop("not_fixed", f"stopped at the limit of {self._options.max_seconds:g} seconds")

    def _standing(self, failure: Failure) -> Diagnosis:
        """The diagnosis, without the patch of a plan that was blocked, failed or did not help."""
        tried = (each for each in self._tried_plans if each.failure is failure and each.is_first_choice)
        in_vain = any(attempt.helped is False for attempt in tried)
        return failure.diagnosis.model_copy(update={"patch": None}) if in_vain else failure.diagnosis

    def _proven(self) -> tuple[Outcome, str]:
        helped = [attempt for attempt in self._tried_plans if attempt.helped]
        for attempt in helped:
            self._host.record("proven_fix", attempt.as_example())
        if self._workaround:
            return "workaround", f"the step itself was not mended, but `{self._workaround}` passes"
        for attempt in helped:
            # A step that passes needs no stand-in.
            if self._keep and attempt.is_first_choice and not attempt.workaround:
                self._keep(attempt.failure.diagnosis)
        # The next job starts from the commit, and fails again.
        if in_ci() and (uncommitted := [file.path for file in self._all_changed() if is_manifest(file.path)]):
            self._workaround = "; ".join(render_action(action) for attempt in helped for action in attempt.plan)
            return (
                "workaround",
                f"the step passes only with changes to {', '.join(dict.fromkeys(uncommitted))}: commit them",
            )
        return "fixed", "" if self._rounds else "it passed on a retry"

    def _all_changed(self) -> list[ChangedFile]:
        return [*(file for result in self._results for file in result.changed), *self._changed]


_FATES = {"failed": "failed", "blocked": "was blocked"}
