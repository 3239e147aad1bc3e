"""Running one child in a process group of its own. A passing step imports this, so it stays light."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Literal, NamedTuple

from agent.core.cancel import TICK, Cancel, Cancelled
from agent.core.guard import ending_group, if_we_die
from agent.targets.terminal import Echo, PseudoTerminal, has_writer

Stream = Literal["stdout", "stderr"]
Sink = Callable[[Stream, bytes], None]

KEPT_BYTES = 8 << 20
_LONGEST_LINE = 64 << 10
GRACE_SECONDS = 3.0
DRAIN_SECONDS = 0.1
TIMED_OUT, CANNOT_RUN, NOT_FOUND, INTERRUPTED = 124, 126, 127, 130


class Completed(NamedTuple):
    """A finished child. `log` is both streams in the order in which they came. Nothing here is masked."""

    exit_code: int
    log: bytes = b""
    stdout: bytes = b""
    stderr: bytes = b""
    seconds: float = 0.0
    timed_out: bool = False
    spent: str = ""  # Why it cannot be run again, if that is so.

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="replace").strip()


class Capture:
    """The start and the end of some output, which is where failures are, in bounded memory."""

    def __init__(self, limit: int = KEPT_BYTES) -> None:
        self._half = limit // 2
        self._head = bytearray()
        self._tail = bytearray()
        self._size = 0

    def add(self, data: bytes) -> None:
        self._size += len(data)
        room = self._half - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        del self._tail[: -self._half]

    def value(self) -> bytes:
        if self._size <= 2 * self._half:
            return bytes(self._head + self._tail)
        # Whole lines only: half of a secret would not be recognised as one.
        return bytes(self._head.rpartition(b"\n")[0] + b"\n[...]\n" + self._tail.partition(b"\n")[2])


def run_process(
    argv: Sequence[str],
    *,
    cwd: str | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    sink: Sink | None = None,
    stdin: int = subprocess.DEVNULL,
    echo: Echo | None = None,
    far_end: Sequence[str] = (),
) -> Completed:
    """Run `argv` to its end.

    Output goes to `sink`, and to the descriptors in `echo`. Where one of those, or `stdin`, is a terminal, the child
    gets a terminal too. A time-out or `cancel` ends the child and all that it started. Should we be killed, its
    group is ended and `far_end` is run.
    """
    cancel = cancel or Cancel()
    cancel.check()
    started = time.monotonic()
    echo = echo or Echo()
    with ExitStack() as stack:
        terminal = PseudoTerminal.open_for(stdin, list(echo.values())) if echo else None
        if terminal:
            stack.enter_context(terminal)
        output = _Output(sink, echo, terminal)

        def end_for(descriptor: int | None, otherwise: int) -> int:
            shared = terminal and descriptor is not None and descriptor >= 0 and os.isatty(descriptor)
            return terminal.child_end if terminal and shared else otherwise

        try:
            child = subprocess.Popen(
                argv,
                cwd=cwd,
                env=env,
                stdin=end_for(stdin, stdin),
                stdout=end_for(echo.get("stdout"), subprocess.PIPE),
                stderr=end_for(echo.get("stderr"), subprocess.PIPE),
                start_new_session=True,
                preexec_fn=terminal.adopt if terminal else None,
            )
        except OSError as error:
            exit_code, message = launch_failure(argv[0], cwd, error)
            output.deliver("stderr", message, echo.get("stderr"))
            return output.completed(exit_code, started)

        stack.callback(output.close, child)
        try:
            stack.enter_context(if_we_die(ending_group(child.pid, far_end)))
            output.watch(child)
            while child.poll() is None:
                cancel.check()
                if timeout is not None and time.monotonic() - started > timeout:
                    end_process_group(child)
                    output.drain()
                    return output.completed(TIMED_OUT, started)._replace(timed_out=True)
                output.pump(child)
            output.drain()
            if child.returncode and terminal and terminal.just_interrupted:
                cancel.cancel()
                raise Cancelled
        except BaseException:
            end_process_group(child)
            raise
        return output.completed(shell_exit_code(child.returncode), started)


def shell_exit_code(returncode: int) -> int:
    return 128 - returncode if returncode < 0 else returncode


def launch_failure(program: str, cwd: str | None, error: OSError) -> tuple[int, bytes]:
    """The exit code and message that a shell gives for a program that cannot start: the model knows those."""
    if cwd is not None and error.filename == cwd:
        return 1, os.fsencode(f"cd: {cwd}: {error.strerror}\n")
    if not isinstance(error, FileNotFoundError):
        return CANNOT_RUN, os.fsencode(f"{program}: {error.strerror}\n")
    if "/" not in program:
        return NOT_FOUND, os.fsencode(f"{program}: command not found\n")
    with suppress(OSError), open(os.path.join(cwd or "", program), "rb") as script:
        if (first_line := script.readline(256)).startswith(b"#!"):
            interpreter = os.fsdecode(first_line[2:].strip(b" \n")).replace("\r", "^M")
            return CANNOT_RUN, os.fsencode(f"{program}: {interpreter}: bad interpreter: {error.strerror}\n")
    return NOT_FOUND, os.fsencode(f"{program}: {error.strerror}\n")


def end_process_group(child: "subprocess.Popen[bytes]") -> None:
    """End the child's group, and descendants that left it: SIGTERM, then SIGKILL for any that stay."""
    import psutil

    family: list[psutil.Process] = []
    if child.poll() is None:
        with suppress(psutil.Error):
            family = psutil.Process(child.pid).children(recursive=True)

    def alive(process: psutil.Process) -> bool:
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    for signal_number in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal_number)
        for process in family:
            with suppress(psutil.Error, OSError):
                if os.getpgid(process.pid) != child.pid:
                    process.send_signal(signal_number)
        deadline = time.monotonic() + GRACE_SECONDS
        while (child.poll() is None or any(map(alive, family))) and time.monotonic() < deadline:
            time.sleep(0.01)


class _Output:
    """Reads a child's streams, and passes keys to its terminal."""

    def __init__(self, sink: Sink | None, echo: Echo, terminal: PseudoTerminal | None) -> None:
        self._sink, self._echo, self._terminal = sink, echo, terminal
        self._selector = selectors.SelectSelector() if terminal else selectors.PollSelector()
        self._kept = {"log": Capture(), "stdout": Capture(), "stderr": Capture()}
        self._pipes: dict[int, int | None] = {}

    def watch(self, child: "subprocess.Popen[bytes]") -> None:
        streams: tuple[Stream, Stream] = ("stdout", "stderr")
        for stream, pipe in zip(streams, (child.stdout, child.stderr), strict=True):
            if pipe:
                self._pipes[pipe.fileno()] = self._echo.get(stream)
                self._selector.register(pipe, selectors.EVENT_READ, (stream, self._echo.get(stream)))
        if self._terminal:
            self._selector.register(self._terminal.own_end, selectors.EVENT_READ, ("stdout", self._terminal.screen))
            if self._terminal.keyboard is not None:
                self._selector.register(self._terminal.keyboard, selectors.EVENT_READ, None)

    def pump(self, child: "subprocess.Popen[bytes]") -> None:
        if self._terminal:
            self._terminal.follow_size()
        if self._selector.get_map():
            self._read(TICK)
        else:
            with suppress(subprocess.TimeoutExpired):
                child.wait(TICK)

    def drain(self) -> None:
        """Read what the child left behind, but do not follow a daemon that it started."""
        if self._terminal and self._terminal.keyboard in self._selector.get_map():
            self._selector.unregister(self._terminal.keyboard or 0)
        for _ in range(256):
            if not self._selector.get_map() or not self._read(DRAIN_SECONDS if self._pipes else 0.01):
                break

    def _read(self, wait: float) -> bool:
        ready = self._selector.select(wait)
        for key, _ in ready:
            try:
                data = os.read(key.fd, 65536)
            except BlockingIOError:
                continue
            except OSError:
                data = b""
            if data and key.data is None and self._terminal:
                self._terminal.type(data)
            elif not data or not self.deliver(key.data[0], data, key.data[1]):
                self._selector.unregister(key.fileobj)
                self._pipes.pop(key.fd, None)
                if not isinstance(key.fileobj, int):
                    key.fileobj.close()  # type: ignore[attr-defined]
        return bool(ready)

    def deliver(self, stream: Stream, data: bytes, descriptor: int | None) -> bool:
        """False once our own reader has gone (`| head`): the child should then meet a closed pipe too."""
        self._kept["log"].add(data)
        self._kept[stream].add(data)
        if self._sink:
            self._sink(stream, data)
        try:
            if descriptor is not None:
                self._echo.write(descriptor, data)
        except OSError:
            return False
        return True

    def close(self, child: "subprocess.Popen[bytes]") -> None:
        # A daemon that the child started may still hold a pipe, and would die of SIGPIPE with no reader.
        for pipe, descriptor in self._pipes.items():
            if has_writer(pipe):
                with suppress(OSError):
                    onward = subprocess.DEVNULL if descriptor is None else descriptor
                    quiet = subprocess.DEVNULL
                    subprocess.Popen(["/bin/cat"], stdin=pipe, stdout=onward, stderr=quiet, start_new_session=True)
        for stream in (child.stdout, child.stderr):
            if stream:
                stream.close()

    def completed(self, exit_code: int, started: float) -> Completed:
        log, stdout, stderr = (capture.value() for capture in self._kept.values())
        return Completed(exit_code, log, stdout, stderr, time.monotonic() - started)


class LineSink:
    """Gathers output into whole lines, so that no secret is split over two events."""

    def __init__(self, deliver: Callable[[Stream, str], None]) -> None:
        self._deliver = deliver
        self._pending: dict[Stream, bytes] = {"stdout": b"", "stderr": b""}

    def __call__(self, stream: Stream, data: bytes) -> None:
        data = self._pending[stream] + data
        end = data.rfind(b"\n") + 1 or (len(data) if len(data) > _LONGEST_LINE else 0)
        self._pending[stream] = data[end:]
        if end:
            self._deliver(stream, data[:end].decode(errors="replace"))

    def flush(self) -> None:
        for stream, data in self._pending.items():
            if data:
                self(stream, b"\n")
