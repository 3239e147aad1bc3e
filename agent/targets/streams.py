"""Our standard input and output, shared among the attempts of a step so that wrapping it changes nothing."""

import fcntl
import os
import signal
import stat
import struct
import sys
import termios
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from agent.targets.terminal import Echo, has_writer, write_all

HOLD_SECONDS, HOLD_BYTES = 2.0, 1 << 20
_NEARLY_FULL = 4096


def _is_pipe(descriptor: int) -> bool:
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


class Input:
    """The step gets it as it is. A file is rewound for each attempt; a pipe is only watched."""

    def __init__(self) -> None:
        self.descriptor = 0 if sys.__stdin__ else os.open(os.devnull, os.O_RDONLY)  # It was closed before we started.
        is_file = stat.S_ISREG(os.fstat(self.descriptor).st_mode)
        self._offset = os.lseek(0, 0, os.SEEK_CUR) if is_file else None
        self.consumed = False  # Whether an attempt may have used any of it up.

    @contextmanager
    def attempt(self) -> Iterator[None]:
        if self._offset is not None:
            os.lseek(0, self._offset, os.SEEK_SET)
        if not _is_pipe(self.descriptor):
            yield
            return
        with self._hearing_writes() as writes:
            before = self._unread()
            yield
        after = self._unread()
        # What came in meanwhile may have hidden a read. A writer that only closes the pipe is heard too.
        self.consumed |= after < before or (bool(writes) and not 0 < before == after < _NEARLY_FULL)

    def _unread(self) -> int:
        return int(struct.unpack("i", fcntl.ioctl(0, termios.FIONREAD, bytes(4)))[0])

    @contextmanager
    def _hearing_writes(self) -> Iterator[list[int]]:
        writes: list[int] = []

        def listen(wanted: bool) -> None:
            fcntl.fcntl(0, fcntl.F_SETFL, fcntl.fcntl(0, fcntl.F_GETFL) & ~os.O_ASYNC | os.O_ASYNC * wanted)

        def heard(number: int, _: object) -> None:
            writes.append(number)
            listen(False)

        if has_writer(0):
            signal.signal(signal.SIGIO, heard)
            fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())
            listen(True)
        try:
            yield writes
        finally:
            listen(False)


class Output(Echo):
    """Keeps a failed attempt's text out of a redirected standard output, or else says that it could not.

    A file is cut back. A pipe's text is held for a moment, so that a quick failure's can go to stderr instead.
    """

    def __init__(self, *, is_log: bool = False, to_stderr: bool = False) -> None:
        super().__init__({"stdout": 2 if to_stderr else 1, "stderr": 2})
        # Mixed with stderr, as with `2>&1`, it is a log, and may hold every attempt.
        self._is_data = not (is_log or to_stderr or sys.__stdout__ is None or os.path.sameopenfile(1, 2))
        self._held: bytearray | None = None
        self._lock = threading.Lock()
        self._written, self._start = 0, 0

    @contextmanager
    def attempt(self) -> Iterator[None]:
        self._take_back()
        self._written = 0
        timer = threading.Timer(HOLD_SECONDS, self.release)
        if self._is_data and _is_pipe(1):
            self._held = bytearray()
            timer.start()
        elif self._is_data:
            self._start = os.fstat(1).st_size
        try:
            yield
        finally:
            timer.cancel()

    def write(self, descriptor: int, data: bytes) -> None:
        if descriptor != 1:
            return write_all(descriptor, data)
        if len(self._held or b"") > HOLD_BYTES:
            self.release()
        with self._lock:
            if self._held is None:
                self._written += len(data)
                write_all(1, data)
            else:
                self._held += data

    def release(self) -> None:
        """Pass on what is held. Call it once there will be no further attempt."""
        with self._lock, suppress(OSError):
            held, self._held = bytes(self._held or b""), None
            self._written += len(held)
            write_all(1, held)

    @property
    def spent(self) -> bool:
        """Whether the attempt's text has gone where another attempt's may not follow it."""
        if not (self._is_data and self._written):
            return False
        status = os.fstat(1)
        if stat.S_ISREG(status.st_mode):  # Others' text in it is not ours to cut.
            return status.st_size != self._start + self._written
        return _is_pipe(1) and not (_is_pipe(2) and _readers(1) == _readers(2))

    def _take_back(self) -> None:
        with self._lock:
            write_all(2, bytes(self._held or b""))
            self._held = None
        if self._is_data and self._written and stat.S_ISREG(os.fstat(1).st_mode):
            os.ftruncate(1, self._start)
            os.lseek(1, self._start, os.SEEK_SET)


def _readers(descriptor: int) -> set[str]:
    """The processes that read a pipe of ours. One that reads both streams, as a CI runner does, is keeping a log."""
    from glob import iglob

    readers, pipe = set(), f"pipe:[{os.fstat(descriptor).st_ino}]"
    for link in iglob("/proc/[0-9]*/fd/*"):
        with suppress(OSError):
            if os.readlink(link) == pipe and os.lstat(link).st_mode & stat.S_IRUSR:
                readers.add(link.split("/")[2])
    return readers
