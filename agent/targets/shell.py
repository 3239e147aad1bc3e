"""One shell that stays open on a target, for clients that build a new tunnel each time they are run."""

import os
import secrets
import select
import shlex
import subprocess
import threading
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress

from agent.targets.process import KEPT_BYTES, TIMED_OUT, Completed
from agent.targets.relay import UNREACHABLE


class OpenShell:
    """`argv` starts a far `sh` that reads our input. It ends when that closes, so it cannot outlive us."""

    def __init__(self, argv: Sequence[str]) -> None:
        self._argv, self._turn = argv, threading.Lock()
        self._client: subprocess.Popen[bytes] | None = None

    def run(self, script: str, timeout: float) -> Completed:
        """The script gets no input. After a time-out or a lost connection, the next one opens a new shell."""
        mark = secrets.token_hex(16)
        with self._turn:
            client = self._open()
            assert client.stdin and client.stdout
            line = f"sh -c {shlex.quote(script)} </dev/null 2>/dev/null; printf '%03d%s' $? {mark}\n"
            printed, deadline = bytearray(), time.monotonic() + timeout
            try:
                with suppress(BrokenPipeError):  # What it said before it went is read below.
                    client.stdin.write(os.fsencode(line))
                    client.stdin.flush()
                while not printed.endswith(mark.encode()):
                    if not select.select([client.stdout], [], [], max(deadline - time.monotonic(), 0))[0]:
                        return Completed(TIMED_OUT, timed_out=True)
                    if not (data := os.read(client.stdout.fileno(), 65536)) or len(printed) > 2 * KEPT_BYTES:
                        return Completed(UNREACHABLE, log=bytes(printed))
                    printed += data
            finally:
                if not printed.endswith(mark.encode()):
                    self._close()
        output = bytes(printed[: -len(mark) - 3])
        return Completed(int(printed[len(output) : -len(mark)]), output, output)

    def _open(self) -> "subprocess.Popen[bytes]":
        if self._client is None or self._client.poll() is not None:
            pipe = subprocess.PIPE
            self._client = subprocess.Popen(
                self._argv, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, start_new_session=True
            )
            self._close = weakref.finalize(self, _end, self._client)
        return self._client


def _end(client: "subprocess.Popen[bytes]") -> None:
    client.kill()
    with suppress(BrokenPipeError), client:
        pass
