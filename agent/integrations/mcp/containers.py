"""The tools for a container's life, on any target."""

import json
import shlex
from pathlib import Path
from typing import Annotated

from pydantic import Field

from agent.actions import Execute, Risk
from agent.diagnosis.facts import read_devcontainer
from agent.errors import AgentError, InputError
from agent.host import events
from agent.host.devcontainer import configs
from agent.host.devcontainer.stages import Stage
from agent.host.devcontainer.up import bring_up
from agent.host.events import Message
from agent.host.process import Completed
from agent.host.remote import require_program
from agent.host.surroundings import local_view
from agent.host.trust import policy_for
from agent.integrations.mcp import backends
from agent.integrations.mcp.backends import Verb
from agent.integrations.mcp.choosing import Answer, ConfigName, TargetName, ambiguity, enter
from agent.integrations.stdio.jobs import last_lines
from agent.integrations.stdio.work import Work
from agent.policy.words import Refused
from agent.types import DevContainer, Diagnosis

BUILD_SECONDS = 3600.0
QUERY_SECONDS = 180.0
LOG_CHARACTERS = 30_000
_CONFIG_CHARACTERS = 128 << 10


class Configs(Message):
    configs: list[str]


class Config(Answer):
    path: str | None = None
    content: str | None = None
    summary: DevContainer | None = None


class Started(Answer):
    """After a failure, `diagnosis.evidence` has the telling lines."""

    diagnosis: Diagnosis | None = None
    stage: Stage | None = Field(default=None, description="Where a dev container's last attempt stopped.")
    fixes: list[str] = Field(default=[], description="What was run or patched on the way.")
    container_id: str | None = None


class ContainerState(Message):
    name: str
    state: str
    health: str | None = None
    exit_code: int | None = None
    service: str | None = None


class Status(Answer):
    running: bool = False
    containers: list[ContainerState] = Field(default=[])


class Log(Answer):
    log: str | None = None


def list_configs(work: Work, target: TargetName = "local") -> Configs:
    """List the devcontainer.json files of the workspace."""
    _enter_where_configs_are(work, target)
    with local_view(work.host.target) as (view, _):
        return Configs(configs=configs.list_configs(view))


def read_config(work: Work, target: TargetName = "local", config: ConfigName = None) -> Config:
    """Read a devcontainer.json as it is written, with a summary. No engine is needed."""
    _enter_where_configs_are(work, target)
    with local_view(work.host.target) as (view, _):
        if ambiguous := ambiguity(str(view), config):
            return Config(**dict(ambiguous))
        name = configs.choose_config(view, config)
        with (view / name).open(encoding="utf-8-sig", errors="replace") as file:
            content = file.read(_CONFIG_CHARACTERS)
        try:
            return Config(path=name, content=content, summary=read_devcontainer(view / name, view))
        except InputError as error:
            return Config(state="failed", reason=str(error), path=name, content=content)


def up(
    work: Work,
    target: TargetName = "devcontainer",
    config: ConfigName = None,
    rebuild: Annotated[bool, Field(description="Replace the dev container or DevPod workspace.")] = False,
) -> Started:
    """Start the target, creating a dev container or DevPod workspace if need be. A dev container is repaired on the
    way, as the user approves. A failure gives a diagnosis with the telling lines, not the whole output."""
    kind, name = _split(target)
    if rebuild and kind not in backends.CONFIG_FLAGS:
        raise InputError("`rebuild` is for the targets devcontainer and devpod:ID")
    if kind != "devcontainer":
        return _start(work, "up", kind, name, config, ["--recreate"] * rebuild)
    if ambiguous := ambiguity(work.host.workspace, config):
        return Started(**dict(ambiguous))
    require_program("devcontainer")
    config = configs.choose_config(work.host.workspace, config)
    argv = ["devcontainer", "up", "--config", config, *["--remove-existing-container"] * rebuild]
    if refusal := _clear_start(work, argv, config, replaces=rebuild):
        return Started(**dict(refusal))
    report = bring_up(work.host, work, config=config, rebuild=rebuild)
    ran = [result.action.cmd for result in report.results if result.ok and isinstance(result.action, Execute)]
    return Started(
        state="failed" if report.exit_code else "done",
        reason=report.reason,
        diagnosis=report.diagnoses[-1] if report.diagnoses else None,
        stage=report.stage,
        fixes=[*ran, *(f"patch {name}" for name in report.patched)],
        container_id=report.container_id,
    )


def build(work: Work, target: TargetName = "devcontainer", config: ConfigName = None) -> Started:
    """Build the target's image; for docker:NAME, the workspace's Dockerfile as the image NAME. A codespace is
    rebuilt. A failure gives a diagnosis with the telling lines, not the whole output."""
    return _start(work, "build", *_split(target), config, [])


def status(work: Work, target: TargetName = "devcontainer", config: ConfigName = None) -> Status:
    """Say whether the target runs. A compose dev container lists its other services too."""
    kind, name = _split(target)
    if kind in ("devcontainer", "docker"):
        if isinstance(found := _containers(work, kind, name, config), Answer):
            return Status(**dict(found))
        states = [ContainerState.model_validate(container._asdict()) for container in found]
    else:
        try:
            states = [ContainerState(name=name, state=json.loads(_ask(work, "status", kind, name).stdout)["state"])]
        except (ValueError, LookupError, TypeError):
            raise AgentError(f"the answer about {target} names no state") from None
    running = bool(states) and states[0].state.lower() in ("running", "available")
    return Status(running=running, containers=states, reason="" if states else "there is no container yet")


def logs(
    work: Work,
    target: TargetName = "devcontainer",
    config: ConfigName = None,
    service: Annotated[str | None, Field(description="Another service of a compose dev container.")] = None,
    lines: Annotated[int, Field(ge=1, le=2000)] = 100,
) -> Log:
    """The last lines of the target's log."""
    kind, name = _split(target)
    if kind in ("devcontainer", "docker"):
        if isinstance(found := _containers(work, kind, name, config), Answer):
            return Log(**dict(found))
        if not (chosen := next((each for each in found if service in (None, each.service)), None)):
            raise InputError(f"{target} has no container" + (f" for the service {service}" if service else ""))
        # More than is shown, so that a secret of several lines is seen from its start.
        done = _query(work, ["docker", "logs", "--tail", str(lines + 200), chosen.name])
    else:
        done = _ask(work, "logs", kind, name)
    shown = work.host.mask.text(done.log).splitlines()[-lines:]
    return Log(log=last_lines("\n".join(shown), LOG_CHARACTERS))


def stop(work: Work, target: TargetName = "devcontainer", config: ConfigName = None) -> Answer:
    """Stop the target, with the other services of a compose dev container, once the user has approved."""
    return _end(work, "stop", target, config, "elevated", "Stop this? What runs in it is ended.")


def remove(work: Work, target: TargetName = "devcontainer", config: ConfigName = None) -> Answer:
    """Delete the target, with the other services of a compose dev container. Docker volumes stay. A person must
    approve."""
    return _end(work, "remove", target, config, "manual", "Delete this? What it holds outside its mounts is lost.")


def _split(target: str) -> tuple[str, str]:
    if target == "local":
        raise InputError("`local` is this machine; name devcontainer, docker:NAME, devpod:ID or codespace:NAME")
    kind, _, name = target.partition(":")
    return kind, name


def _enter_where_configs_are(work: Work, target: str) -> None:
    enter(work, "local" if target == "devcontainer" else target, None)


def _containers(work: Work, kind: str, name: str, config: str | None) -> list[backends.Container] | Answer:
    workspace = work.host.workspace
    if kind == "docker":
        return backends.inspect(name)
    return ambiguity(workspace, config) or backends.dev_containers(workspace, configs.choose_config(workspace, config))


def _start(work: Work, verb: Verb, kind: str, name: str, config: str | None, flags: list[str]) -> Started:
    workspace, argv, chosen = work.host.workspace, [*backends.command_line(verb, kind, name), *flags], None
    if kind in backends.CONFIG_FLAGS:
        if ambiguous := ambiguity(workspace, config):
            return Started(**dict(ambiguous))
        chosen = configs.choose_config(workspace, config)
        argv += [backends.CONFIG_FLAGS[kind], chosen]
    if refusal := _clear_start(work, argv, chosen, replaces=bool(flags) or (kind, verb) == ("codespace", "build")):
        return Started(**dict(refusal))
    done = _run(work, argv)
    if not done.exit_code:
        return Started()
    reason = "it timed out" if done.timed_out else f"exit code {done.exit_code}"
    log = work.host.mask.text(done.log)
    try:
        return Started(state="failed", reason=reason, diagnosis=work.examine(log, shlex.join(argv)))
    except AgentError as error:
        return Started(state="failed", reason=f"{reason}, and no diagnosis: {error}\n{last_lines(log, 2000)}")


def _end(work: Work, verb: Verb, target: str, config: str | None, risk: Risk, title: str) -> Answer:
    kind, *names = _split(target)
    if kind == "devcontainer":
        if isinstance(found := _containers(work, kind, "", config), Answer):
            return found
        if not found:
            return Answer(reason="there is no container")
        kind, names = "docker", [container.name for container in found]
    argv = backends.command_line(verb, kind, *names)
    if refusal := _clear(work, argv, title, risk, []):
        return refusal
    done = _run(work, argv)
    return Answer(state="failed", reason=_complaint(work, done)) if done.exit_code else Answer()


def _clear_start(work: Work, argv: list[str], config: str | None, *, replaces: bool) -> Answer | None:
    def reach() -> list[str]:
        return backends.reach_of(work.host.workspace, config) if config else []

    shown = reach()
    concerns = [*shown, *["What the container holds outside its mounts is lost."] * replaces]
    title = f"Run this, with the commands that {Path(config).name if config else 'its definition'} holds?"
    refusal = _clear(work, argv, title, "manual" if concerns else "elevated", concerns)
    if not refusal and reach() != shown:
        raise AgentError(f"{config} changed while the approval was awaited; call the tool again")
    return refusal


def _clear(work: Work, argv: list[str], title: str, risk: Risk, details: list[str]) -> Answer | None:
    """These commands are ours and not in the policy's table, but security.json may still forbid them."""
    try:
        security = policy_for(work.host.workspace)
        if security.problem:
            raise Refused(security.problem)
        security.narrow(tuple(argv))
    except Refused as refused:
        work.host.emit(events.Blocked(command=shlex.join(argv), reason=str(refused)))
        return Answer(state="blocked", reason=str(refused))
    approval = work.approve(title, shlex.join(argv), risk, details)
    return None if approval.approved else Answer(state="declined", reason=approval.reason)


def _run(work: Work, argv: list[str]) -> Completed:
    host, text = work.host, shlex.join(argv)
    host.emit(events.ActionStarted(action=Execute(cmd=text), text=text, argv=argv))
    with host.output("action") as sink:
        done = host.target.run(argv, timeout=BUILD_SECONDS, cancel=host.cancel, sink=sink)
    result = events.ActionResult(
        action=Execute(cmd=text), state="failed" if done.exit_code else "done", exit_code=done.exit_code
    )
    host.emit(events.ActionFinished(text=text, result=result))
    return done


def _ask(work: Work, verb: Verb, kind: str, name: str) -> Completed:
    return _query(work, backends.command_line(verb, kind, name))


def _query(work: Work, argv: list[str]) -> Completed:
    done = work.host.target.run(argv, timeout=QUERY_SECONDS, cancel=work.job.cancel)
    if done.exit_code:
        raise AgentError(f"`{shlex.join(argv)}` failed: {_complaint(work, done)}")
    return done


def _complaint(work: Work, done: Completed) -> str:
    return last_lines(work.host.mask.text(done.log).strip(), 500) or f"exit code {done.exit_code}"
