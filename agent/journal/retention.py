"""Keeping the journal and the saved copies within bounds, without losing what `undo` and `history --fixes` offer."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

GROWTH_BYTES = 16 << 20  # The journal is trimmed each time that it has grown by this much.
HISTORY_BYTES = 4 << 20
UNDOABLE_RUNS, SAVED_BYTES = 1000, 512 << 20
PROVEN_FIXES = 10_000
_SAVED_NAMES = ("before", "owners")
_IN_USE_SECONDS = 3600  # A copy is saved before the entry that names it is written.


def is_due(size: int, saved: Path) -> bool:
    """`saved` is the folder of copies, which also remembers how large the last trim left the journal."""
    try:
        left = int((saved / "trimmed-to").read_text())
    except (OSError, ValueError):
        left = 0
    return size > left + GROWTH_BYTES


def saved_bytes(saved: Path) -> int:
    return sum(_size(file) for file in saved.glob("*"))


def trim(journal: BinaryIO, trimmed: BinaryIO, saved: Path) -> None:
    """Copy the lines that are still wanted, and remove the saved copies that none of them names."""
    size = journal.seek(0, 2)
    fixes: list[int] = []
    changes: dict[str, list[int]] = defaultdict(list)
    copies: dict[str, set[str]] = defaultdict(set)
    for offset, _, entry in _entries(journal):
        kind, run, data = entry.get("kind"), str(entry.get("run")), entry.get("data", {})
        if kind == "proven_fix":
            fixes.append(offset)
        elif kind == "undone" and data.get("finished", True):
            changes.pop(run, None)
        elif kind in ("change", "undone"):
            changes[run] = [*changes.pop(run, []), offset]
            copies[run].update(str(data[name]) for name in _SAVED_NAMES if data.get(name))
    kept, wanted, room = set(fixes[-PROVEN_FIXES:]), {"trimmed-to"}, SAVED_BYTES
    for run in list(reversed(changes))[:UNDOABLE_RUNS]:
        if (room := room - sum(_size(saved / name) for name in copies[run] - wanted)) < 0:
            break
        kept.update(changes[run])
        wanted |= copies[run]
    for offset, line, entry in _entries(journal):
        is_recent = offset >= size - HISTORY_BYTES and (entry.get("kind") != "change" or entry["run"] not in changes)
        if offset in kept or is_recent or entry.get("version", 1) != 1:
            trimmed.write(line)
    saved.mkdir(mode=0o700, exist_ok=True)
    (saved / "trimmed-to").write_text(str(trimmed.tell()))
    for file in saved.iterdir():
        named = any(file.name in names for names in copies.values())
        with suppress(OSError):
            if file.name not in wanted and (named or time.time() - file.stat().st_mtime > _IN_USE_SECONDS):
                file.unlink()


def _entries(journal: BinaryIO) -> Iterator[tuple[int, bytes, dict[str, Any]]]:
    offset = journal.seek(0)
    for line in journal:
        entry = None
        with suppress(ValueError):
            entry = json.loads(line)
        yield offset, line, entry if isinstance(entry, dict) else {}
        offset += len(line)


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0
