"""Noticing which of the workspace's tracked files a fix changes, so that they can be shown and taken back."""

import difflib
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from agent.core.events import ChangedFile
from agent.targets.process import Completed, run_process
from agent.targets.target import PROBE_SECONDS
from agent.workspace.listing import is_manifest, list_files
from agent.workspace.reader import Reader

MAX_BYTES = 32 << 20  # Of a file that can be restored.
MAX_DIFF_LINES, _MAX_COMPARED_LINES = 400, 50_000


class Changed(NamedTuple):
    path: Path
    before: bytes | None  # None where it is not known.
    after: bytes | None  # None where the file is gone.


class Tracker:
    """Outside a git repository, the project's manifests and lock files count as tracked."""

    def __init__(self, workspace: str) -> None:
        self._root = Path(workspace)
        listed = self._git("ls-files", "-z")
        names = list_files(Reader(workspace)) if listed.exit_code else _names(listed)
        self._stamps = {name: self._stamp(name) for name in names}
        # git has the others' content.
        unsaved = names if listed.exit_code else [*_names(self._git("ls-files", "-zm")), *filter(is_manifest, names)]
        self._content = {name: self._read(name) for name in unsaved}

    def changes(self) -> Iterator[Changed]:
        for name, stamp in self._stamps.items():
            if stamp and self._stamp(name) != stamp:
                before = self._content[name] if name in self._content else self._from_git(name, stamp[0])
                if before != (after := self._read(name)):
                    yield Changed(self._root / name, before, after)

    def described(self, change: Changed) -> ChangedFile:
        name = change.path.relative_to(self._root).as_posix()
        before, after = ((content or b"").decode(errors="replace").splitlines() for content in change[1:])
        if change.before is None or len(before) > _MAX_COMPARED_LINES or b"\0" in change.before:
            return ChangedFile(path=name, diff="")
        lines = difflib.unified_diff(before, after, f"a/{name}", f"b/{name}", lineterm="")
        shown = [line[:1000] for line in islice(lines, MAX_DIFF_LINES)]
        return ChangedFile(path=name, diff="\n".join([*shown, *(["[...]"] if next(lines, None) else []), ""]))

    def _from_git(self, name: str, size: int) -> bytes | None:
        content = self._git("cat-file", "--filters", f":./{name}").stdout
        return content if len(content) == size else None

    def _git(self, *words: str) -> Completed:
        return run_process(["git", "-c", "core.fsmonitor=false", *words], cwd=str(self._root), timeout=PROBE_SECONDS)

    def _stamp(self, name: str) -> tuple[int, int] | None:
        with suppress(OSError):
            status = os.lstat(self._root / name)
            return status.st_size, status.st_mtime_ns
        return None

    def _read(self, name: str) -> bytes | None:
        path = self._root / name
        with suppress(OSError):
            if path.is_file() and not path.is_symlink() and path.stat().st_size <= MAX_BYTES:
                return path.read_bytes()
        return None


def _names(listing: Completed) -> list[str]:
    return [os.fsdecode(name) for name in listing.stdout.split(b"\0") if name]
