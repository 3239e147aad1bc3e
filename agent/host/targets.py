"""Where facts are read and commands run."""

import os
import pwd
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from agent.errors import InputError
from agent.host.cancel import Cancel
from agent.host.process import Completed, Sink, run_process
from agent.host.terminal import Echo

PROBE_SECONDS = 30.0
WHOLE_BYTES = 1 << 20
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
    def kind(self, path: str) -> str | None:
        """`file`, `folder`, `link` or `other`; None if nothing is there."""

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

    def kind(self, path: str) -> str | None:
        tests = {"link": os.path.islink, "file": os.path.isfile, "folder": os.path.isdir, "other": os.path.exists}
        return next((kind for kind, test in tests.items() if test(path)), None)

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


def open_target(name: str, workspace: str | os.PathLike[str], config: str | None = None) -> Target:
    """`local`, `devcontainer`, `docker:NAME`, `devpod:ID` or `codespace:NAME`."""
    if name == "local":
        return LocalTarget(workspace)
    from agent.host.remote import open_remote

    return open_remote(name, os.path.realpath(workspace), config)
