"""Where the agent keeps what it builds and what it records."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "devcontainer-agent"


def cache_folder() -> Path:
    """Models and the inference runtime: all of it can be built again."""
    return Path(os.environ.get("DEVCONTAINER_AGENT_HOME") or platformdirs.user_cache_dir(APP_NAME)).absolute()


def state_folder() -> Path:
    """The journal, the trust list and the token."""
    return Path(platformdirs.user_state_dir(APP_NAME))
