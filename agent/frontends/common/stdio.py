"""What the MCP server and the ACP agent share: JSON-RPC on standard input and output, their jobs, and their end."""

from __future__ import annotations

import asyncio
import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from anyio import to_thread

from agent.frontends.common.jobs import JobManager

if TYPE_CHECKING:
    from agent.core.actions import Risk
    from agent.core.types import Diagnoser, DiagnoseRequest, Diagnosis

MAX_MESSAGE_BYTES = 32 << 20
_PARSE_ERROR, _INVALID_REQUEST = -32700, -32600
_LAST_ANSWERS_SECONDS = 2.0
_STOP_SECONDS = 10.0
MAX_JOBS = 16
_TOO_LARGE = f"the message is larger than {MAX_MESSAGE_BYTES >> 20} MB; give a log that size as a file"


class Wire:
    """Takes descriptors 0 and 1 for good, so that no library or child, in any language, reads or writes the protocol.

    It answers what is not JSON-RPC itself, since the SDKs pass over some of that in silence.
    """

    def __init__(self) -> None:
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()
        self._room, self._writing = threading.Semaphore(), threading.Lock()
        self.ended = asyncio.Event()
        threading.Thread(target=self._read, args=(asyncio.get_running_loop(),), daemon=True).start()

    def end(self) -> None:
        self._lines.put_nowait(b"")
        self.ended.set()

    async def receive(self) -> dict[str, Any] | None:
        """The next well-formed message, or None at the end."""
        while line := await self._lines.get():
            self._room.release()
            if len(line) > MAX_MESSAGE_BYTES:
                await self._reject(None, _INVALID_REQUEST, _TOO_LARGE)
            elif line.strip():
                try:
                    message = json.loads(line.decode("utf-8-sig", errors="replace"))
                except (ValueError, RecursionError):
                    await self._reject(None, _PARSE_ERROR, "the line is not JSON")
                    continue
                if isinstance(message, dict) and _is_message(message):
                    return message
                named = message.get("id") if isinstance(message, dict) else None
                await self._reject(named, _INVALID_REQUEST, "this is not a JSON-RPC 2.0 message")
        return None

    async def send(self, message: dict[str, Any]) -> None:
        await self.write(json.dumps(message, separators=(",", ":"), default=str) + "\n")

    async def write(self, line: str) -> None:
        await asyncio.to_thread(self._write, line.encode(errors="replace"))

    async def flush(self) -> None:
        """Every line is flushed as it is written."""

    async def close(self) -> None:
        self.end()

    async def _reject(self, request: object, code: int, text: str) -> None:
        request = request if isinstance(request, str | int) else None
        await self.send({"jsonrpc": "2.0", "id": request, "error": {"code": code, "message": text}})

    def _write(self, data: bytes) -> None:
        with self._writing, suppress(OSError):  # a client that has gone also ends our input
            self._output.write(data)
            self._output.flush()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(OSError):
            while self._room.acquire() and (line := self._input.readline(MAX_MESSAGE_BYTES + 1)):
                loop.call_soon_threadsafe(self._lines.put_nowait, line)
                while line and not line.endswith(b"\n"):
                    line = self._input.readline(1 << 20)
        loop.call_soon_threadsafe(self.end)


def _is_message(fields: dict[str, Any]) -> bool:
    is_answer = "id" in fields and ("result" in fields or isinstance(fields.get("error"), dict))
    return fields.get("jsonrpc") == "2.0" and (isinstance(fields["method"], str) if "method" in fields else is_answer)


class Server:
    """It holds what the person who started the server chose. No message from a client can change that."""

    def __init__(self, model: str | None, yes: bool, max_risk: Risk | None) -> None:
        self.yes, self.max_risk, self.jobs = yes, max_risk, JobManager(MAX_JOBS)
        self._model, self._opening = model, threading.Lock()
        self._diagnoser: Diagnoser | None = None

    async def diagnose(self, request: DiagnoseRequest) -> Diagnosis:
        return await to_thread.run_sync(lambda: self._opened().diagnose(request), abandon_on_cancel=True)

    def _opened(self) -> Diagnoser:
        from agent.frontends.common.diagnoser import open_diagnoser

        with self._opening:
            self._diagnoser = self._diagnoser or open_diagnoser(self._model)
            return self._diagnoser

    def serve(self, protocol: Callable[[Wire], Coroutine[None, None, None]]) -> NoReturn:
        """Until the end of the input, or a signal."""
        asyncio.run(self._serve(protocol))

    async def _serve(self, protocol: Callable[[Wire], Coroutine[None, None, None]]) -> NoReturn:
        wire = Wire()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, wire.end)
        server = asyncio.create_task(protocol(wire))
        server.add_done_callback(lambda _: wire.end())
        await wire.ended.wait()
        await asyncio.wait([asyncio.create_task(self.jobs.stop())], timeout=_STOP_SECONDS)
        await asyncio.wait([server], timeout=_LAST_ANSWERS_SECONDS)
        if error := server.done() and not server.cancelled() and server.exception():
            traceback.print_exception(error)
        _end_model_build()
        sys.stdout.flush()
        # A thread may be inside the model, or waiting for input; an orderly exit would wait for it or crash it.
        os._exit(1 if error else 0)


def _end_model_build() -> None:
    """A command that the host ran has a session of its own, so a child in ours is the model's compiler."""
    import psutil

    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error, OSError):
            if os.getsid(child.pid) == os.getsid(0):
                child.terminate()
