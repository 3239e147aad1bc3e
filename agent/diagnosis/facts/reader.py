"""Reading the files of an untrusted workspace, within limits."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from agent.diagnosis.redact import redact
from agent.errors import InputError
from agent.text import printable

KIB = 1024
FILE_LIMIT = 1024 * KIB
TOTAL_LIMIT = 16 * FILE_LIMIT
MAX_PROBLEMS = 50


class Reader:
    """Reads regular files that lie inside one workspace, and keeps a list of those that it could not use."""

    def __init__(self, workspace: Path) -> None:
        self.root = Path(os.path.realpath(workspace))
        if not os.path.isdir(self.root):
            raise InputError(printable(f"the workspace {workspace} is not a folder"))
        self.problems: list[str] = []
        self._bytes_left = TOTAL_LIMIT

    def holds(self, path: Path) -> bool:
        """Whether the path lies in the workspace once its links are followed."""
        return "\0" not in str(path) and Path(os.path.realpath(path)).is_relative_to(self.root)

    def is_file(self, path: Path) -> bool:
        return self.holds(path) and os.path.isfile(path)

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def text(self, path: Path, limit: int = FILE_LIMIT, errors: str = "strict") -> str:
        """Call it inside `parsing` or `noting`, which put the file's name to its errors."""
        if not self.holds(path):
            raise ValueError("it lies outside the workspace")
        real = Path(os.path.realpath(path))
        status = real.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ValueError("it is not a regular file")
        if status.st_size > limit:
            raise ValueError(f"it is larger than {limit // KIB} KiB")
        self._bytes_left -= status.st_size
        if self._bytes_left < 0:
            raise ValueError(f"the workspace's manifests come to more than {TOTAL_LIMIT // FILE_LIMIT} MiB")
        return real.read_text("utf-8-sig", errors)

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
