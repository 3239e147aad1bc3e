"""Reading the files of an untrusted workspace, within limits."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from agent.core.errors import AgentError, InputError
from agent.core.redact import redact
from agent.core.text import printable
from agent.targets.local import LocalTarget
from agent.targets.target import Kind, Target

KIB = 1024
FILE_LIMIT = 1024 * KIB
TOTAL_LIMIT = 16 * FILE_LIMIT
MAX_PROBLEMS = 50


Workspace = Target | Path | str  # A path is a folder of this machine.


class Entry(NamedTuple):
    path: Path
    kind: Kind


def snapshot_of(workspace: Workspace) -> Target:
    return workspace.snapshot() if isinstance(workspace, Target) else LocalTarget(workspace)


class Reader:
    """Reads regular files that lie inside one workspace, and keeps a list of those that it could not use."""

    def __init__(self, workspace: Workspace, folder: str | None = None) -> None:
        """With `folder`, a real path, only that counts as the workspace."""
        self.target = snapshot_of(workspace)
        self.root = Path(folder or self.target.root)
        if self.kind(self.root) != "folder":
            raise InputError(printable(f"the workspace {self.root} is not a folder"))
        self.problems: list[str] = []
        self._bytes_left = TOTAL_LIMIT

    def holds(self, path: Path) -> bool:
        """Whether the path lies in the workspace once its links are followed."""
        return self._real(path) is not None

    def _real(self, path: Path) -> str | None:
        with suppress(AgentError):  # A remote target cannot follow a link that leads nowhere.
            if "\0" not in str(path) and Path(real := self.target.resolve(str(path))).is_relative_to(self.root):
                return real
        return None

    def kind(self, path: Path) -> Kind | None:
        """Of what the path leads to."""
        with suppress(AgentError):
            return self.target.kind_behind_links(str(path))
        return None

    def exists(self, path: Path) -> bool:
        """A link counts, wherever it leads."""
        return self.target.kind(str(path)) is not None

    def is_file(self, path: Path) -> bool:
        return self.holds(path) and self.kind(path) == "file"

    def entries(self, folder: Path) -> list[Entry]:
        return [Entry(folder / name, kind) for name, kind in sorted(self.target.entries(str(folder)).items())]

    def preload(self, paths: Iterable[Path]) -> None:
        self.target.preload(files=[str(path) for path in paths if self.is_file(path)])

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def text(self, path: Path, limit: int = FILE_LIMIT, errors: str = "strict") -> str:
        """Call it inside `parsing` or `noting`, which put the file's name to its errors."""
        return io.TextIOWrapper(io.BytesIO(self.content(path, limit)), "utf-8-sig", errors).read()

    def content(self, path: Path, limit: int = FILE_LIMIT) -> bytes:
        if (real := self._real(path)) is None:
            raise ValueError("it lies outside the workspace")
        if (kind := self.target.kind(real)) != "file":
            raise ValueError("it is not a regular file" if kind else "No such file or directory")
        if (content := self.target.start_of(real, limit + 1)) is None:
            raise ValueError("this user may not read it")
        if len(content) > limit:
            raise ValueError(f"it is larger than {limit // KIB} KiB")
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise ValueError(f"the workspace's manifests come to more than {TOTAL_LIMIT // FILE_LIMIT} MiB")
        return content

    @contextmanager
    def parsing(self, path: Path) -> Iterator[None]:
        """Turn a failure to read or parse this file into an InputError that names it."""
        try:
            yield
        except UnicodeDecodeError:
            raise self._error(path, "it is not UTF-8 text; save it as UTF-8") from None
        except (RecursionError, MemoryError):  # CPython's parser reports its depth limit as a MemoryError.
            raise self._error(path, "it is nested too deeply") from None
        except OSError as error:
            raise self._error(path, error.strerror or "it cannot be read") from None
        except (ValueError, SyntaxError) as error:
            raise self._error(path, str(error)) from None

    @contextmanager
    def noting(self, path: Path) -> Iterator[None]:
        """Like `parsing`, but add the failure to `problems` and carry on."""
        try:
            with self.parsing(path):
                yield
        except InputError as error:
            self._add(error)

    def note(self, path: Path, reason: str) -> None:
        self._add(self._error(path, reason))

    def _add(self, error: InputError) -> None:
        if len(self.problems) < MAX_PROBLEMS and str(error) not in self.problems:
            self.problems.append(str(error))

    def _error(self, path: Path, reason: str) -> InputError:
        return InputError(printable(f"{self.name_of(path)[:200]}: {redact(reason)[:200]}"))


def as_mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    """Many formats take one value in place of a list of them."""
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def as_strings(value: object) -> list[str]:
    return [item for item in as_list(value) if isinstance(item, str)]


def as_text(value: object) -> str | None:
    return value if isinstance(value, str) and value else None
