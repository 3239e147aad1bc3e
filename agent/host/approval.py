"""Whether operations may go ahead unasked. Every front end, and every kind of operation, is decided here."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agent.core.actions import RISKS, Connect, Risk
from agent.core.events import Approval, Operation
from agent.policy.verdict import highest

_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")
_CI_VARIABLES = ("CI", "GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION")
_DISPOSABLE_VARIABLES = ("CI", "GITHUB_ACTIONS", "CODESPACES", "REMOTE_CONTAINERS", "DEVPOD", "KUBERNETES_SERVICE_HOST")
_KNOWN_KINDS = ("command", "probe", "edit", "rebuild")


@dataclass(frozen=True)
class Permissions:
    """What a person allowed before the run began."""

    yes: bool = False
    max_risk: Risk | None = None
    dry_run: bool = False
    write: bool = False  # Edits of low risk need no approval.
    signed: Risk | None = None  # The risk at which the service has approved this very plan.
    is_paused: Callable[[], bool] = lambda: False


def decide(operations: Sequence[Operation], permissions: Permissions, *, local: bool) -> Approval | None:
    """The answer, or None if it takes a person. `local` says that the target is this machine."""
    kinds, risk = {operation.kind for operation in operations}, risk_of(operations)
    if unknown := sorted(kinds.difference(_KNOWN_KINDS)):
        return Approval(approved=False, by="policy", reason=f"there is no rule for approving {unknown[0]!r}")
    if refused := next((operation for operation in operations if not operation.allowed), None):
        return Approval(approved=False, by="policy", reason=refused.reason)
    if permissions.dry_run:
        return Approval(approved=False, by="--dry-run", reason="this is a dry run")
    if risk == "low" and kinds <= {"probe"}:
        return Approval(approved=True, by="policy", reason="it changes nothing")
    if risk == "low" and kinds == {"edit"} and permissions.write:
        return Approval(approved=True, by="--write")
    moves = any(isinstance(operation.action, Connect) for operation in operations)  # Perhaps back to this machine.
    if not exceeds(risk, _automatic_limit(permissions, local=local or moves)):
        return Approval(approved=True, by="--yes")
    if not exceeds(risk, permissions.signed) and not permissions.is_paused():
        return Approval(approved=True, by="x-host-signature")
    return None


def risk_of(operations: Sequence[Operation]) -> Risk:
    return highest(*(operation.risk or "manual" for operation in operations))


def exceeds(risk: Risk, limit: Risk | None) -> bool:
    return limit is None or RISKS.index(risk) > RISKS.index(limit)


def _automatic_limit(permissions: Permissions, *, local: bool) -> Risk | None:
    """The highest risk that `--yes` covers. Every remote target is a container."""
    if not permissions.yes:
        return None
    if permissions.max_risk:
        return "low" if permissions.max_risk == "low" else "elevated"
    return "elevated" if not local or in_container_or_ci() else "low"


def _is_set(names: tuple[str, ...]) -> bool:
    return any(os.environ.get(name, "").lower() not in ("", "0", "false") for name in names)


def in_ci() -> bool:
    return _is_set(_CI_VARIABLES)


def in_container_or_ci() -> bool:
    return _is_set(_DISPOSABLE_VARIABLES) or any(os.path.exists(path) for path in _CONTAINER_FILES)
