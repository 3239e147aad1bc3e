"""What an action is about to change, and how to take it back. A change is recorded before it is made."""

import json
import os
import re
import stat
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, TypeAdapter

from agent.errors import AgentError
from agent.guard import if_we_die
from agent.host.journal import Journal, Torn, digest, journal_file, load, new_id, read_lines, save
from agent.host.process import run_process

_PATHS_A_COMMAND = 200
_FIELD = re.compile(r'"(run|workspace|kind)":"((?:[^"\\]|\\.)*)"')


class CannotUndo(Exception):
    pass


class FileChange(BaseModel):
    """Both values are digests of the file's content. A created file has no `before`, and a removed one no `after`."""

    change: Literal["file"] = "file"
    path: str
    before: str | None
    after: str | None

    def undo(self) -> str:
        path = _unmoved(self.path)
        now = digest(path.read_bytes()) if path.is_file() else None
        if now == self.before:
            return f"{path} is as it was"
        if now != self.after:
            raise CannotUndo(f"{path} has been changed since")
        if self.before is None:
            path.unlink()
            return f"removed {path}"
        try:
            replace_content(path, load(self.before))
        except OSError as error:
            raise CannotUndo(f"{path}: {error}") from None
        return f"restored {path}"


class FolderCreated(BaseModel):
    change: Literal["folder"] = "folder"
    path: str

    def undo(self) -> str:
        if (path := _unmoved(self.path)).exists():
            if any(path.iterdir()):
                raise CannotUndo(f"{path} is no longer empty")
            path.rmdir()
        return f"removed {path}"


class ModeChange(BaseModel):
    """`bits` are those that the action may have altered."""

    change: Literal["mode"] = "mode"
    path: str
    before: int
    bits: int

    def undo(self) -> str:
        path = _unmoved(self.path)
        mode = stat.S_IMODE(path.stat().st_mode) & ~self.bits | self.before & self.bits
        path.chmod(mode)
        return f"set the mode of {path} back to {mode:o}"


class OwnerChange(BaseModel):
    """`owners` names a saved map from each former owner to their paths."""

    change: Literal["owner"] = "owner"
    path: str
    owners: str
    new_owner: int

    @classmethod
    def before_chown(cls, path: str, new_owner: int) -> Self:
        owners = defaultdict(list)
        for each in _tree(path):
            with suppress(OSError):
                if (owner := os.lstat(each).st_uid) != new_owner:
                    owners[owner].append(each)
        return cls(path=path, owners=save(json.dumps(owners).encode()), new_owner=new_owner)

    def undo(self) -> str:
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n", "--"]
        for owner, recorded in json.loads(load(self.owners)).items():
            paths = [path for path in reversed(recorded) if self._still_ours(path)]
            for start in range(0, len(paths), _PATHS_A_COMMAND):
                done = run_process([*sudo, "chown", "-h", "--", owner, *paths[start : start + _PATHS_A_COMMAND]])
                if done.exit_code:
                    raise CannotUndo(f"the owners of {self.path}: {done.log.decode(errors='replace').strip()[:200]}")
        return f"gave {self.path} back to its former owners"

    def _still_ours(self, path: str) -> bool:
        folder = os.path.dirname(path)
        return os.path.realpath(folder) == folder and os.path.lexists(path) and os.lstat(path).st_uid == self.new_owner


class Irreversible(BaseModel):
    change: Literal["other"] = "other"
    command: str

    def undo(self) -> str:
        raise CannotUndo(f"`{self.command}`")


Change = FileChange | FolderCreated | ModeChange | OwnerChange | Irreversible


class Undone(NamedTuple):
    run: str
    reversed: list[str]
    left: list[str]


def made_by_a_command(path: Path, before: bytes | None, after: bytes | None) -> Change:
    """`before` is None where it could not be kept."""
    if before is None:
        return Irreversible(command=f"the change to {path}")
    return FileChange(path=str(path), before=save(before), after=None if after is None else digest(after))


def edit_file(journal: Journal, path: Path, content: bytes) -> None:
    """Write `content` to a file, new or not, so that `undo` takes it back."""
    path = Path(os.path.realpath(path))
    before = path.read_bytes() if path.exists() else None
    if before != content:
        change = FileChange(path=str(path), before=None if before is None else save(before), after=digest(content))
        journal.record("change", change.model_dump())
        replace_content(path, content)


def replace_content(path: Path, content: bytes) -> None:
    """All or nothing, keeping the file's mode and, as far as this user may, its owner."""
    scratch = path.with_name(f".{path.name}.{new_id()}")
    with if_we_die(["rm", "-f", str(scratch)]):
        try:
            with scratch.open("xb") as file:
                if path.exists():
                    status = path.stat()
                    with suppress(PermissionError):
                        os.fchown(file.fileno(), status.st_uid, status.st_gid)
                    os.fchmod(file.fileno(), stat.S_IMODE(status.st_mode))
                file.write(content)
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


@dataclass
class _Run:
    workspace: str
    changes: list[dict[str, Any]] = field(default_factory=list)
    reversed: set[int] = field(default_factory=set)
    finished: bool = False  # All that can be reversed has been.
    torn: int | None = None  # A line of its own that cannot be read.
    torn_later: int | None = None  # One that may be a later run's change.


def _runs() -> dict[str, _Run]:
    """Those that changed something, by their latest change."""
    runs: dict[str, _Run] = {}
    torn_runs: dict[str, int] = {}
    for entry in read_lines():
        if isinstance(entry, Torn):
            known = dict(_FIELD.findall(entry.start))
            if known.get("kind", "change") == "change":
                torn_runs[known.get("run", "")] = entry.number
                for each in runs.values():
                    if known.get("workspace") in (None, json.dumps(each.workspace, ensure_ascii=False)[1:-1]):
                        each.torn_later = entry.number
        elif entry.kind == "change":
            run = runs[entry.run] = runs.pop(entry.run, _Run(entry.workspace))
            run.changes.append(entry.data)
            run.finished = False
        elif entry.kind == "undone" and entry.run in runs:
            runs[entry.run].reversed.update(entry.data.get("changes", ()))
            runs[entry.run].finished = entry.data.get("finished", True)
    for name in torn_runs.keys() & runs.keys():
        runs[name].torn = torn_runs[name]
    return runs


def undo(workspace: str, run: str | None = None, caller: str = "cli") -> Undone:
    """Take back a run's changes, newest first. By default, the workspace's last run that is not undone yet."""
    runs = _runs()
    waiting = (name for name in reversed(runs) if runs[name].workspace == workspace and not runs[name].finished)
    if (name := run or next(waiting, "")) not in runs:
        raise AgentError(f"run {run} changed nothing, or is not in the journal" if run else "there is nothing to undo")
    chosen, result = runs[name], Undone(name, [], [])
    if chosen.torn_later and not run:
        raise AgentError(
            f"line {chosen.torn_later} of {journal_file()} is torn, and may have recorded a later change; "
            f"check your files, then use `undo {name}` for the last run that can be read"
        )
    if chosen.torn:
        result.left.append(f"what line {chosen.torn} of {journal_file()} recorded, as it is torn")
    adapter: TypeAdapter[Change] = TypeAdapter(Annotated[Change, Field(discriminator="change")])
    done, finished = [], True
    for at in sorted(set(range(len(chosen.changes))) - chosen.reversed, reverse=True):
        change = adapter.validate_python(chosen.changes[at])
        try:
            result.reversed.append(change.undo())
            done.append(at)
        except (CannotUndo, OSError) as error:
            result.left.append(str(error))
            finished &= isinstance(change, Irreversible | FolderCreated)
    mark = {"reversed": result.reversed, "left": result.left, "changes": done, "finished": finished}
    Journal(chosen.workspace, caller, name).record("undone", mark)
    return result


def _unmoved(path: str) -> Path:
    if os.path.realpath(path) != path:
        raise CannotUndo(f"{path} now leads through a link")
    return Path(path)


def _tree(top: str) -> Iterator[str]:
    yield top
    for folder, folders, files in os.walk(top):
        yield from (os.path.join(folder, name) for name in (*folders, *files))
