"""The record of everything proposed, decided and done: one JSON object a line."""

import fcntl
import hashlib
import json
import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from agent.core.events import new_id
from agent.core.folders import state_folder
from agent.core.types import Cause, Evidence
from agent.journal.retention import SAVED_BYTES, is_due, saved_bytes, trim
from agent.targets.terminal import write_all

RECALLED_FIXES = 200  # Of one workspace.


class Entry(BaseModel):
    """`kind` is an event's name, `change`, `undone` or `proven_fix`. Entries of one `run` belong together."""

    version: Literal[1] = 1
    time: datetime
    run: str
    caller: str
    workspace: str
    target: str
    kind: str
    data: dict[str, Any]


class ProvenFix(BaseModel):
    """The data of a `proven_fix` entry: an attempt that helped, for `history --fixes` and for training."""

    command: str | None = None
    exit_code: int | None = None
    evidence: list[Evidence] = []
    log: str
    facts: dict[str, Any] | None = None
    cause: Cause
    actions: list[object] = []
    model: str | None = None
    patch: str | None = None
    advice: str = ""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Journal:
    """Writes one run's entries. What it is given must be masked already."""

    def __init__(self, workspace: str, caller: str, run: str | None = None) -> None:
        self.workspace, self.caller, self.run, self.target = workspace, caller, run or new_id(), "local"

    def record(self, kind: str, data: dict[str, Any]) -> None:
        origin = {"run": self.run, "caller": self.caller, "workspace": self.workspace, "target": self.target}
        line = Entry(time=datetime.now(UTC), kind=kind, data=data, **origin).model_dump_json().encode() + b"\n"
        descriptor = _locked_journal()
        try:
            size = os.fstat(descriptor).st_size
            torn = size and os.pread(descriptor, 1, size - 1) != b"\n"  # a writer was killed in mid-line
            write_all(descriptor, b"\n" + line if torn else line)
            if kind == "change":
                os.fsync(descriptor)
            saved = _saved_file("")
            if is_due(size, saved) or (kind == "change" and saved_bytes(saved) > SAVED_BYTES):
                _trim()
        finally:
            os.close(descriptor)


def _locked_journal() -> int:
    while True:
        descriptor = _open_private(journal_file(), os.O_RDWR | os.O_APPEND)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        if os.fstat(descriptor).st_nlink:  # Else a trim replaced it while we waited.
            return descriptor
        os.close(descriptor)


def _trim() -> None:
    scratch = journal_file().with_suffix(".trimmed")
    with journal_file().open("rb") as old, open(_open_private(scratch, os.O_WRONLY | os.O_TRUNC), "wb") as new:
        trim(old, new, _saved_file(""))
        new.flush()
        os.fsync(new.fileno())
    scratch.replace(journal_file())


def journal_file() -> Path:
    return state_folder() / "journal.jsonl"


class Torn(NamedTuple):
    """A line that is no entry, as a writer that was killed leaves one."""

    number: int
    start: str


def read_lines() -> Iterator[Entry | Torn]:
    """Oldest first. An entry of another version is passed over."""
    if not journal_file().exists():
        return
    with journal_file().open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                yield Entry.model_validate_json(line)
            except ValidationError as error:
                if line.strip() and error.errors()[0]["type"] == "json_invalid":
                    yield Torn(number, line[:4096].decode(errors="replace").strip())


def read_entries(workspace: str | None = None) -> Iterator[Entry]:
    return (entry for entry in read_lines() if isinstance(entry, Entry) and workspace in (None, entry.workspace))


def proven_fixes(workspace: str) -> list[ProvenFix]:
    """The newest first. A failure waits for this, so only the lines that may be one are parsed."""
    marks = (b'"kind":"proven_fix"', json.dumps(workspace, ensure_ascii=False).encode(errors="replace"))
    fixes = []
    with suppress(OSError), journal_file().open("rb") as lines:
        for line in deque((line for line in lines if all(mark in line for mark in marks)), maxlen=RECALLED_FIXES):
            with suppress(ValidationError):
                if (entry := Entry.model_validate_json(line)).workspace == workspace:
                    fixes.append(ProvenFix.model_validate(entry.data))
    return fixes[::-1]


def save(content: bytes) -> str:
    """Keep what `undo` will need beside the journal, since it must not be masked. Gives its name."""
    name = digest(content)
    scratch = _saved_file(f"{name}.{new_id()}")
    with open(_open_private(scratch, os.O_WRONLY), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    scratch.replace(_saved_file(name))
    return name


def load(name: str) -> bytes:
    """Raises OSError if the copy is gone or damaged."""
    if digest(content := _saved_file(name).read_bytes()) != name:
        raise OSError(f"its saved copy {_saved_file(name)} is damaged")
    return content


def _saved_file(name: str) -> Path:
    return state_folder() / "saved" / name


def _open_private(path: Path, flags: int) -> int:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return os.open(path, flags | os.O_CREAT, 0o600)


def recent_runs(workspace: str | None, limit: int, run: str | None = None) -> list[list[Entry]]:
    """The entries of the last runs, or of one. It reads twice, so that memory does not follow the journal's size."""
    wanted = [run] if run else deque(dict.fromkeys(entry.run for entry in read_entries(workspace)), maxlen=limit)
    runs: dict[str, list[Entry]] = {each: [] for each in wanted}
    for entry in read_entries(workspace):
        if entry.run in runs:
            runs[entry.run].append(entry)
    return list(filter(None, runs.values()))
