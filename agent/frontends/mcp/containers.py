"""The tools for a container's life, on any target."""

import json
import os
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from agent.core import events
from agent.core.actions import Execute, Risk
from agent.core.errors import AgentError, InputError
from agent.core.events import Message
from agent.core.text import last_lines
from agent.core.types import DevContainer, Diagnosis
from agent.frontends.common.session import Session
from agent.frontends.mcp import backends
from agent.frontends.mcp.backends import Verb
from agent.frontends.mcp.choosing import ConfigName, TargetName, ToolResult, ambiguity, enter
from agent.host.up.driver import bring_up
from agent.host.up.stages import Stage
from agent.targets.process import Completed
from agent.targets.remote import require_program
from agent.workspace import devcontainer as configs
from agent.workspace.devcontainer import read_devcontainer

BUILD_SECONDS = 3600.0
QUERY_SECONDS = 180.0
LOG_CHARACTERS = 30_000
_CONFIG_CHARACTERS = 128 << 10


class Configs(Message):
    configs: list[str]


class Config(ToolResult):
    path: str | None = None
    content: str | None = None
    summary: DevContainer | None = None


class Started(ToolResult):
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


class Status(ToolResult):
    running: bool = False
    containers: list[ContainerState] = Field(default=[])


class Log(ToolResult):
    log: str | None = None


def list_configs(session: Session, target: TargetName = "local") -> Configs:
    """List the devcontainer.json files of the workspace."""
    _enter_where_configs_are(session, target)
    return Configs(configs=configs.list_configs(session.host.target))


def read_config(session: Session, target: TargetName = "local", config: ConfigName = None) -> Config:
    """Read a devcontainer.json as it is written, with a summary. No engine is needed."""
    _enter_where_configs_are(session, target)
    files = session.host.target.snapshot()
    if ambiguous := ambiguity(files, config):
        return Config(**dict(ambiguous))
    name = configs.choose_config(files, config)
    content = files.read(files.resolve(os.path.join(files.root, name)), _CONFIG_CHARACTERS).replace("\r\n", "\n")
    try:
        return Config(path=name, content=content, summary=read_devcontainer(name, files))
    except InputError as error:
        return Config(state="failed", reason=str(error), path=name, content=content)


def up(
    session: Session,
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
        return _start(session, "up", kind, name, config, ["--recreate"] * rebuild)
    if ambiguous := ambiguity(session.host.workspace, config):
        return Started(**dict(ambiguous))
    require_program("devcontainer")
    config = configs.choose_config(session.host.workspace, config)
    argv = ["devcontainer", "up", "--config", config, *["--remove-existing-container"] * rebuild]
    if refusal := session.executor.approve_unlisted(argv, *_question(session, config, replaces=rebuild)):
        return Started(**_ending(refusal))
    report = bring_up(session.host, session.diagnoser, config=config, rebuild=rebuild)
    ran = [result.action.cmd for result in report.results if result.ok and isinstance(result.action, Execute)]
    return Started(
        state="failed" if report.exit_code else "done",
        reason=report.reason,
        diagnosis=report.diagnoses[-1] if report.diagnoses else None,
        stage=report.stage,
        fixes=[*ran, *(f"patch {name}" for name in report.patched)],
        container_id=report.container_id,
    )


def build(session: Session, target: TargetName = "devcontainer", config: ConfigName = None) -> Started:
    """Build the target's image; for docker:NAME, the workspace's Dockerfile as the image NAME. A codespace is
    rebuilt. A failure gives a diagnosis with the telling lines, not the whole output."""
    return _start(session, "build", *_split(target), config, [])


def status(session: Session, target: TargetName = "devcontainer", config: ConfigName = None) -> Status:
    """Say whether the target runs. A compose dev container lists its other services too."""
    kind, name = _split(target)
    if kind in ("devcontainer", "docker"):
        if isinstance(found := _containers(session, kind, name, config), ToolResult):
            return Status(**dict(found))
        states = [ContainerState.model_validate(container._asdict()) for container in found]
    else:
        try:
            states = [ContainerState(name=name, state=json.loads(_ask(session, "status", kind, name).stdout)["state"])]
        except (ValueError, LookupError, TypeError):
            raise AgentError(f"the answer about {target} names no state") from None
    running = bool(states) and states[0].state.lower() in ("running", "available")
    return Status(running=running, containers=states, reason="" if states else "there is no container yet")


def logs(
    session: Session,
    target: TargetName = "devcontainer",
    config: ConfigName = None,
    service: Annotated[str | None, Field(description="Another service of a compose dev container.")] = None,
    lines: Annotated[int, Field(ge=1, le=2000)] = 100,
) -> Log:
    """The last lines of the target's log."""
    kind, name = _split(target)
    if kind in ("devcontainer", "docker"):
        if isinstance(found := _containers(session, kind, name, config), ToolResult):
            return Log(**dict(found))
        if not (chosen := next((each for each in found if service in (None, each.service)), None)):
            raise InputError(f"{target} has no container" + (f" for the service {service}" if service else ""))
        # More than is shown, so that a secret of several lines is seen from its start.
        done = _query(session, ["docker", "logs", "--tail", str(lines + 200), chosen.name])
    else:
        done = _ask(session, "logs", kind, name)
    shown = session.host.mask.text(done.log).splitlines()[-lines:]
    return Log(log=last_lines("\n".join(shown), LOG_CHARACTERS))


def stop(session: Session, target: TargetName = "devcontainer", config: ConfigName = None) -> ToolResult:
    """Stop the target, with the other services of a compose dev container, once the user has approved."""
    return _end(session, "stop", target, config, "elevated", "Stop this? What runs in it is ended.")


def remove(session: Session, target: TargetName = "devcontainer", config: ConfigName = None) -> ToolResult:
    """Delete the target, with the other services of a compose dev container. Docker volumes stay. A person must
    approve."""
    return _end(session, "remove", target, config, "manual", "Delete this? What it holds outside its mounts is lost.")


def _split(target: str) -> tuple[str, str]:
    if target == "local":
        raise InputError("`local` is this machine; name devcontainer, docker:NAME, devpod:ID or codespace:NAME")
    kind, _, name = target.partition(":")
    return kind, name


def _enter_where_configs_are(session: Session, target: str) -> None:
    enter(session, "local" if target == "devcontainer" else target, None)


def _containers(session: Session, kind: str, name: str, config: str | None) -> list[backends.Container] | ToolResult:
    workspace = session.host.workspace
    if kind == "docker":
        return backends.inspect(name)
    return ambiguity(workspace, config) or backends.dev_containers(workspace, configs.choose_config(workspace, config))


def _start(session: Session, verb: Verb, kind: str, name: str, config: str | None, flags: list[str]) -> Started:
    workspace, argv, chosen = session.host.workspace, [*backends.command_line(verb, kind, name), *flags], None
    if kind in backends.CONFIG_FLAGS:
        if ambiguous := ambiguity(workspace, config):
            return Started(**dict(ambiguous))
        chosen = configs.choose_config(workspace, config)
        argv += [backends.CONFIG_FLAGS[kind], chosen]
    question = _question(session, chosen, replaces=bool(flags) or (kind, verb) == ("codespace", "build"))
    result = session.executor.approve_unlisted(argv, *question) or session.executor.run_unlisted(argv, BUILD_SECONDS)
    if result.state != "failed":
        return Started(**_ending(result))
    try:
        return Started(**_ending(result), diagnosis=session.examine(result.log, shlex.join(argv)))
    except AgentError as error:
        return Started(
            state="failed", reason=f"{result.reason}, and no diagnosis: {error}\n{last_lines(result.log, 2000)}"
        )


def _end(session: Session, verb: Verb, target: str, config: str | None, risk: Risk, title: str) -> ToolResult:
    kind, *names = _split(target)
    if kind == "devcontainer":
        if isinstance(found := _containers(session, kind, "", config), ToolResult):
            return found
        if not found:
            return ToolResult(reason="there is no container")
        kind, names = "docker", [container.name for container in found]
    argv = backends.command_line(verb, kind, *names)
    executor = session.executor
    result = executor.approve_unlisted(argv, risk, title) or executor.run_unlisted(argv, BUILD_SECONDS)
    return ToolResult(
        **_ending(result) | ({"reason": last_lines(result.log, 500)} if result.exit_code and result.log else {})
    )


def _question(session: Session, config: str | None, *, replaces: bool) -> tuple[Risk, str, Callable[[], list[str]]]:
    """The risk of starting from a configuration, the question to ask, and how to find what must be said with it."""

    def concerns() -> list[str]:
        reach = backends.reach_of(session.host.workspace, config) if config else []
        return [*reach, *["What the container holds outside its mounts is lost."] * replaces]

    return (
        "elevated",
        f"Run this, with the commands that {Path(config).name if config else 'its definition'} holds?",
        concerns,
    )


def _ending(result: events.ActionResult) -> dict[str, Any]:
    return {"state": result.state, "reason": result.reason}


def _ask(session: Session, verb: Verb, kind: str, name: str) -> Completed:
    return _query(session, backends.command_line(verb, kind, name))


def _query(session: Session, argv: list[str]) -> Completed:
    done = session.host.target.run(argv, timeout=QUERY_SECONDS, cancel=session.host.cancel)
    if done.exit_code:
        raise AgentError(f"`{shlex.join(argv)}` failed: {_complaint(session, done)}")
    return done


def _complaint(session: Session, done: Completed) -> str:
    return last_lines(session.host.mask.text(done.log).strip(), 500) or f"exit code {done.exit_code}"
