"""This machine."""

import os
import pwd
import shutil
import stat
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice

from agent.targets.target import MAX_ENTRIES, Account, Kind, Launch, Target

_KINDS: dict[int, Kind] = {stat.S_IFLNK: "link", stat.S_IFREG: "file", stat.S_IFDIR: "folder"}


class LocalTarget(Target):
    name = "local"
    is_local = True

    def __init__(self, workspace: str | os.PathLike[str]) -> None:
        self._root = os.path.realpath(workspace)

    @property
    def root(self) -> str:
        return self._root

    @cached_property
    def account(self) -> Account:
        uid = os.geteuid()
        try:
            name = pwd.getpwuid(uid).pw_name
        except KeyError:  # containers often run under a bare number
            name = str(uid)
        return Account(uid, name, os.path.expanduser("~"))

    @property
    def environment(self) -> Mapping[str, str]:
        return os.environ

    def launch(self, argv: Sequence[str], cwd: str, env: Mapping[str, str], *, inherit: bool, stdin: bool) -> Launch:
        # As a shell does, hand an executable text file with no #! line to sh.
        script = os.path.join(cwd, argv[0])
        start = self.read(script, 256) if "/" in argv[0] and os.access(script, os.X_OK) else ""
        if start and not start.startswith("#!") and "\0" not in start:
            argv = ["/bin/sh", *argv]
        return Launch(list(argv), cwd, {**os.environ, **env} if inherit else dict(env))

    def abandon(self, launch: Launch) -> None:
        """Ending the process group was all there is to do."""

    def stop_command(self, launch: Launch, pid: int) -> str:
        return f"kill -TERM -{pid}"

    def resolve(self, path: str) -> str:
        return os.path.realpath(path)

    def kind(self, path: str) -> Kind | None:
        try:
            return _KINDS.get(stat.S_IFMT(os.lstat(path).st_mode), "other")
        except (OSError, ValueError):
            return None

    def entries(self, folder: str) -> dict[str, Kind]:
        try:
            with os.scandir(folder) as found:
                return {entry.name: _kind_of(entry) for entry in islice(found, MAX_ENTRIES)}
        except OSError:
            return {}

    def start_of(self, path: str, limit: int) -> bytes | None:
        if not os.path.isfile(path):
            return None
        try:
            with open(path, "rb") as file:
                return file.read(limit)
        except OSError:
            return None

    def which(self, program: str, path: str | None = None) -> str | None:
        return shutil.which(program, path=path)


def _kind_of(entry: os.DirEntry[str]) -> Kind:
    return "link" if entry.is_symlink() else "folder" if entry.is_dir() else "file" if entry.is_file() else "other"
