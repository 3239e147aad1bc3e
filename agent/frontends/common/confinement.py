"""Which files a caller may name."""

import os
from pathlib import Path

from agent.core.errors import InputError
from agent.policy import paths
from agent.policy.paths import within
from agent.targets.local import LocalTarget
from agent.targets.target import Target

# Protected against change because they are obeyed, but no secret: a caller may need them to understand a failure.
_READABLE = (
    ".ai/prompt.md",
    ".circleci",
    ".devcontainer/security.json",
    ".devcontainer/workflow.json",
    ".github/workflows",
    ".gitlab-ci.yml",
)


def confined(target: Target, path: str, *, writing: bool = False) -> str:
    """The real, absolute path. Raises InputError unless it is in the workspace and not protected, links followed."""
    if not path or not path.isprintable() or len(path) > paths.MAX_PATH_LENGTH:
        raise InputError("a path is one line of at most 1024 printable characters")
    spelled = os.path.normpath(os.path.join(target.root, path))
    real = target.resolve(spelled)
    if not within(real, target.root):
        raise InputError(f"{path} is outside the workspace")
    for each in (spelled, real):
        name = os.path.relpath(each, target.root)
        if paths.is_protected(each) and (writing or not any(within(name, folder) for folder in _READABLE)):
            raise InputError(f"{path} is a protected path")
    if paths.is_system(target.root):  # as with a container that has no working folder
        raise InputError(f"the workspace on {target.name} is {target.root}, which is not a project's folder")
    return real


def log_file(workspace: str, path: str) -> Path:
    real = Path(confined(LocalTarget(workspace), path))
    if not real.is_file():
        raise InputError(f"there is no file {path}")
    return real
