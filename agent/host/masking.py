"""Masking secrets in what leaves the host: events, results and the journal."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

from agent.diagnosis.redact import declared_secrets, redact, without_stock_passwords
from agent.host.process import Stream
from agent.types import Diagnosis

Model = TypeVar("Model", bound=BaseModel)
_LONGEST_LINE = 64 << 10


class Mask:
    def __init__(self) -> None:
        self._known: set[str] = set()

    def learn(self, secrets: Iterable[str]) -> None:
        self._known |= set(secrets)

    def text(self, text: str | bytes) -> str:
        """It also learns the secrets that the text declares."""
        text = text if isinstance(text, str) else text.decode(errors="replace")
        self.learn(declared_secrets(text))
        return redact(text, self._known)

    def model(self, model: Model) -> Model:
        masked = {name: self.value(value) for name, value in model}
        if isinstance(model, Diagnosis) and model.patch:
            # A masked patch would not apply. One with a stock password is masked only where it is displayed.
            plain = without_stock_passwords(model.patch)
            masked["patch"] = model.patch if self.text(plain) == plain else None
        return model.model_copy(update=masked)

    def value(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, BaseModel):
            return self.model(value)
        if isinstance(value, dict):
            return {name: self.value(each) for name, each in value.items()}
        return [self.value(each) for each in value] if isinstance(value, list | tuple) else value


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
