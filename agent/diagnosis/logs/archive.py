"""The zip of a run's logs that GitHub offers for download, read as one log."""

import re
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import IO

from agent.core.errors import InputError

MAX_FILES = 20_000
_LOG = re.compile(r"(?:(?P<job>[^/]+)/)?(?P<number>-?\d{1,10})_(?P<name>[^/]+)\.txt")
_STAMPED_LINE = re.compile(rb"\n(?=\d{4}-)")
_COPY = re.compile(r" \(\d+\)$")  # A job's second file is numbered, much as the jobs of a matrix are.


class Archive:
    """It has a file for each job, or a folder with a file for each step, or both. Only the latter name the steps."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._starts: list[int] = []
        self._names: list[str] = []

    def blocks(self, read: Callable[[IO[bytes]], Iterator[bytes]]) -> Iterator[bytes]:
        """Each line starts with its job and its step, as `gh run view --log` writes them."""
        line = 1
        try:
            with zipfile.ZipFile(self._stream) as archive:
                for name, job, step in _logs(archive.namelist()):
                    self._starts.append(line + 1)
                    self._names.append(name)
                    start = b"\n" + "\t".join([" ".join(job.split())[:50], " ".join(step.split())[:75], ""]).encode()
                    yield start
                    line += 1
                    with archive.open(name) as member:
                        for block in read(member):
                            line += block.count(b"\n")
                            yield _STAMPED_LINE.sub(start.replace(b"\\", b"\\\\"), block)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise InputError(f"the archive cannot be read: {error}") from None

    def locate(self, line: int) -> tuple[str, int]:
        """The file that a line of the whole is from, and its number there."""
        at = max(bisect_right(self._starts, line) - 1, 0)
        return self._names[at], max(line - self._starts[at] + 1, 1)


def _logs(names: list[str]) -> list[tuple[str, str, str]]:
    if len(names) > MAX_FILES:
        raise InputError(f"the archive has more than {MAX_FILES} files; give the log of one job")
    logs = sorted(filter(None, map(_LOG.fullmatch, names)), key=lambda found: int(found["number"]))
    folders = {log["job"] for log in logs}
    jobs: dict[str, list[re.Match[str]]] = {}
    for found in [log for log in logs if not log["job"]] + [log for log in logs if log["job"]]:
        job = found["job"] or found["name"]
        jobs.setdefault(job if job in folders or (base := _COPY.sub("", job)) not in folders else base, []).append(
            found
        )
    if not jobs:
        raise InputError("the archive is not one of a GitHub run's logs; unpack it, and give one log")
    return [
        (found[0], job, found["name"] if found["job"] else "UNKNOWN STEP")
        for job, files in jobs.items()
        for found in [each for each in files if each["job"]] or files
    ]
