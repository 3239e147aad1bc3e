"""One entry of the command table."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from agent.policy.handler import Handler

if TYPE_CHECKING:
    from agent.core.actions import Risk


@dataclass(frozen=True)
class Rule:
    """Commands with one purpose and one risk."""

    name: str
    risk: Risk
    purpose: str
    offered: tuple[str, ...] = ()  # what the model may write, exactly so
    dictated: tuple[str, ...] = ()  # what it may write only when a person asks for it
    variants: tuple[str, ...] = ()  # what else the validator accepts, under the names that `spellings` gives programs
    flags: tuple[str, ...] = ()  # what `*` stands for in the variants
    accepted: tuple[str, ...] = ()  # examples that this rule allows, beside its offered forms
    refused: tuple[str, ...] = ()  # near misses that the whole table refuses
    cwd: bool = False  # the model may give it a sub-folder to run in
    root: bool = False  # it needs root, so `sudo` may stand in front
    sudo: bool = False  # `sudo` may stand in front, and raises the risk to `elevated`
    installs: bool = False  # the risk rises unless the project declares the packages that it names
    database: bool = False  # it connects to a database
    secrets: tuple[str, ...] = ()  # patterns for the secret variables that it may see
    manifest: str | None = None  # it runs in the folder that holds this file, of the project that failed
    either_side: bool = False  # it is right on this machine even if the step failed inside a container
    read_only: bool = False  # it changes nothing that `undo` would be asked about
    handler: Handler = field(default_factory=Handler)  # its own checks, arguments and undo data

    @property
    def patterns(self) -> tuple[str, ...]:
        return (*self.offered, *self.dictated, *self.variants)


in_project = partial(Rule, cwd=True)
