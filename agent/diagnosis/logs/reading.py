"""A log, read down to the masked lines of the step that failed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from agent.core.errors import InputError
from agent.core.failed_step import MEANINGS
from agent.core.redact import declared_secrets
from agent.core.types import Evidence, FailedStep, LogSource
from agent.diagnosis.logs.lines import Line, clean, lines_of
from agent.diagnosis.logs.sieve import Sifted
from agent.diagnosis.logs.source import Log
from agent.diagnosis.logs.steps.failure import find_failure

MAX_SECRETS = 2000
_NAME_CHARS, _COMMAND_CHARS = 200, 2000


@dataclass(frozen=True)
class Reading:
    lines: list[Line]
    closing: Line | None  # The line that gives the exit code. It is not among the others.
    tail: str  # The end of the outermost step, with the marks of those inside it.
    passed: bool | None  # None where neither the log nor the caller says.
    step: FailedStep
    others: list[FailedStep]
    passed_over: bool  # The job went on with its work, so the step may have been allowed to fail.
    in_build: bool
    container: str | None  # Of the compose service that failed.
    secrets: list[str]  # Those that were given, and those that the log declares.
    locate: Callable[[int], tuple[str | None, int]]

    def evidence(self, line: Line) -> Evidence:
        file, number = self.locate(line.number)
        return Evidence(line=number, text=line.own, file=file)


def read(source: LogSource, secrets: Sequence[str] = (), exit_code: int | None = None) -> Reading:
    log = Log(source)
    secrets = list(secrets)
    failure = find_failure(_noting_secrets(log.blocks(), secrets), exit_code)

    def masked(text: str | None, limit: int = _NAME_CHARS) -> str | None:
        return text and clean(text, secrets)[:limit]

    def locate(line: int) -> tuple[str | None, int]:
        file, number = log.locate(line)
        return masked(file), number

    def shown(step: FailedStep) -> FailedStep:
        file, line = locate(step.line) if step.line else (None, None)
        names = {"name": masked(step.name), "job": masked(step.job), "within": list(map(masked, step.within))}
        return step.model_copy(
            update={**names, "command": masked(step.command, _COMMAND_CHARS), "file": file, "line": line}
        )

    tail = clean(failure.tail, secrets)

    def numbered(sifted: Sifted) -> Iterator[tuple[int, str]]:
        yield from ((number, clean(text, secrets)) for number, text in sifted.early)
        end = tail if sifted.tail == failure.tail else clean(sifted.tail, secrets)
        yield from enumerate(end.split("\n"), sifted.tail_start)

    outputs = [] if failure.passed else failure.outputs
    lines = lines_of(line for output in outputs for line in numbered(output.sifted()))
    closing = lines_of([(failure.closing[0], clean(failure.closing[1].rstrip(), secrets))]) if failure.closing else []
    if not (lines or tail.strip() or failure.marked or failure.passed or exit_code in MEANINGS):
        raise InputError("the log is empty; a tool's errors go to stderr, so capture them with 2>&1")
    return Reading(
        lines,
        closing[-1] if closing else None,
        tail,
        failure.passed,
        shown(failure.step),
        list(map(shown, failure.others)),
        failure.passed_over,
        failure.in_build,
        failure.container,
        secrets,
        locate,
    )


def _noting_secrets(blocks: Iterator[bytes], secrets: list[str]) -> Iterator[bytes]:
    before = b""
    for block in blocks:
        seen = before + block  # A declaration may lie across two blocks.
        if len(secrets) < MAX_SECRETS and (b"add-mask" in seen or b"##vso[" in seen):
            secrets[:] = list(dict.fromkeys([*secrets, *declared_secrets(seen.decode(errors="replace"))]))[:MAX_SECRETS]
        before = block[-4200:]
        yield block
