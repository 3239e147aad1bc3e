"""One request's use of the host. The caller is a program, so nothing that it names runs as the user's own step."""

import os
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from agent.actions import Execute, Risk
from agent.errors import InputError
from agent.host import events
from agent.host.approval import automatic_limit, exceeds
from agent.host.host import Clearance, Host
from agent.host.journal import new_id
from agent.host.patcher import Patcher, with_allowed_patch
from agent.host.patching import apply_patch, preview_patch
from agent.host.process import CANNOT_RUN, Completed
from agent.host.repair import repair
from agent.host.step import Step
from agent.host.trust import policy_for
from agent.integrations.stdio.jobs import Edit, Job, Patching, Question
from agent.integrations.stdio.settings import Settings
from agent.policy.validator import Verdict, validate
from agent.types import Diagnosis, Facts

MAX_COMMAND_CHARACTERS = 4000  # more than this, a person cannot be expected to read before they approve it
STEP_SECONDS = 1800.0


class Work:
    """It is also the repair loop's diagnoser, and one that a cancel does not wait for."""

    def __init__(self, job: Job, settings: Settings, workspace: str, caller: str) -> None:
        self.job, self._settings = job, settings
        self.host = Host(
            workspace,
            caller=caller,
            approver=self._ask_about_plan,
            on_event=job.hear,
            yes=settings.yes,
            max_risk=settings.max_risk,
            cancel=job.cancel,
        )
        self._patcher = Patcher(self.host)

    def diagnose(
        self,
        log: str | Path,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | None = None,
        alternatives: int = 0,
    ) -> Diagnosis:
        return self.job.aside(
            lambda: self._settings.open_model().diagnose(
                log, command=command, exit_code=exit_code, facts=facts, workspace=workspace, alternatives=alternatives
            )
        )

    def examine(self, log: str | Path, command: str | None = None, exit_code: int | None = None) -> Diagnosis:
        """Diagnose a log that did not come from the repair loop. The answer is masked."""
        if isinstance(log, str) and not log.strip():
            raise InputError("the log is empty")
        self.host.emit(events.Diagnosing(command=command or ""))
        facts, workspace = self.host.read_facts(), self.host.workspace
        diagnosis = self.diagnose(log, command=command, exit_code=exit_code, facts=facts, workspace=workspace)
        diagnosis = with_allowed_patch(diagnosis, self.host)
        self.host.report_rejections(diagnosis)
        return self.host.emit(events.Diagnosed(diagnosis=diagnosis)).diagnosis

    def judge(self, command: str) -> Verdict:
        return validate(Execute(cmd=command), facts=self.host.read_facts(), security=policy_for(self.host.workspace))

    def approve(self, title: str, subject: str, risk: Risk, details: Sequence[str] = ()) -> events.Approval:
        """Decide, by the same rule as a plan, on something that is not an action. `subject` is shown unmasked."""
        host, request = self.host, new_id()
        proposal = events.Proposal(action=Execute(cmd=subject), text=subject, allowed=True, risk=risk, reason=title)
        host.record("proposed", host.mask.model(events.Proposed(proposals=[proposal])).model_dump(exclude={"event"}))
        if exceeds(risk, automatic_limit(self._settings.yes, self._settings.max_risk, local=host.target.is_local)):
            lines = [*(f"    {line}" for line in subject.split("\n")), *map(host.mask.text, details)]
            approval = self.job.ask(Question(title, lines, risk))
        else:
            approval = events.Approval(approved=True, by="--yes")
        host.emit(events.ApprovalDecided(id=request, approval=approval))
        return approval

    def repair(self, command: str, timeout: float = STEP_SECONDS) -> events.Report:
        """Run a caller's command and repair it, if the policy allows it or else a person does."""
        host, command = self.host, command.strip()
        if not command or len(command) > MAX_COMMAND_CHARACTERS:
            raise InputError(f"a command has from 1 to {MAX_COMMAND_CHARACTERS} characters")
        runner: Callable[[Step], Completed] = host.run_step
        if (verdict := self.judge(command)).allowed:
            action, step = Execute(cmd=command, timeout=timeout), Step(verdict.argv, command, timeout=timeout)
            clearance = host.clear([action], summary="Run this command, and repair it if it fails.")
            if clearance.refusals:
                return self._not_run(command, clearance.refusals[0].reason)
            runner = self._runner_under_policy(step, action, verdict, clearance)
        else:
            step = Step.shell(command, bash=bool(host.target.which("bash")))._replace(timeout=timeout)
            title = f"Run this in a shell on {host.target.name}, with your environment, and again after each fix?"
            # A mask could hide part of what runs, and the text is the caller's own.
            approval = self.approve(title, step.text, "manual", [f"The policy does not cover it: {verdict.reason}"])
            if not approval.approved:
                return self._not_run(command, approval.reason)
        return repair(
            step,
            host,
            self,
            runner=runner,
            mend=lambda diagnosis, _: host.target.is_local and self.offer_patch(diagnosis),
        )

    def offer_patch(self, diagnosis: Diagnosis) -> bool:
        """Apply the diagnosis's patch, if it has one that was not offered before, and a person approves it."""
        if not (patch := diagnosis.patch) or not self._patcher.claim(patch) or not (edits := self._edits_of(patch)):
            return False
        self.job.tell(Patching(edits))
        names = shlex.join(os.path.relpath(edit.path, self.host.workspace) for edit in edits)
        applied = False
        try:
            if self.approve(
                "Apply the patch that makes the fix last?", f"edit {names}", "manual", patch.splitlines()
            ).approved:
                applied = bool(apply_patch(patch, self.host.workspace, self.host.journal))
        finally:
            self.job.tell(Patching(edits, applied))
        return applied

    def _edits_of(self, patch: str) -> list[Edit]:
        mask = self.host.mask.text
        return [
            Edit(str(change.path), None if change.old is None else mask(change.old), mask(change.new))
            for change in preview_patch(patch, self.host.workspace)
        ]

    def _runner_under_policy(
        self, step: Step, action: Execute, verdict: Verdict, clearance: Clearance
    ) -> Callable[[Step], Completed]:
        host = self.host

        def run(attempt: Step) -> Completed:
            if attempt is not step:
                return host.run_callers_workaround(attempt, verdict)
            result = host.act(action, clearance)
            if result.exit_code is None:
                return Completed(CANNOT_RUN, result.reason.encode())
            return Completed(result.exit_code, f"{result.stdout}{result.stderr}".encode())

        return run

    def _not_run(self, command: str, reason: str) -> events.Report:
        report = events.Report(
            run=self.host.journal.run, command=command, outcome="declined", exit_code=1, reason=reason, attempts=0
        )
        return self.host.emit(events.Finished(report=report)).report

    def _ask_about_plan(self, request: events.ApprovalRequest) -> events.Approval:
        summary, *details = request.summary.split("\n")  # under it may come a patch
        lines = [f"    {each.text}  [{each.risk}] {each.reason}" for each in request.proposals]
        return self.job.ask(Question(f"{summary} Run on {request.target}?".strip(), lines + details, request.risk))
