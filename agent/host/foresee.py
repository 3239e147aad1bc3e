"""What a command is about to change, in the terms that `undo` needs."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from agent.host.changes import Change, FileChange, FolderCreated, Irreversible, ModeChange, OwnerChange
from agent.host.journal import digest, save
from agent.host.world import Site
from agent.policy.slots import Slot
from agent.policy.verdict import Verdict

MAX_EDITED_BYTES = 16 << 20
CHANGE_NOTHING = ("port-holder", "git-inspect", "docker-inspect", "versions", "test")


def without_carriage_returns(path: Path) -> bytes:
    if path.stat().st_size > MAX_EDITED_BYTES:
        raise OSError(f"{path} is larger than {MAX_EDITED_BYTES >> 20} MiB")
    return path.read_bytes().replace(b"\r\n", b"\n").removesuffix(b"\r")


def foresee(verdict: Verdict, site: Site, text: str) -> Iterator[Change]:
    paths = list(site.paths.values())
    if verdict.rule in CHANGE_NOTHING:
        return
    if not site.target.is_local:
        yield Irreversible(command=f"{text} (on {site.target.name})")
    elif verdict.rule == "chown":
        yield from (OwnerChange.before_chown(path, site.target.account.uid) for path in paths)
    elif verdict.rule in ("chmod-executable", "chmod-private"):
        bits = 0o111 if any(word.endswith("+x") for word in verdict.argv[:3]) else 0o777
        yield from (ModeChange(path=path, before=stat.S_IMODE(os.stat(path).st_mode), bits=bits) for path in paths)
    elif verdict.rule == "mkdir":
        folders = (folder for path in map(Path, paths) for folder in (*reversed(path.parents), path))
        yield from (FolderCreated(path=str(folder)) for folder in dict.fromkeys(folders) if not os.path.lexists(folder))
    elif verdict.rule == "copy-example":
        example, copy = (site.paths[word] for word in verdict.values(Slot.ENV_EXAMPLE, Slot.ENV_FILE))
        yield FileChange(path=copy, before=None, after=digest(Path(example).read_bytes()))
    elif verdict.rule == "line-endings":
        after = digest(without_carriage_returns(Path(paths[0])))
        yield FileChange(path=paths[0], before=save(Path(paths[0]).read_bytes()), after=after)
    else:
        yield Irreversible(command=text)
