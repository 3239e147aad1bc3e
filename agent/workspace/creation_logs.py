"""Finding the log that an editor or Codespaces wrote while it created a dev container."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from agent.core.errors import InputError

CODESPACES_LOG = Path("/workspaces/.codespaces/.persistedshare/creation.log")
WINDOWS_PROFILES = Path("/mnt/c/Users")
EDITORS = ("Code", "Code - Insiders")
# One folder for each start of the editor, and in it one for each window. Older versions number the extension hosts.
_LOG_PATTERNS = tuple(
    f"*/{window}/ms-vscode-remote.remote-containers/remoteContainers-*.log"
    for window in ("window*/exthost", "exthost*")
)


def newest_creation_log() -> Path:
    """The creation log that was written to last. Raises InputError if there is none."""
    folders = _editor_log_folders()
    logs = [CODESPACES_LOG, *(log for folder in folders for pattern in _LOG_PATTERNS for log in folder.glob(pattern))]
    written: dict[Path, float] = {}
    for log in logs:
        with suppress(OSError):
            if log.is_file() and (status := log.stat()).st_size:
                written[log] = status.st_mtime
    if not written:
        places = ", ".join(map(str, [*folders, CODESPACES_LOG]))
        raise InputError(f"there is no Dev Containers or Codespaces creation log; looked in {places}")
    return max(written, key=written.__getitem__)


def _editor_log_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "darwin":
        settings = [home / "Library/Application Support"]
    else:
        settings = [Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")]
    if os.environ.get("WSL_DISTRO_NAME"):  # The editor itself runs on Windows, and logs there.
        with suppress(OSError):
            profiles = sorted(profile / "AppData/Roaming" for profile in WINDOWS_PROFILES.iterdir())
            settings += [profile for profile in profiles if os.access(profile, os.R_OK)]
    return [folder / editor / "logs" for folder in settings for editor in EDITORS]
