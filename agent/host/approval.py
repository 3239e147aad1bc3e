"""Who may say yes to a plan."""

import os
from typing import Protocol

from agent.actions import RISKS, Risk
from agent.host.events import Approval, ApprovalRequest

_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")
_CI_VARIABLES = ("CI", "GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION")
_DISPOSABLE_VARIABLES = ("CI", "GITHUB_ACTIONS", "CODESPACES", "REMOTE_CONTAINERS", "DEVPOD", "KUBERNETES_SERVICE_HOST")


class Approver(Protocol):
    """Asks a person about a plan that is above the automatic limit. It may block, and should heed the run's Cancel."""

    def __call__(self, request: ApprovalRequest, /) -> Approval: ...


def nobody(request: ApprovalRequest) -> Approval:
    """With nobody to ask, the answer is no."""
    way = {"low": "--yes", "elevated": "--yes --max-risk elevated", "manual": "a person at a terminal"}[request.risk]
    return Approval(approved=False, by="nobody", reason=f"a plan of {request.risk} risk needs approval: {way}")


def _is_set(names: tuple[str, ...]) -> bool:
    return any(os.environ.get(name, "").lower() not in ("", "0", "false") for name in names)


def in_ci() -> bool:
    return _is_set(_CI_VARIABLES)


def in_container_or_ci() -> bool:
    return _is_set(_DISPOSABLE_VARIABLES) or any(os.path.exists(path) for path in _CONTAINER_FILES)


def automatic_limit(yes: bool, max_risk: Risk | None, *, local: bool) -> Risk | None:
    """The highest risk that runs unasked. Every remote target is a container."""
    if not yes:
        return None
    if max_risk:
        return "low" if max_risk == "low" else "elevated"
    return "elevated" if not local or in_container_or_ci() else "low"


def exceeds(risk: Risk, limit: Risk | None) -> bool:
    return limit is None or RISKS.index(risk) > RISKS.index(limit)
