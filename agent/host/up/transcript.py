"""Running `devcontainer up`, and turning its JSON log back into the text that a terminal would have shown.

Its text format will not do: unless that goes to a terminal, the CLI throws away all that `docker compose up` prints.
"""

import json
from collections.abc import Mapping
from contextlib import suppress

from agent.host.host import Host
from agent.host.up.stages import result_of
from agent.targets.process import Capture, Completed, Sink, Stream
from agent.targets.step import Step

JSON_LOG = ("--log-format", "json")
_INFO = 3
_LONGEST_EVENT = 8 << 20


def run_cli(host: Host, step: Step) -> Completed:
    """Run the step on the host's target, with its log as Output events. The result's `log` is that text."""
    with host.output("step") as sink:
        transcript = _Transcript(sink)
        attempt = host.target.run(
            (*step.argv, *JSON_LOG), env=step.env, timeout=step.timeout, cancel=host.cancel, sink=transcript
        )
        transcript("stderr", b"\n")
    result = result_of(attempt)
    ending = json.dumps(result, separators=(",", ":")).encode() + b"\n" if result else attempt.stdout
    return attempt._replace(log=transcript.kept.value() + ending)


class _Transcript:
    def __init__(self, sink: Sink) -> None:
        self._sink, self._pending, self.kept = sink, bytearray(), Capture()
        self._mid_line = False

    def __call__(self, stream: Stream, data: bytes) -> None:
        if stream == "stdout":
            return
        self._pending += data
        if b"\n" in data or len(self._pending) > _LONGEST_EVENT:
            *lines, self._pending = self._pending.split(b"\n") if b"\n" in data else [self._pending, bytearray()]
            for line in filter(None, lines):
                self._read(line.decode(errors="replace"))

    def _read(self, line: str) -> None:
        event = None
        with suppress(ValueError, RecursionError):
            event = json.loads(line)
        if not isinstance(event, Mapping):
            if not line.startswith("    at "):  # The CLI's own stack says nothing about the failure.
                self._write(line, whole_line=True)
        elif event.get("level", 0) >= _INFO and event.get("type") in ("raw", "text", "start"):
            start = "Start: " if event["type"] == "start" else ""
            self._write(start + event.get("text", ""), whole_line=event["type"] != "raw")

    def _write(self, text: str, *, whole_line: bool) -> None:
        if whole_line:
            text = "\n" * self._mid_line + text.rstrip("\r\n") + "\n"
        if text:
            self._mid_line = not text.endswith("\n")
            self.kept.add(data := text.encode(errors="replace"))
            self._sink("stderr", data)
