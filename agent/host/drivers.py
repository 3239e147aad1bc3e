"""How the repair loop runs a step. `run`, `workflow`, `up` and a program's request each have a driver."""

from agent.core.actions import Execute
from agent.core.errors import AgentError
from agent.core.events import Operation, Outcome, Report
from agent.core.patch import Plan
from agent.core.types import Diagnoser, DiagnoseRequest, Diagnosis, Place
from agent.diagnosis.logs.distil import failure_place
from agent.host.executor import Authorization, Executor, reason_of
from agent.host.host import Host, Runner
from agent.policy.environment import action_environment
from agent.targets.process import CANNOT_RUN, Completed
from agent.targets.step import Step, TerminalRunner


class Stop(AgentError):
    """Ends a repair with this outcome."""

    def __init__(self, outcome: Outcome, reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


class StepDriver:
    """Runs a step on the host's target. By default its output is captured, and comes as events."""

    def __init__(self, host: Host, step: Step, runner: Runner | None = None) -> None:
        self.host, self.step, self._runner = host, step, runner or host.run_captured

    def prepare(self) -> None:
        """Called before the first attempt. Raises Stop if there is to be none."""

    def run(self, step: Step, attempt: int) -> Completed:
        """`step` is the driver's own, or a workaround for it."""
        return self.host.run_step(step, attempt, self._runner)

    def locate(self, log: str) -> Place:
        """Where a failure happened. It is asked before the facts are read, so it may switch the host's target."""
        return failure_place(log)

    def diagnose(self, diagnoser: Diagnoser, request: DiagnoseRequest) -> Diagnosis:
        return diagnoser.diagnose(request)

    def can_run(self, plan: Plan) -> bool:
        """Whether a plan for the step's failure can be carried out by its actions."""
        return True

    def after_a_patch(self) -> list[Operation]:
        """What has to be done for a patch to take effect."""
        return []

    def patched(self, files: list[str]) -> None:
        """Called before the attempt that follows a patch."""

    def finish(self, report: Report) -> Report:
        return report


class TerminalDriver(StepDriver):
    """For a step on our own standard streams, whose first attempt was made before the agent was loaded."""

    def __init__(self, host: Host, step: Step, runner: TerminalRunner, first: Completed) -> None:
        super().__init__(host, step, runner)
        self._close, self._first = runner.close, first

    def run(self, step: Step, attempt: int) -> Completed:
        return self.host.step_finished(step, 1, self._first) if attempt == 1 else super().run(step, attempt)

    def finish(self, report: Report) -> Report:
        self._close()
        return report.model_copy(update={"seconds": round(report.seconds + self._first.seconds, 3)})


class CallerDriver(StepDriver):
    """A program's command is not the user's own step, so it is judged, approved and run as any action is.

    One that the policy does not cover runs in a shell, and only if a person agrees.
    """

    def __init__(self, host: Host, command: str, timeout: float | None = None) -> None:
        self._action, self._executor = Execute(cmd=command, timeout=timeout), Executor(host)
        [self._verdict] = host.judge([self._action])
        self._authorization: Authorization | None = None
        if self._verdict.allowed:
            super().__init__(host, Step(self._verdict.argv, command, timeout=timeout))
        else:
            super().__init__(host, Step.shell(command, bash=bool(host.target.which("bash")))._replace(timeout=timeout))

    def prepare(self) -> None:
        if not self._verdict.allowed:
            reason, text = f"The policy does not cover it: {self._verdict.reason}", self.step.text
            summary = (
                f"Run this in a shell on {self.host.target.name}, with your environment, and again after each fix?"
            )
            approval = self.host.approve([Operation.command(text, "manual", reason, unmasked=text)], summary)
            if not approval.approved:
                raise Stop("declined", approval.reason)
        elif self._authorization is None:
            summary = "A caller wants to run this, and repair it if it fails."
            self._authorization = self._executor.authorize([self._action], summary=summary)
            if self._authorization.refusals:
                raise Stop("declined", reason_of(self._authorization.refusals))

    def run(self, step: Step, attempt: int) -> Completed:
        if not self._verdict.allowed:
            return super().run(step, attempt)
        if step is self.step:
            return self.host.run_step(step, attempt, self._as_an_action, is_an_action=True)
        return self.host.run_step(step, attempt, self._workaround)

    def _as_an_action(self, step: Step) -> Completed:
        assert self._authorization
        result = self._executor.act(self._action, self._authorization)
        if result.state in ("blocked", "declined"):
            raise AgentError(result.reason)
        if result.exit_code is None:
            return Completed(CANNOT_RUN, result.reason.encode())
        return Completed(result.exit_code, f"{result.stdout}{result.stderr}".encode())

    def _workaround(self, step: Step) -> Completed:
        """It gets no more secrets than the command did."""
        target = self.host.target
        env = action_environment(target.environment, self._verdict.secrets, target) | {**(step.env or {})}
        return self.host.run_captured(step._replace(env=env), inherit=False)
