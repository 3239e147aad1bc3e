"""The model for a command: a running service's if there is one, else one in this process."""

from __future__ import annotations

import io
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

from agent.cli.output import progress
from agent.diagnosis.source import ZIP_MAGIC, Log, LogSource
from agent.service.registry import PRIVATE_ROUTE, Record, model_key, running_services

if TYPE_CHECKING:
    from agent.diagnosis.pipeline import Diagnoser
    from agent.types import Diagnosis, Facts

# Even with every character escaped, this fits a request. Reading a larger log takes longer than loading the model.
MAX_SENT_BYTES = 4 << 20
SERVICE_SECONDS = 120.0


def open_diagnoser(model: str | None) -> Diagnoser | ServiceDiagnoser:
    for service in running_services():
        if service.model == model_key(model):
            return ServiceDiagnoser(service, model)
    return _local_diagnoser(model)


def _local_diagnoser(model: str | None) -> Diagnoser:
    from agent.diagnosis.pipeline import Diagnoser

    return Diagnoser(model, report=progress)


class ServiceDiagnoser:
    """Whatever the service does not answer is done here, so results and errors are the same with it as without."""

    def __init__(self, service: Record, model: str | None) -> None:
        self.name, self._service, self._model = service.name, service, model

    @cached_property
    def _local(self) -> Diagnoser:
        return _local_diagnoser(self._model)

    def warm(self) -> None:
        """A service is listed only once it is warm."""

    def diagnose(
        self,
        log: LogSource,
        *,
        command: str | None = None,
        exit_code: int | None = None,
        facts: Facts | None = None,
        workspace: str | Path | None = None,
        alternatives: int = 0,
    ) -> Diagnosis:
        log, numbers = _in_memory_if_small(log), {"exitCode": exit_code, "alternatives": alternatives}
        # An archive's files would lose their names on the way.
        if isinstance(log, str | bytes) and len(log) <= MAX_SENT_BYTES and log[:4] != ZIP_MAGIC:
            diagnosis = self._ask(log, command, facts, workspace, numbers)
            if diagnosis:
                return diagnosis
        return self._local.diagnose(
            log, command=command, exit_code=exit_code, facts=facts, workspace=workspace, alternatives=alternatives
        )

    def _ask(
        self,
        log: str | bytes,
        command: str | None,
        facts: Facts | None,
        workspace: str | Path | None,
        numbers: dict[str, int | None],
    ) -> Diagnosis | None:
        from agent.diagnosis.redact import redact, secret_values
        from agent.service.client import Unreachable, call
        from agent.types import Diagnosis

        # The facts and the secrets are this process's: the service has another PATH, and other variables.
        if workspace is not None and facts is None:
            from agent.diagnosis.facts import read_facts

            facts = read_facts(Path(workspace))
        text, secrets = b"".join(Log(log).blocks()).decode(), secret_values(os.environ)
        request = {
            "log": redact(text, secrets) if secrets else text,
            "command": command and redact(command, secrets),
            "facts": facts and facts.model_dump(mode="json"),
            "workspace": None if workspace is None else os.path.abspath(workspace),
            **numbers,
        }
        try:
            status, answer = call(self._service, "POST", PRIVATE_ROUTE, request, timeout=SERVICE_SECONDS)
        except Unreachable:
            return None
        return Diagnosis.model_validate(answer) if status == 200 else None


def _in_memory_if_small(log: LogSource) -> LogSource:
    if isinstance(log, str | bytes):
        return log
    if isinstance(log, Path):
        try:
            if log.is_file() and log.stat().st_size > MAX_SENT_BYTES:
                return log
            stream: BinaryIO = log.open("rb")
        except OSError:
            return log  # The pipeline words the error.
    else:
        stream = log
    head = stream.read(MAX_SENT_BYTES + 1)
    if len(head) > MAX_SENT_BYTES:
        return cast(BinaryIO, _Rejoined(head, stream))
    if stream is not log:
        stream.close()
    return head


class _Rejoined:
    """A pipe with what was read from it put back."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def read(self, size: int) -> bytes:
        return self._head.read(size) or self._rest.read(size)
