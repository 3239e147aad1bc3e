"""Bringing a dev container up: `devcontainer up` as the step of the repair loop."""

import shlex
from dataclasses import replace
from pathlib import Path

from agent.actions import Action, Execute
from agent.diagnosis import wording
from agent.diagnosis.facts import read_devcontainer
from agent.diagnosis.place import Place, failure_place
from agent.errors import AgentError, InputError
from agent.host.cancel import Cancelled
from agent.host.devcontainer.configs import choose_config, list_configs
from agent.host.devcontainer.container import containers_of, hook_target, rearm
from agent.host.devcontainer.engine import engine_complaint, start_if_stopped
from agent.host.devcontainer.stages import Failure, Stage, failure_of, log_of, result_of
from agent.host.devcontainer.transcript import run_cli
from agent.host.events import Finished, Outcome, Report
from agent.host.host import Host
from agent.host.patcher import PatchedReport, Patcher
from agent.host.process import INTERRUPTED, Completed
from agent.host.remote import require_program
from agent.host.repair import Diagnoser, Options, repair
from agent.host.step import Step
from agent.host.targets import LocalTarget, Target
from agent.policy.patches import files_of
from agent.types import DevContainer, Diagnosis, Facts

# These stages run on this machine, which no change to the image or to its hooks can mend.
_NOT_FOR_PATCHES = ("engine", "config", "initializeCommand", "image", "container")


class UpReport(PatchedReport):
    """`stage` is where the last attempt stopped, and None once the container is up. `failures` has every attempt's."""

    config: str
    stage: Stage | None = None
    failures: list[Failure] = []  # noqa: RUF012 (pydantic copies defaults)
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
    options: Options | None = None,
) -> UpReport:
    """Bring up the dev container of `host.workspace`, repairing as it goes. This blocks, and emits events as `repair`.

    rebuild: replace the existing container. That is the caller's own order, so no approver is asked.
    write: once the container is up, apply the patches that make its fixes last. No approver is asked for this either.

    Raises AgentError, before anything has run, if the configuration is missing or ambiguous, or a program is missing.
    """
    chosen = choose_config(host.workspace, config)
    require_program("devcontainer")
    require_program("docker")
    former_target = host.target
    try:
        return _BringUp(host, diagnoser, chosen, rebuild).run(options, write)
    finally:
        host.target = former_target


class _BringUp:
    """The loop's runner, diagnoser, `locate` and `mend`. They share what is known of the last attempt."""

    def __init__(self, host: Host, diagnoser: Diagnoser, config: str, rebuild: bool) -> None:
        self._host, self._diagnoser, self._config, self._rebuild = host, diagnoser, config, rebuild
        self._local = host.target = LocalTarget(host.workspace)
        argv = ("devcontainer", "up", "--workspace-folder", ".", "--config", config)
        self._step = Step(argv, shlex.join(argv))
        self._failures: list[Failure] = []
        self._result: dict[str, str] = {}
        self._container: Target | None = None
        self._earlier_containers: set[str] | None = None
        self._hook_would_be_skipped = False
        self._as_diagnosed: Diagnosis | None = None
        self._patcher = Patcher(host)
        self._declined = ""
        self._described = self._describe_config()

    def run(self, options: Options | None, write: bool) -> UpReport:
        host = self._host
        report = self._without_engine()
        if report is None:
            self._earlier_containers = set() if self._rebuild else containers_of(host.workspace, self._config)
            keep = self._patcher.keep if write else None
            report = repair(
                self._step, host, self, options, runner=self._attempt, locate=self._locate, mend=self._mend, keep=keep
            )
        declined = self._declined and report.exit_code and not report.cancelled
        report = self._patcher.added_to(report)
        return host.mask.model(
            UpReport(
                **dict(report) | ({"outcome": "declined", "reason": self._declined} if declined else {}),
                config=self._config,
                stage=self._failures[-1].stage if self._failures and report.exit_code else None,
                failures=self._failures,
                container_id=self._result.get("containerId"),
                remote_user=self._result.get("remoteUser"),
                remote_workspace_folder=self._result.get("remoteWorkspaceFolder"),
            )
        )

    def _describe_config(self) -> DevContainer | None:
        try:
            return read_devcontainer(Path(self._host.workspace, self._config), Path(self._host.workspace))
        except InputError as error:
            self._host.notice(f"{error}. The Dev Containers CLI skips what it cannot read, and does not say so.")
            return None

    def _without_engine(self) -> Report | None:
        host = self._host
        outcome: Outcome = "not_fixed"
        try:
            if not (stopped := start_if_stopped(host)):
                return None
            outcome = "declined" if stopped.declined else "not_fixed"
            reason = f"the Docker engine was not started: {stopped.reason}"
        except Cancelled:
            reason = "cancelled"
        self._failures.append(Failure(stage="engine"))
        report = Report(
            run=host.journal.run,
            command=self._step.text,
            outcome=outcome,
            exit_code=INTERRUPTED if host.cancel.cancelled else 1,
            reason=reason,
            cancelled=host.cancel.cancelled,
            attempts=0,
        )
        return host.emit(Finished(report=report)).report

    def _attempt(self, step: Step) -> Completed:
        host = self._host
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

    def _enter_container(self, failure: Failure) -> None:
        """This is done even if no repair follows, so that the next `up` does not pass by skipping the hook."""
        try:
            container = hook_target(self._result.get("containerId", ""), self._host.workspace, self._config)
            rearm(container, failure.stage)
            self._container = container
        except AgentError as error:
            self._hook_would_be_skipped = True
            self._host.notice(
                f"Nothing can be repaired in the container, and only --rebuild runs its hook again: {error}"
            )

    def _locate(self, log: str) -> Place:
        self._host.target = self._container or self._local
        failure = self._failures[-1]
        if failure.stage in ("build", "feature"):
            return Place("build")
        if failure.stage.endswith("Command") or failure.stage == "engine":
            return replace(failure_place(log), on_target=True, command=failure.subject)
        return replace(failure_place(log), on_target=None if failure.recognised else False)

    def diagnose(
        self,
        log: str,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | None = None,
        alternatives: int = 0,
    ) -> Diagnosis:
        failure = self._failures[-1]
        is_hook = failure.stage.endswith("Command")
        of_the_step = command == self._host.mask.text(self._step.text)
        if is_hook and of_the_step:
            command = failure.subject and self._host.mask.text(failure.subject)
        diagnosis = self._diagnoser.diagnose(
            log,
            command=command,
            exit_code=exit_code,
            facts=facts and facts.model_copy(update={"devcontainer": self._described}),
            workspace=None if failure.stage in _NOT_FOR_PATCHES else workspace,
            alternatives=alternatives,
        )
        if failure.stage == "compose" and self._config in files_of(diagnosis.patch):  # No hook has run yet.
            diagnosis = diagnosis.model_copy(update={"patch": None, "advice": wording.advice_for(diagnosis.cause)})
        if not of_the_step:
            return diagnosis
        self._as_diagnosed = self._as_diagnosed if alternatives else diagnosis
        return self._without_what_cannot_run(diagnosis) if is_hook else diagnosis

    def _without_what_cannot_run(self, diagnosis: Diagnosis) -> Diagnosis:
        """A hook's plan never falls to this machine, and only a patch can put another command in a hook's place."""

        def can_run(plan: list[Action]) -> bool:
            stands_in = any(isinstance(action, Execute) and action.replaces for action in plan)
            return not stands_in and not self._hook_would_be_skipped

        others = [other for other in diagnosis.alternatives if can_run(other.actions)]
        actions = diagnosis.actions if can_run(diagnosis.actions) else []
        return diagnosis.model_copy(update={"actions": actions, "alternatives": others})

    def _mend(self, diagnosis: Diagnosis, place: Place) -> bool:
        host, patch = self._host, diagnosis.patch
        if not patch or not self._patcher.claim(patch):
            return False
        whole = self._as_diagnosed or diagnosis
        try:
            is_manual = self._patcher.check(whole)
        except AgentError as error:
            host.notice(f"A patch was not applied: {error}")
            return False
        containers = containers_of(host.workspace, self._config) or set()
        is_older = bool(containers) and (
            self._earlier_containers is None or bool(containers & self._earlier_containers)
        )
        approval = self._patcher.ask(
            diagnosis,
            manual=is_older or is_manual,
            also=", and create the container again" * bool(containers),
            warning=" What the container holds outside its mounts is lost." * is_older,
        )
        if not approval.approved:
            self._declined = approval.reason
            return False
        changed = self._patcher.apply(patch)
        self._described = self._describe_config() if self._config in changed else self._described
        self._rebuild = self._rebuild or bool(changed and containers)
        return bool(changed)
