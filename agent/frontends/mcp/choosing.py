"""What the tools that take a target share: its name, its configuration, and the shape of an answer."""

from typing import Annotated, Literal

from pydantic import Field

from agent.core.events import Message
from agent.frontends.common.session import Session
from agent.targets import open_target
from agent.workspace.devcontainer import choose_config, list_configs
from agent.workspace.reader import Workspace

TargetName = Annotated[
    str,
    Field(
        description="local, devcontainer, docker:NAME, devpod:ID or codespace:NAME.",
        pattern=r"^(local|devcontainer|(docker|devpod|codespace):[A-Za-z0-9][A-Za-z0-9_.-]{0,254})$",
    ),
]
ConfigName = Annotated[
    str | None, Field(description="Which devcontainer.json, if there are several.", pattern=r"^[^\x00-\x1f]{1,1024}$")
]


class ToolResult(Message):
    state: Literal["done", "failed", "blocked", "declined", "Ambiguous"] = "done"
    reason: str = ""
    candidates: list[str] | None = Field(default=None, description="If Ambiguous, the values that `config` may take.")


def ambiguity(workspace: Workspace, config: str | None) -> ToolResult | None:
    if config is not None or len(candidates := list_configs(workspace)) < 2:
        return None
    return ToolResult(
        state="Ambiguous", reason="there are several configurations: give one as `config`", candidates=candidates
    )


def enter(session: Session, target: str, config: str | None) -> ToolResult | None:
    """Make this the host's target, or else give the candidates."""
    workspace = session.host.workspace
    if target == "devcontainer":
        if ambiguous := ambiguity(workspace, config):
            return ambiguous
        config = choose_config(workspace, config)
    session.host.target = open_target(target, workspace, config)
    return None
