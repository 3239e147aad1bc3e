"""What every target can do."""

import os
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from agent.core.cancel import Cancel
from agent.core.errors import InputError
from agent.targets.process import Completed, Sink, run_process
from agent.targets.terminal import Echo

PROBE_SECONDS = 30.0
WHOLE_BYTES = 1 << 20
MAX_ENTRIES = 5000  # Listed of one folder.
Kind = Literal["file", "folder", "link", "other"]
SYSTEM_FOLDERS = ("/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin")


class Account(NamedTuple):
    """The user as whom commands run on a target."""

    uid: int
    name: str
    home: str


class Launch(NamedTuple):
    """What to start on this machine so that a command runs on the target."""

    argv: list[str]
    cwd: str | None
    env: dict[str, str] | None
    job: str = ""
    far_end: Sequence[str] = ()  # The command that ends it on the target, where ending it here does not.


class Target(ABC):
    """A machine. A new kind needs a way to launch a command there and to look at its files."""

    name: str
    is_local = False

    @property
    @abstractmethod
    def root(self) -> str:
        """The workspace's real, absolute path on the target."""

    @property
    @abstractmethod
    def account(self) -> Account: ...

    @property
    @abstractmethod
    def environment(self) -> Mapping[str, str]: ...

    @abstractmethod
    def launch(self, argv: Sequence[str], cwd: str, env: Mapping[str, str], *, inherit: bool, stdin: bool) -> Launch:
        """`env` is added to the target's own environment if `inherit`, and replaces it otherwise."""

    @abstractmethod
    def abandon(self, launch: Launch) -> None:
        """End what is left on the target after the launched process was ended here."""

    @abstractmethod
    def stop_command(self, launch: Launch, pid: int) -> str:
        """What a person types here to end a launched command."""

    @abstractmethod
    def resolve(self, path: str) -> str:
        """The absolute `path` with every link followed. Its end need not exist."""

    @abstractmethod
    def kind(self, path: str) -> Kind | None:
        """None if nothing is there."""

    def kind_behind_links(self, path: str) -> Kind | None:
        return self.kind(self.resolve(path)) if (kind := self.kind(path)) == "link" else kind

    @abstractmethod
    def entries(self, folder: str) -> dict[str, Kind]:
        """What a folder holds, by name. Nothing if it is missing, or this user may not list it."""

    def snapshot(self) -> "Target":
        """For a burst of reading, during which nothing changes: a remote target then asks for much at once."""
        return self

    def preload(self, *, files: Sequence[str] = (), folders: Sequence[str] = ()) -> None:  # noqa: B027
        """Tell a snapshot what is about to be read."""

    @abstractmethod
    def start_of(self, path: str, limit: int) -> bytes | None:
        """The first bytes of a regular file, or None if it cannot be read."""

    def read(self, path: str, limit: int = WHOLE_BYTES) -> str:
        """The start of a regular file, or nothing if it cannot be read. A safety check uses `read_whole`."""
        return (self.start_of(path, limit) or b"").decode("utf-8-sig", errors="replace")

    def read_whole(self, path: str) -> str:
        """Raises InputError, which names the file, unless all of it is read as text."""
        content, name = self.start_of(path, WHOLE_BYTES + 1), os.path.relpath(path, self.root)
        if content is None or len(content) > WHOLE_BYTES:
            raise InputError(f"{name} cannot be read" if content is None else f"{name} is larger than 1 MiB")
        with suppress(UnicodeDecodeError):
            if b"\0" not in content:
                return content.decode("utf-8-sig")
        raise InputError(f"{name} is not UTF-8 text")

    @abstractmethod
    def which(self, program: str, path: str | None = None) -> str | None: ...

    def installed(self, *programs: str) -> list[str]:
        """Those of the programs that are on PATH."""
        return [program for program in programs if self.which(program)]

    def run(
        self,
        argv: Sequence[str],
        *,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        inherit: bool = True,
        timeout: float | None = PROBE_SECONDS,
        cancel: Cancel | None = None,
        sink: Sink | None = None,
        stdin: int = subprocess.DEVNULL,
        echo: Echo | None = None,
    ) -> Completed:
        launch = self.launch(argv, cwd or self.root, env or {}, inherit=inherit, stdin=stdin != subprocess.DEVNULL)
        try:
            completed = run_process(
                launch.argv,
                cwd=launch.cwd,
                env=launch.env,
                timeout=timeout,
                cancel=cancel,
                sink=sink,
                stdin=stdin,
                echo=echo,
                far_end=launch.far_end,
            )
        except BaseException:
            self.abandon(launch)
            raise
        if completed.timed_out:
            self.abandon(launch)
        return completed
