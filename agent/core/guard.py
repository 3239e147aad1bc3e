"""Clearing up after this process, even if it is killed outright."""

import os
import stat
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

# It waits on a pipe that only we hold, which closes when we die.
_WATCH = 'read -r _; exec "$@"'
_END_GROUP = 'kill -s TERM -- "-$1" && sleep 3 && kill -s KILL -- "-$1"; shift; [ $# -eq 0 ] || exec "$@"'


@contextmanager
def if_we_die(argv: Sequence[str]) -> Iterator[None]:
    """Have `argv` run if this process ends inside the block."""
    quiet = subprocess.DEVNULL
    watch = ["/bin/sh", "-c", _WATCH, "sh", *argv]
    with subprocess.Popen(watch, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True) as guard:
        try:
            yield
        finally:
            guard.kill()


def ending_group(pid: int, then: Sequence[str] = ()) -> list[str]:
    """A command that ends the process group which `pid` leads, and then runs another."""
    return ["/bin/sh", "-c", _END_GROUP, "sh", str(pid), *then]


def replace_content(path: Path, content: bytes) -> None:
    """All or nothing, keeping the file's mode and, as far as this user may, its owner."""
    scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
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
