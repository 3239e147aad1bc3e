"""The host behind the routes. Each request or run gets a host and a thread of its own."""

import asyncio
import concurrent.futures
import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from fastapi import HTTPException

from agent.actions import Action, Execute, Risk, render_action
from agent.errors import AgentError
from agent.host.cancel import TICK, Cancel, Cancelled
from agent.host.environment import within
from agent.host.events import ActionResult, Blocked, Event, Report
from agent.host.host import Host
from agent.host.process import Completed
from agent.host.repair import Options, repair
from agent.host.step import Step
from agent.host.trust import policy_for
from agent.host.workflow import WorkflowReport, run_workflow
from agent.host.workflow_file import load_workflow
from agent.policy.validator import Verdict, validate_plan
from agent.service.desk import Desk, ServedHost
from agent.service.diagnosis_routes import Diagnose
from agent.service.pool import Places
from agent.service.runs import Run
from agent.service.signatures import Signer
from agent.types import Diagnosis

T = TypeVar("T")
Work = Callable[[ServedHost], Report | WorkflowReport]
MAX_ACTIVE = 32
KEPT_RUNS = 50


class Hosting:
    def __init__(self, workspace: str, diagnose: Diagnose, *, yes: bool, max_risk: Risk | None) -> None:
        self.workspace, self.desk, self.runs = workspace, Desk(), dict[str, Run]()
        self._diagnose, self._signer = diagnose, Signer()
        self._automatic = {"yes": yes, "max_risk": max_risk}
        self._target = Host(workspace).target
        self._places = Places(MAX_ACTIVE, "actions and runs")
        self._threads = concurrent.futures.ThreadPoolExecutor(MAX_ACTIVE, thread_name_prefix="host")
        self._active: dict[asyncio.Future[Any], Cancel] = {}
        self._stopping = False

    async def propose(
        self, caller: str, log: str, command: str | None, exit_code: int | None
    ) -> tuple[Diagnosis, str | None]:
        host = self._host(caller)
        facts = await self._while_wanted(host, host.read_facts)
        workspace = self.workspace if host.target.is_local else None
        diagnosis = await self._diagnose(
            log=host.mask.text(log),
            command=command and host.mask.text(command),
            exit_code=exit_code,
            facts=facts,
            workspace=workspace,
        )
        # A stand-in has a meaning only beside its step, and the step is the caller's to run.
        plan = diagnosis.actions
        signable = plan and not any(isinstance(action, Execute) and action.replaces for action in plan)
        return diagnosis, self._signer.propose(plan, host.target.name) if signable else None

    async def approve(self, caller: str, plan: Sequence[Action], proposal: str | None) -> tuple[str, Risk]:
        host = self._host(caller)
        await self._while_wanted(host, lambda: self._check_form(host, plan))
        proposal = self._recording_refusal(
            host, plan, lambda: self._signer.check_proposal(plan, host.target.name, proposal)
        )
        clearance = await self._while_wanted(host, lambda: host.clear(plan, summary="A caller wants to run this."))
        if clearance.refusals:
            raise AgentError(reason_of(clearance.refusals))
        return self._signer.approve(proposal, clearance.risk), clearance.risk

    async def perform(
        self, caller: str, plan: Sequence[Action], signatures: tuple[str | None, str | None], *, waits: bool
    ) -> list[ActionResult]:
        host = self._host(caller)
        target = host.target
        await self._while_wanted(host, lambda: self._check_form(host, plan))
        if any(isinstance(action, Execute) for action in plan):
            host.signed = self._recording_refusal(
                host, plan, lambda: self._signer.spend(plan, target.name, *signatures)
            )
        results = await self._while_wanted(host, lambda: host.perform_all(plan, waits=waits))
        if host.target is not target:
            self._target = host.target
        return results

    async def start_repair(self, caller: str, command: str, options: Options) -> Run:
        """A caller's step is not the user's own, so it is judged, approved and run as any action is."""
        action, checker = Execute(cmd=command), self._host(caller)
        [verdict] = await self._while_wanted(checker, lambda: self._check_form(checker, [action]))
        step, loop = Step(verdict.argv, command), asyncio.get_running_loop()

        def work(host: ServedHost) -> Report:
            host.step_that_is_an_action = command
            clearance = host.clear([action], summary="A caller wants to run this, and repair it if it fails.")
            if clearance.refusals:
                raise AgentError(reason_of(clearance.refusals))

            def run_step(attempt: Step) -> Completed:
                if attempt is not step:
                    return host.run_callers_workaround(attempt, verdict)
                result = host.act(action, clearance)
                if result.exit_code is None:
                    raise AgentError(result.reason)
                return Completed(result.exit_code, f"{result.stdout}{result.stderr}".encode())

            return repair(step, host, _FromThread(self._diagnose, loop, host.cancel), options, runner=run_step)

        return self._start(caller, checker.mask.text(command), work)

    async def start_workflow(self, caller: str, file: str, options: Options) -> Run:
        path, loop = os.path.normpath(os.path.join(self.workspace, file)), asyncio.get_running_loop()
        if not within(path, self.workspace):
            raise AgentError("a workflow must be in the workspace")
        workflow = await self._while_wanted(self._host(caller), lambda: load_workflow(Path(path), require_trust=True))
        return self._start(
            caller,
            file,
            lambda host: run_workflow(workflow, host, _FromThread(self._diagnose, loop, host.cancel), options),
        )

    def pause(self, caller: str, paused: bool) -> None:
        self.desk.paused = paused
        self._host(caller).notice("The host was paused" if paused else "The host was resumed")

    def cancel(self, caller: str, run: Run) -> None:
        if not run.ended:
            run.cancel.cancel()
            self._host(caller, run_id=run.status.id).notice("A caller cancelled the run")

    async def stop(self) -> None:
        """Cancel everything, and wait until its child processes have ended."""
        self._stopping = True
        for cancel in self._active.values():
            cancel.cancel()
        await asyncio.gather(*self._active, return_exceptions=True)

    def _host(self, caller: str, **options: Any) -> ServedHost:
        return ServedHost(self.workspace, self.desk, caller=caller, target=self._target, **self._automatic, **options)

    def _check_form(self, host: Host, plan: Sequence[Action]) -> list[Verdict]:
        """First of all, so that a dangerous action is refused for what it is and not for a missing signature."""
        verdicts = validate_plan(plan, facts=host.read_facts(), security=policy_for(self.workspace))
        for action, verdict in zip(plan, verdicts, strict=True):
            if not verdict.allowed:
                raise AgentError(host.emit(Blocked(command=render_action(action), reason=verdict.reason)).message)
        return verdicts

    def _recording_refusal(self, host: Host, plan: Sequence[Action], check: Callable[[], T]) -> T:
        try:
            return check()
        except AgentError as error:
            host.emit(Blocked(command="; ".join(map(render_action, plan)), reason=str(error)))
            raise

    def _in_a_thread(self, host: Host, work: Callable[[], T]) -> asyncio.Future[T]:
        if self._stopping:
            raise HTTPException(503, "the service is stopping")
        self._places.take()

        def finished(done: asyncio.Future[T]) -> None:
            done.exception()  # Its caller may have hung up, and will never look.
            del self._active[done]
            self._places.release()

        running = asyncio.get_running_loop().run_in_executor(self._threads, work)
        self._active[running] = host.cancel
        running.add_done_callback(finished)
        return running

    async def _while_wanted(self, host: Host, work: Callable[[], T]) -> T:
        """Work that belongs to a request: it is cancelled if the caller hangs up."""
        running = self._in_a_thread(host, work)
        try:
            await asyncio.wait([running])
            return running.result()
        except asyncio.CancelledError:
            host.cancel.cancel()
            raise
        except Cancelled:
            raise HTTPException(503, "the service is stopping") from None
        except OSError as error:
            raise HTTPException(400, error.strerror or str(error)) from None

    def _start(self, caller: str, subject: str, work: Work) -> Run:
        run, loop = Run(subject), asyncio.get_running_loop()

        def publish(event: Event) -> None:
            loop.call_soon_threadsafe(run.add, event.event, event.model_dump_json())

        host = self._host(caller, on_event=publish, cancel=run.cancel, run_id=run.status.id)

        def to_its_end() -> None:
            outcome: Report | WorkflowReport | str
            try:
                outcome = work(host)
            except Cancelled:
                outcome = "cancelled"
            except (AgentError, OSError) as error:
                outcome = host.mask.text(str(error))
            except Exception as error:  # Followers must hear of the end, whatever it was.
                logging.getLogger(__name__).exception("run %s broke", run.status.id)
                outcome = f"the run broke with {type(error).__name__}"
            loop.call_soon_threadsafe(run.end, outcome)

        self._in_a_thread(host, to_its_end)
        self.runs[run.status.id] = run
        for old in [each for each in self.runs.values() if each.ended][:-KEPT_RUNS]:
            del self.runs[old.status.id]
        return run


def reason_of(results: Sequence[ActionResult]) -> str:
    first = next(result for result in results if result.state not in ("done", "skipped"))
    if first.state == "blocked":
        return Blocked(command=render_action(first.action), reason=first.reason).message
    return first.reason


class _FromThread:
    """The pool as the repair loop's diagnoser. A run that has begun waits its turn, and is never refused a place."""

    def __init__(self, diagnose: Diagnose, loop: asyncio.AbstractEventLoop, cancel: Cancel) -> None:
        self._diagnose, self._loop, self._cancel = diagnose, loop, cancel

    def diagnose(self, log: str, **options: Any) -> Diagnosis:
        async def ask() -> Diagnosis:
            return await self._diagnose(log=log, **options)

        answer = asyncio.run_coroutine_threadsafe(ask(), self._loop)
        try:
            while not concurrent.futures.wait([answer], TICK).done:
                self._cancel.check()
            return answer.result()
        except HTTPException:
            raise Cancelled from None  # The service is stopping.
        finally:
            answer.cancel()
