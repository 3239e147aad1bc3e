"""Diagnose a failed dev container or CI step from its log."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from agent.core.errors import AgentError
from agent.core.version import __version__

if TYPE_CHECKING:
    from agent.api import diagnose
    from agent.core.types import Diagnosis, Facts

__all__ = ["AgentError", "Diagnosis", "Facts", "__version__", "diagnose"]

# Imported on first use, so that `--help` and a passing step pay for none of it.
_HOMES = {"diagnose": "agent.api", "Diagnosis": "agent.core.types", "Facts": "agent.core.types"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'agent' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
