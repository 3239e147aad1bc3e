"""Bringing a dev container up: `devcontainer up` as the step of the repair loop."""

import shlex
from dataclasses import replace
from typing import cast

from agent.core.errors import AgentError, InputError
from agent.core.events import Operation, Report
from agent.core.patch import Plan
from agent.core.types import DevContainer, Diagnoser, DiagnoseRequest, Diagnosis, Place
from agent.diagnosis import wording
from agent.diagnosis.logs.distil import failure_place
from agent.host.drivers import StepDriver
from agent.host.host import Host
from agent.host.patcher import Patcher
from agent.host.repair import repair
from agent.host.up.container import containers_of, hook_target, rearm
from agent.host.up.engine import engine_complaint, start_if_stopped
from agent.host.up.stages import Stage, StageFailure, failure_of, log_of, result_of
from agent.host.up.transcript import run_cli
from agent.targets.local import LocalTarget
from agent.targets.process import Completed
from agent.targets.remote import require_program
from agent.targets.step import Step
from agent.targets.target import Target
from agent.workspace.devcontainer import choose_config, list_configs, read_devcontainer

# These stages run on this machine, which no change to the image or to its hooks can fix.
_NOT_FOR_PATCHES = ("engine", "config", "initializeCommand", "image", "container")


class UpReport(Report):
    """`stage` is where the last attempt stopped, and None once the container is up. `failures` has every attempt's."""

    config: str
    stage: Stage | None = None
    failures: list[StageFailure] = []  # noqa: RUF012 (pydantic copies defaults)
    container_id: str | None = None
    remote_user: str | None = None
    remote_workspace_folder: str | None = None


def bring_up(
    host: Host,
    diagnoser: Diagnoser,
    *,
    config: str | None = None,
    rebuild: bool = False,
    write: bool = False,
) -> UpReport:
    """Bring up the dev container of `host.workspace`, repairing as it goes. This blocks, and emits events as `repair`.

    rebuild: replace the existing container. That is the caller's own order, so no approver is asked.
    write: once the container is up, apply the patches that make its fixes last. No approver is asked for this either.

    Raises AgentError, before anything has run, if the configuration is missing or ambiguous, or a program is missing.
    """
    chosen = choose_config(host.workspace, config)
    require_program("devcontainer")
    require_program("docker")
    former_target, patcher = host.target, Patcher(host, to_retry="offer", to_persist="write" if write else "show")
    try:
        return cast(UpReport, repair(_UpDriver(host, patcher, chosen, rebuild), diagnoser, patcher=patcher))
    finally:
        host.target = former_target


class _UpDriver(StepDriver):
    def __init__(self, host: Host, patcher: Patcher, config: str, rebuild: bool) -> None:
        argv = ("devcontainer", "up", "--workspace-folder", ".", "--config", config)
        super().__init__(host, Step(argv, shlex.join(argv)), self._attempt)
        self._patcher, self._config, self._rebuild = patcher, config, rebuild
        self._local = host.target = LocalTarget(host.workspace)
        self._failures: list[StageFailure] = []
        self._result: dict[str, str] = {}
        self._container: Target | None = None
        self._earlier_containers: set[str] | None = None
        self._hook_would_be_skipped = False
        self._described = self._describe_config()

    def prepare(self) -> None:
        start_if_stopped(self.host)
        self._earlier_containers = set() if self._rebuild else containers_of(self.host.workspace, self._config)

    def locate(self, log: str) -> Place:
        self.host.target = self._container or self._local
        failure = self._failures[-1]
        if failure.stage in ("build", "feature"):
            return Place("build")
        if failure.stage.endswith("Command") or failure.stage == "engine":
            return replace(failure_place(log), on_target=True, command=failure.subject)
        return replace(failure_place(log), on_target=None if failure.recognised else False)

    def diagnose(self, diagnoser: Diagnoser, request: DiagnoseRequest) -> Diagnosis:
        failure, mask = self._failures[-1], self.host.mask.text
        if failure.stage.endswith("Command") and request.command == mask(self.step.text):
            request = replace(request, command=failure.subject and mask(failure.subject))
        facts = request.facts and request.facts.model_copy(update={"devcontainer": self._described})
        workspace = None if failure.stage in _NOT_FOR_PATCHES else request.workspace
        diagnosis = diagnoser.diagnose(replace(request, facts=facts, workspace=workspace))
        patch = Plan.of(diagnosis).patch
        if failure.stage == "compose" and patch and self._config in patch.paths:  # No hook has run yet.
            return diagnosis.model_copy(update={"patch": None, "advice": wording.advice_for(diagnosis.cause)})
        return diagnosis

    def can_run(self, plan: Plan) -> bool:
        """A hook's plan never falls to this machine, and only a patch can put another command in a hook's place."""
        is_hook = self._failures[-1].stage.endswith("Command")
        return not (is_hook and (plan.workaround or self._hook_would_be_skipped))

    def after_a_patch(self) -> list[Operation]:
        if not (containers := containers_of(self.host.workspace, self._config)):
            return []
        is_older = self._earlier_containers is None or bool(containers & self._earlier_containers)
        reason = "What the container holds outside its mounts is lost." * is_older
        return [
            Operation(
                kind="rebuild", text="create the container again", risk="manual" if is_older else "low", reason=reason
            )
        ]

    def patched(self, files: list[str]) -> None:
        self._described = self._describe_config() if self._config in files else self._described
        self._rebuild = self._rebuild or bool(containers_of(self.host.workspace, self._config))

    def finish(self, report: Report) -> UpReport:
        declined = self._patcher.declined if report.exit_code and not report.cancelled else ""
        failures = self._failures if report.attempts else [StageFailure(stage="engine")]
        return UpReport(
            **dict(report) | ({"outcome": "declined", "reason": declined} if declined else {}),
            config=self._config,
            stage=failures[-1].stage if failures and report.exit_code else None,
            failures=failures,
            container_id=self._result.get("containerId"),
            remote_user=self._result.get("remoteUser"),
            remote_workspace_folder=self._result.get("remoteWorkspaceFolder"),
        )

    def _describe_config(self) -> DevContainer | None:
        try:
            return read_devcontainer(self._config, self._local)
        except InputError as error:
            self.host.notice(f"{error}. The Dev Containers CLI skips what it cannot read, and does not say so.")
            return None

    def _attempt(self, step: Step) -> Completed:
        host = self.host
        if self._hook_would_be_skipped and not self._rebuild:
            raise AgentError("the hook that failed cannot run again in this container: use --rebuild")
        host.target, self._container, self._hook_would_be_skipped = self._local, None, False
        attempt = run_cli(host, step._replace(argv=(*step.argv, *["--remove-existing-container"] * self._rebuild)))
        self._result = result_of(attempt)
        if attempt.exit_code == 0:
            return attempt
        failure = failure_of(attempt)
        self._failures.append(failure)
        host.notice(failure.sentence)
        if failure.in_container:
            self._rebuild = False
            self._enter_container(failure)
        log = log_of(failure, attempt)
        if failure.stage == "engine":  # The CLI keeps docker's words to itself.
            log = engine_complaint(host) + log
        if len(list_configs(host.workspace)) > 1:  # A patch goes to the configuration that the log names.
            log += f"Configuration: {self._config}\n".encode()
        return attempt._replace(log=log)

    def _enter_container(self, failure: StageFailure) -> None:
        """This is done even if no repair follows, so that the next `up` does not pass by skipping the hook."""
        try:
            container = hook_target(self._result.get("containerId", ""), self.host.workspace, self._config)
            rearm(container, failure.stage)
            self._container = container
        except AgentError as error:
            self._hook_would_be_skipped = True
            self.host.notice(
                f"Nothing can be repaired in the container, and only --rebuild runs its hook again: {error}"
            )
