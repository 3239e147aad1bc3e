"""Where files are read and commands run: this machine, or a container."""

import os

from agent.targets.local import LocalTarget
from agent.targets.target import Target


def open_target(name: str, workspace: str | os.PathLike[str], config: str | None = None) -> Target:
    """`local`, `devcontainer`, `docker:NAME`, `devpod:ID` or `codespace:NAME`."""
    if name == "local":
        return LocalTarget(workspace)
    from agent.targets.remote import open_remote

    return open_remote(name, os.path.realpath(workspace), config)
