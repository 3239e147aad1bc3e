"""The variables that an action sees."""

import os
import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from agent.core.redact import is_secret_name, redact
from agent.policy.paths import is_system, within
from agent.targets.target import Target

_CREDENTIAL_HELPERS = ("SSH_AUTH_SOCK", "GIT_ASKPASS", "SSH_ASKPASS", "SUDO_ASKPASS")
_CODE_LOADERS = ("LD_PRELOAD", "LD_AUDIT", "DYLD_INSERT_LIBRARIES", "BASH_ENV", "ENV", "PYTHONSTARTUP")
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")  # without them nothing downloads, password or not
_UNATTENDED = {"DEBIAN_FRONTEND": "noninteractive", "GIT_TERMINAL_PROMPT": "0", "PIP_NO_INPUT": "1"}


def expand(text: str, target: Target) -> str:
    """Fill in $USER, $HOME and $PATH, and nothing else."""

    def value(found: re.Match[str]) -> str:
        if found[1] == "PATH":
            return target.environment.get("PATH", os.defpath)
        return target.account.name if found[1] == "USER" else target.account.home

    return re.sub(r"\$(USER|HOME|PATH)\b", value, text)


def action_environment(inherited: Mapping[str, str], needed_secrets: Sequence[str], target: Target) -> dict[str, str]:
    """`inherited` without its secrets, except those that match the rule's patterns."""

    def is_kept(name: str, value: str) -> bool:
        if name.lower() in _PROXIES or any(fnmatchcase(name, pattern) for pattern in needed_secrets):
            return True
        is_secret = name in _CREDENTIAL_HELPERS or is_secret_name(name) or (name != "PATH" and redact(value) != value)
        return not is_secret and name not in _CODE_LOADERS

    kept = {name: value for name, value in inherited.items() if is_kept(name, value)}
    return kept | _UNATTENDED | {"PATH": _safe_path(inherited.get("PATH", os.defpath), target)}


def _safe_path(path: str, target: Target) -> str:
    """The workspace may not supply `npm` or `sudo`. Only a virtual environment in it stays on the path."""
    is_project = not is_system(target.root) and target.root != target.account.home

    def is_safe(folder: str) -> bool:
        if not os.path.isabs(folder):
            return False
        real = os.path.realpath(folder) if target.is_local else os.path.normpath(folder)
        return not (is_project and within(real, target.root)) or bool(target.kind(f"{real}/../pyvenv.cfg"))

    return os.pathsep.join(filter(is_safe, path.split(os.pathsep))) or os.defpath
