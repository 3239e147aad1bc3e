"""Which workspace files the user has trusted, each by its place and the hash of its content."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agent.core.errors import InputError
from agent.core.folders import state_folder
from agent.policy.security import SECURITY_FILE, SecurityPolicy, load_policy, read_small_file

FIXES_FILE = ".devcontainer/fixes.json"
TRUSTABLE_FILES = (SECURITY_FILE, ".devcontainer/workflow.json", FIXES_FILE, ".ai/prompt.md")
MAX_FILE_BYTES = 1024 * 1024
FORMAT_VERSION = 1


def policy_for(workspace: str | Path) -> SecurityPolicy:
    """The workspace's security.json as it is now. Ask again before each action, since it may have changed."""
    return load_policy(Path(workspace), is_trusted)


def is_trusted(path: str | Path, content: bytes | None = None) -> bool:
    """Whether the user trusted this file as it is. Pass the `content` that you read, in case it has changed since."""
    try:
        recorded = _read_list().get(_place(path))
        return recorded is not None and recorded == _digest(read_trustable(path) if content is None else content)
    except (InputError, OSError):
        return False


def trust(path: str | Path, content: bytes | None = None) -> str:
    """Record the file's content as trusted, and give its hash."""
    digest = _digest(read_trustable(path) if content is None else content)
    with _editing_list() as files:
        files[_place(path)] = digest
    return digest


def revoke(path: str | Path) -> bool:
    """Forget the file, and say whether it was on the list."""
    with _editing_list() as files:
        return files.pop(_place(path), None) is not None


def read_trustable(path: str | Path) -> bytes:
    return read_small_file(Path(path), MAX_FILE_BYTES)


def _digest(content: bytes) -> str:
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


def _place(path: str | Path) -> str:
    # Links are followed down to the workspace only, so that one cannot borrow another's trust by linking to its files.
    file = Path(os.path.abspath(path))
    depth = 2 if "/".join(file.parts[-2:]) in TRUSTABLE_FILES else 1
    return os.path.join(os.path.realpath(Path(*file.parts[:-depth])), *file.parts[-depth:])


def _list_path() -> Path:
    return state_folder() / "trust.json"


def _read_list() -> dict[str, str]:
    try:
        stored = json.loads(_list_path().read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        stored = None
    if not isinstance(stored, dict) or stored.get("version") != FORMAT_VERSION or type(stored.get("files")) is not dict:
        raise InputError(f"{_list_path()} is damaged or from a newer release; remove it to start a new trust list")
    return dict(stored["files"])


@contextmanager
def _editing_list() -> Iterator[dict[str, str]]:
    from filelock import FileLock

    path = _list_path()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=30):
        files = _read_list()
        yield files
        draft = path.with_suffix(".new")
        with open(draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            json.dump({"version": FORMAT_VERSION, "files": files}, file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
