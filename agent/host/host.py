"""The host: the one place where a proposed action is judged, approved, carried out and recorded."""

import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from agent.actions import Action, Connect, Execute, Risk, Status, render_action
from agent.diagnosis.facts.env_files import known_secrets
from agent.diagnosis.redact import secret_values
from agent.errors import AgentError, InputError
from agent.host import events, world
from agent.host.aiming import Aim, Failed
from agent.host.approval import Approver, automatic_limit, exceeds, nobody
from agent.host.cancel import Cancel, Cancelled
from agent.host.changes import edit_file, made_by_a_command, replace_content
from agent.host.environment import action_environment, expand, within
from agent.host.events import ActionResult, Approval, ChangedFile, Listener, Proposal
from agent.host.foresee import CHANGE_NOTHING, foresee, without_carriage_returns
from agent.host.invocation import Unable, invocation_of, stale_package_lists, sudo_for
from agent.host.journal import Journal, new_id
from agent.host.masking import LineSink, Mask
from agent.host.process import Capture, Completed, Sink
from agent.host.status import wait_for
from agent.host.step import Step
from agent.host.surroundings import facts_of, secrets_of, with_notes
from agent.host.targets import Target, open_target
from agent.host.tracked import Tracker
from agent.host.trust import policy_for
from agent.policy import paths
from agent.policy.validator import Verdict, validate, validate_plan
from agent.policy.verdict import highest
from agent.policy.words import Refused, without_sudo
from agent.types import Diagnosis, Facts

ACTION_SECONDS = 900.0
WAIT_SECONDS = 60.0
RESULT_BYTES = 128 << 10
_JOURNAL_CHARACTERS = 2000
_SHOWN_DIFF_LINES = 60
_UNRECORDED = (events.Output, events.Diagnosing, events.StepStarted)
_REFRESH_APT = Execute(cmd="sudo apt-get update")

AnyEvent = TypeVar("AnyEvent", bound=events.Event)


@dataclass(frozen=True)
class Clearance:
    """The answer to a plan: `refusals` has a result for each action if it may not run, and is empty if it may."""

    risk: Risk = "low"
    failed: Failed = field(default_factory=Failed)
    refusals: list[ActionResult] = field(default_factory=list)

    @property
    def step(self) -> Step | None:
        return self.failed.step


class Host:
    """One caller's run in one workspace. Make one for each run or request; only `cancel` is for other threads.

    yes, max_risk: as the flags. What they do not cover goes to `approver`; with none, it is declined.
    on_event: is called in the running thread with each event, masked.
    caller: who asked, for the journal and for approvers: `cli`, `http`, `mcp:NAME`.
    """

    def __init__(
        self,
        workspace: str | os.PathLike[str],
        *,
        caller: str = "cli",
        approver: Approver | None = None,
        on_event: Listener | None = None,
        yes: bool = False,
        max_risk: Risk | None = None,
        target: str | Target = "local",
        cancel: Cancel | None = None,
        dry_run: bool = False,
        run_id: str | None = None,
    ) -> None:
        self.workspace = os.path.realpath(workspace)
        if not os.path.isdir(self.workspace):
            raise InputError(f"the workspace {workspace} is not a folder")
        self.cancel, self.dry_run, self.mask = cancel or Cancel(), dry_run, Mask()
        self.mask.learn(known_secrets(self.workspace))
        self.journal = Journal(self.workspace, self.mask.text(caller), run_id)
        self.target = open_target(target, self.workspace) if isinstance(target, str) else target
        self._approver, self._on_event, self._yes, self._max_risk = approver or nobody, on_event, yes, max_risk
        self._journal_works = True

    @property
    def target(self) -> Target:
        return self._target

    @target.setter
    def target(self, target: Target) -> None:
        """Its secrets are learned here, before anything can run on it."""
        if not target.is_local:
            self.mask.learn(secrets_of(target))
        self._target = target

    def perform(self, action: Action) -> ActionResult:
        """One action from a caller. A status action waits only if it has `ready` or `timeout`."""
        return self.perform_all([action], waits=False)[0]

    def perform_all(
        self, actions: Sequence[Action], *, failed: Failed | None = None, summary: str = "", waits: bool = True
    ) -> list[ActionResult]:
        """A plan from a caller, with one result for each action. If any is refused, none runs; after a failure, the
        rest are skipped. Raises Cancelled."""
        clearance = self.clear(actions, failed=failed, summary=summary)
        if clearance.refusals:
            return clearance.refusals
        results: list[ActionResult] = []
        for action in actions:
            goes_on = not results or results[-1].ok
            results.append(self.act(action, clearance, waits=waits) if goes_on else self._result(action, "skipped"))
        return results

    def edit_file(self, path: str | os.PathLike[str], content: bytes) -> None:
        """Write a file of the local workspace, new or not, so that `undo` takes it back. The caller has approved it."""
        real = os.path.realpath(os.path.join(self.workspace, path))
        if not within(real, self.workspace) or paths.is_protected(os.path.relpath(real, self.workspace)):
            raise AgentError(f"{real} is protected, or outside the workspace")
        edit_file(self.journal, Path(real), content)

    def connect(self, action: Connect) -> dict[str, Any]:
        """Select the target of later actions. Raises AgentError, and changes nothing, if it cannot be reached."""
        target = open_target(action.host or "local", self.workspace, action.config)
        details = {"target": target.name, "workspace": target.root, "user": target.account.name}
        if action.config and not os.path.isfile(os.path.join(self.workspace, action.config)):
            raise InputError(f"there is no file {action.config}")
        self.target = target
        return details

    def read_facts(self) -> Facts:
        self.mask.learn(known_secrets(self.workspace))  # A step or a fix may have written an env file.
        return with_notes(facts_of(self.target), self.workspace)

    def run_step(self, step: Step) -> Completed:
        """Run the user's own command with no input, and give its output as events. No policy applies."""
        self.mask.learn(secret_values(step.env or {}))
        with self.output("step") as sink:
            folder = step.folder(self.target)
            return self.target.run(
                step.argv, cwd=folder, env=step.env, timeout=step.timeout, cancel=self.cancel, sink=sink
            )

    def run_callers_workaround(self, stand_in: Step, original: Verdict) -> Completed:
        """Run a cleared stand-in for a step that a program named. It gets no more secrets than that step did."""
        env = action_environment(self.target.environment, original.secrets, self.target) | {**(stand_in.env or {})}
        with self.output("step") as sink:
            return self.target.run(
                stand_in.argv,
                cwd=stand_in.folder(self.target),
                env=env,
                inherit=False,
                timeout=stand_in.timeout,
                cancel=self.cancel,
                sink=sink,
            )

    def emit(self, event: AnyEvent) -> AnyEvent:
        """Mask an event, record it, and hand it to the front end."""
        event = self.mask.model(event)
        if not isinstance(event, _UNRECORDED):
            self.record(event.event, _for_the_journal(event))
        if self._on_event:
            self._on_event(event)
        return event

    def notice(self, text: str) -> None:
        self.emit(events.Notice(text=text))

    def record(self, kind: str, data: dict[str, Any]) -> None:
        self.journal.target = self.target.name
        try:
            # A change names paths and digests, which `undo` needs as they are.
            self.journal.record(kind, data if kind == "change" else self.mask.value(data))
            self._journal_works = True
        except OSError as error:
            # A home folder that is closed to its user is a failure that we are here to mend, so go on.
            if self._journal_works and self._on_event:
                self._on_event(events.Notice(text=f"The journal cannot be written, so `undo` will not work: {error}"))
            self._journal_works = False

    @contextmanager
    def output(self, source: Literal["step", "action"]) -> Iterator[Sink]:
        def deliver(stream: Literal["stdout", "stderr"], text: str) -> None:
            self.emit(events.Output(source=source, stream=stream, text=text))

        sink = LineSink(deliver)
        yield sink
        sink.flush()

    @contextmanager
    def tracking(self, *, undoable: bool = True) -> Iterator[list[ChangedFile]]:
        """Show, and record for `undo`, each tracked file that changes in the block. The list is filled last."""
        tracker, changed = Tracker(self.workspace), list[ChangedFile]()
        try:
            yield changed
        finally:
            for change in tracker.changes():
                changed.append(described := tracker.described(change))
                self.notice(f"The fix changed {described.path}")
                for line in self.mask.text(described.diff).splitlines()[:_SHOWN_DIFF_LINES]:
                    self.notice(f"  {line}")
                with suppress(OSError):  # `record` has said that the journal cannot be written.
                    if undoable:
                        self.record("change", made_by_a_command(*change).model_dump())

    def report_rejections(self, diagnosis: Diagnosis) -> None:
        for rejection in diagnosis.rejected:
            command = rejection.action.get("cmd") or rejection.action
            self.emit(events.Blocked(command=str(command), reason=rejection.reason))

    def clear(self, plan: Sequence[Action], *, failed: Failed | None = None, summary: str = "") -> Clearance:
        """Judge a whole plan, and get it approved."""
        self.cancel.check()
        facts, failed = self.read_facts(), failed or Failed()
        step = failed.step
        verdicts = validate_plan(
            plan, step=step.text if step else None, facts=facts, security=policy_for(self.workspace)
        )
        proposals = [
            # Only the first action meets the files as they are now; the others are looked at in their turn.
            self._propose(action, verdict, facts, failed, check_files=place == 0)[0]
            for place, (action, verdict) in enumerate(zip(plan, verdicts, strict=True))
        ]
        self.emit(events.Proposed(proposals=proposals))
        if not all(proposal.allowed for proposal in proposals):
            return Clearance(
                refusals=[
                    self._result(each.action, "skipped") if each.allowed else self._block(each.action, each.reason)
                    for each in proposals
                ]
            )
        if self.dry_run:
            return Clearance(refusals=[self._result(action, "declined", "this is a dry run") for action in plan])
        for action, verdict in zip(plan, verdicts, strict=True):
            try:
                if not any(isinstance(each, Connect) for each in plan):
                    sudo_for(verdict, self.target)
            except Unable as unable:
                result = self._finish(self._result(action, "failed", str(unable)))
                return Clearance(
                    refusals=[result if each is action else self._result(each, "skipped") for each in plan]
                )
        risk = highest(*(proposal.risk or "manual" for proposal in proposals))
        approval = self.approve(proposals, risk, summary)
        if not approval.approved:
            reason = approval.reason or "the plan was not approved"
            return Clearance(refusals=[self._result(action, "declined", reason) for action in plan])
        return Clearance(risk, failed)

    def act(self, action: Action, clearance: Clearance, *, waits: bool = True) -> ActionResult:
        """Carry out one action of a cleared plan. It is judged again first: an earlier one may have changed things."""
        self.cancel.check()
        try:
            verdict, site = self._judge_again(action, clearance)
            if isinstance(action, Execute):
                assert site
                untracked = nullcontext(list[ChangedFile]())
                # A rule for files has recorded its own change.
                tracking = self.tracking(undoable=verdict.rule not in world.FILE_RULES or not self.target.is_local)
                with untracked if verdict.rule in CHANGE_NOTHING else tracking as changed:
                    result = self._execute(action, verdict, site, clearance)
                return self._finish(result.model_copy(update={"changed": self.mask.value(changed)}))
            self.emit(events.ActionStarted(action=action, text=render_action(action)))
            if isinstance(action, Connect):
                return self._finish(self._result(action, "done", ready=True, details=self.connect(action)))
            return self._finish(self._status(action, waits))
        except Refused as refused:
            return self._block(action, str(refused))
        except (AgentError, OSError) as error:
            ready = None if isinstance(action, Execute) else False
            return self._finish(self._result(action, "failed", str(error), ready=ready))
        except Cancelled:
            self._finish(self._result(action, "failed", "cancelled"))
            raise

    def stand_in(self, action: Execute, clearance: Clearance) -> Step:
        """The step as a cleared workaround changes it. Being the user's step still, it keeps their environment."""
        try:
            verdict, site = self._judge_again(action, clearance)
        except Refused as refused:
            raise AgentError(self._block(action, str(refused)).reason) from None
        assert site and clearance.step
        argv = (*sudo_for(verdict, self.target), *(expand(word, self.target) for word in without_sudo(verdict.argv)))
        env = {**(clearance.step.env or {}), **self._variables(action)}
        return Step(argv, render_action(action), site.folder, env, clearance.step.timeout)

    def _judge_again(self, action: Action, clearance: Clearance) -> tuple[Verdict, world.Site | None]:
        facts, step = self.read_facts(), clearance.step
        verdict = validate(action, step=step.text if step else None, facts=facts, security=policy_for(self.workspace))
        proposal, site = self._propose(action, verdict, facts, clearance.failed, check_files=True)
        if not proposal.allowed:
            raise Refused(proposal.reason)
        if exceeds(risk := proposal.risk or "manual", clearance.risk):
            self.emit(events.Proposed(proposals=[proposal]))
            if not self.approve([proposal], risk, "Its risk has risen since the plan was approved.").approved:
                raise Refused(f"its risk has risen to {risk}. {proposal.reason}")
        return verdict, site

    def _propose(
        self, action: Action, verdict: Verdict, facts: Facts, failed: Failed, *, check_files: bool
    ) -> tuple[Proposal, world.Site | None]:
        text, risk, reason, site = render_action(action), verdict.risk or "manual", verdict.reason, None
        try:
            if not verdict.allowed:
                raise Refused(verdict.reason)
            if isinstance(action, Status):
                world.check_status(action, facts)
            elif isinstance(action, Execute):
                site = self._site(action, verdict, facts, failed)
                reason = f"{reason} {site.aim.description}"
                if check_files:
                    world.check_command(verdict, site)
                for concern in world.concerns(verdict, site):
                    risk, reason = highest(risk, concern.risk), f"{reason} {concern.reason}"
        except Refused as refused:
            return Proposal(action=action, text=text, allowed=False, reason=str(refused)), None
        return Proposal(action=action, text=text, allowed=True, risk=risk, reason=reason), site

    def _site(self, action: Execute, verdict: Verdict, facts: Facts, failed: Failed) -> world.Site:
        target, step, folder = self.target, failed.step, None
        if action.cwd:
            folder = target.resolve(os.path.join(target.root, expand(action.cwd, target)))
            if not within(folder, target.root) or paths.is_protected(os.path.relpath(folder, target.root)):
                raise Refused(f"the folder {folder} is protected, or outside the workspace")
        inherited = {**target.environment, **((step and step.env) or {})}
        environment = action_environment(inherited, verdict.secrets, target) | self._variables(action)
        aim = Aim(verdict, failed, target, facts, folder)
        environment |= aim.server_variables(inherited)
        return world.Site(target, facts, aim.folder, environment, aim, failed)

    def _variables(self, action: Execute) -> dict[str, str]:
        return {name: expand(value, self.target) for name, value in (action.env or {}).items()}

    def approve(self, proposals: list[Proposal], risk: Risk, summary: str) -> Approval:
        """Decide by `--yes` or else by the approver, and record it. This does not judge the proposals."""
        request_id = new_id()
        if risk == "low" and all(isinstance(proposal.action, Status | Connect) for proposal in proposals):
            return Approval(approved=True, by="policy", reason="it changes nothing")
        moves = any(isinstance(proposal.action, Connect) for proposal in proposals)  # perhaps back to this machine
        if exceeds(risk, automatic_limit(self._yes, self._max_risk, local=self.target.is_local or moves)):
            origin = {"run": self.journal.run, "caller": self.journal.caller, "target": self.target.name}
            request = events.ApprovalRequest(id=request_id, summary=summary, risk=risk, proposals=proposals, **origin)
            approval = self._approver(self.emit(request))
        else:
            approval = Approval(approved=True, by="--yes")
        self.emit(events.ApprovalDecided(id=request_id, approval=approval))
        self.cancel.check()
        return approval

    def _status(self, action: Status, waits: bool) -> ActionResult:
        waits = waits or action.ready is not None or action.timeout is not None
        answer = wait_for(action, self.target, self.cancel, (action.timeout or WAIT_SECONDS) if waits else 0)
        state: Literal["done", "failed"] = "done" if answer.as_wanted or not waits else "failed"
        return self._result(action, state, answer.reason, ready=answer.ready, details=answer.details)

    def _execute(self, action: Execute, verdict: Verdict, site: world.Site, clearance: Clearance) -> ActionResult:
        invocation = invocation_of(verdict, site)
        if stale_package_lists(verdict, site):
            self.act(_REFRESH_APT, clearance)  # one dead source fails it, and the install may work all the same
        text = render_action(action)
        try:
            for change in foresee(verdict, site, self.mask.text(text)):
                self.record("change", change.model_dump())
        except OSError:
            if self._journal_works:
                raise
        if verdict.rule == "line-endings" and self.target.is_local:  # BSD sed reads this form differently
            self.emit(events.ActionStarted(action=action, text=text, argv=invocation.argv))
            for path in map(Path, site.paths.values()):
                replace_content(path, without_carriage_returns(path))
            return self._result(action, "done", exit_code=0, stdout="", stderr="")
        done = self._run(action, invocation.argv, site)
        if done.exit_code and invocation.fallback and self._allows_sudo(verdict):
            second = self._run(action, invocation.fallback, site)
            done = done if second.exit_code else second
        if done.stderr.startswith(b"sudo: ") and b"password is required" in done.stderr[:200]:
            raise Unable(f"sudo wants a password; run it yourself: sudo {shlex.join(invocation.argv[3:])}")
        reason = "it timed out" if done.timed_out else f"exit code {done.exit_code}" if done.exit_code else ""
        streams = {"stdout": _shortened(done.stdout), "stderr": _shortened(done.stderr)}
        return self._result(action, "failed" if done.exit_code else "done", reason, exit_code=done.exit_code, **streams)

    def _allows_sudo(self, verdict: Verdict) -> bool:
        try:
            policy_for(self.workspace).narrow(("sudo", *verdict.argv))
        except Refused:
            return False
        return True

    def _run(self, action: Execute, argv: list[str], site: world.Site) -> Completed:
        self.emit(events.ActionStarted(action=action, text=render_action(action), argv=argv))
        with self.output("action") as sink:
            return self.target.run(
                argv,
                cwd=site.folder,
                env=site.environment,
                inherit=False,
                timeout=action.timeout or ACTION_SECONDS,
                cancel=self.cancel,
                sink=sink,
            )

    def _result(self, action: Action, state: str, reason: str = "", **fields: Any) -> ActionResult:
        return self.mask.model(
            ActionResult.model_validate({"action": action, "state": state, "reason": reason} | fields)
        )

    def _block(self, action: Action, reason: str) -> ActionResult:
        self.emit(events.Blocked(command=render_action(action), reason=reason))
        return self._result(action, "blocked", reason)

    def _finish(self, result: ActionResult) -> ActionResult:
        self.emit(events.ActionFinished(text=render_action(result.action), result=result))
        return result


def _shortened(output: bytes) -> str:
    kept = Capture(RESULT_BYTES)
    kept.add(output)
    return kept.value().decode(errors="replace")


def _for_the_journal(event: events.Event) -> dict[str, Any]:
    """Without what other entries hold already, and with only the end of long output."""
    data = event.model_dump(mode="json", exclude={"event": True, "report": {"diagnoses", "results"}})
    for holder in (data.get("result"), data.get("report")):
        for file in (holder or {}).get("changed", []):
            file["diff"] = file["diff"][:_JOURNAL_CHARACTERS]
    for stream in ("stdout", "stderr"):
        if text := data.get("result", {}).get(stream):
            data["result"][stream] = text[-_JOURNAL_CHARACTERS:]
    return data
