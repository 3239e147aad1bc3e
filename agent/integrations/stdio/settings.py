"""What the person who started the server chose. No message from a client can change it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pathlib import Path

    from agent.actions import Risk
    from agent.types import Diagnosis, Facts


class Model(Protocol):
    def diagnose(
        self,
        log: str | Path,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | None = None,
        alternatives: int = 0,
    ) -> Diagnosis: ...


@dataclass(frozen=True)
class Settings:
    """`open_model` is called for each diagnosis, and gives the same model every time."""

    open_model: Callable[[], Model]
    yes: bool = False
    max_risk: Risk | None = None
