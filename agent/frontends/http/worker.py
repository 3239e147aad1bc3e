"""The process that holds the model, so that a crash in native code takes only one request with it."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from agent.core.errors import AgentError, ModelError, ModelTimeout
from agent.core.types import DiagnoseRequest, Diagnosis


class Worker:
    """The service's end. `start` and `diagnose` block, and take one thread at a time; `kill` is for any thread."""

    def __init__(self, model: str | None, seconds: float) -> None:
        self.name: str | None = None
        self.starts = 0
        self._model, self._seconds = model, seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._connection: Connection | None = None
        self._lock, self._closed = threading.Lock(), False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process and process.poll() is None else None

    def start(self) -> None:
        """Have a process with a warm model. This has no time limit, as the first start builds the model."""
        if self.pid:
            return
        self.stop()
        ours, theirs = socket.socketpair()
        self._connection = Connection(ours.detach())
        with theirs, self._lock:
            if self._closed:
                raise ModelError("the service is stopping")
            # -P keeps the current folder, which may be an untrusted workspace, off the import path.
            argv = [sys.executable, "-P", "-m", __name__, str(theirs.fileno())]
            self._process = subprocess.Popen(
                argv, pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL, start_new_session=True
            )
        try:
            self.name = self._exchange(self._model, None)
        except AgentError:
            self.stop()
            raise
        self.starts += 1

    def diagnose(self, request: DiagnoseRequest) -> Diagnosis:
        self.start()
        diagnosis: Diagnosis = self._exchange(request, self._seconds)
        return diagnosis

    def stop(self) -> None:
        self._kill_group()
        if self._process:
            self._process.wait()
        if self._connection:
            self._connection.close()
        self._process = self._connection = None

    def kill(self) -> None:
        """For good. A call in progress fails."""
        with self._lock:
            self._closed = True
        self._kill_group()

    def _kill_group(self) -> None:
        if pid := self.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)  # with the compiler, if it is still building the runtime

    def _exchange(self, message: object, seconds: float | None) -> Any:
        assert self._connection and self._process
        try:
            self._connection.send(message)
            if not self._connection.poll(seconds):
                self.stop()
                raise ModelTimeout(f"the model did not answer in {seconds:g} seconds, and will be loaded again")
            answer = self._connection.recv()
        except (EOFError, OSError):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
            code = self._process.returncode or 0
            self.stop()
            how = signal.strsignal(-code) if code < 0 else f"exit code {code}"
            raise ModelError(f"the model's process ended ({how}); the next request starts another") from None
        if isinstance(answer, Exception):
            raise answer
        return answer


def _serve(connection: Connection) -> None:
    from agent.api import LocalDiagnoser
    from agent.frontends.common.terminal import progress

    diagnoser = LocalDiagnoser(connection.recv(), progress)

    def answer(request: DiagnoseRequest | None) -> object:
        try:
            if request is not None:
                return diagnoser.diagnose(request)
            diagnoser.warm()
            return diagnoser.name
        except AgentError as error:
            return error
        except Exception as error:
            traceback.print_tb(error.__traceback__)  # without its message, which may quote the log
            return ModelError(f"the diagnosis failed with {type(error).__name__}; the service's output says where")

    connection.send(answer(None))
    while True:
        connection.send(answer(connection.recv()))


def _end_with(parent: int) -> None:
    """A service that was killed outright must not leave a build, or a request that hangs, behind."""
    while os.getppid() == parent:
        time.sleep(1)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    with suppress(EOFError, ConnectionError):
        _serve(Connection(int(sys.argv[1])))
