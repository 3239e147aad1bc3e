"""What a log's structure says: whether it failed, in which step, and which lines are that step's."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from agent.core.types import FailedStep
from agent.diagnosis.logs.ranking import is_alarming
from agent.diagnosis.logs.sieve import TAIL_BYTES, Output, cut_before
from agent.diagnosis.logs.steps.containers import READERS, Inner
from agent.diagnosis.logs.steps.job import LoggedJob, LoggedStep
from agent.diagnosis.logs.steps.markers import unstamped
from agent.diagnosis.logs.steps.reader import read_jobs

_POINTS_BACK = re.compile(r"(?i)\b(?:previous|prior|earlier|preceding|above) (?:step|task|stage|log|output)|\babove\b")
_FEW_LINES = 5


@dataclass
class FailedOutput:
    """Nothing in it is masked yet."""

    outputs: list[Output]
    tail: str  # The end of the outermost step, with all its marks.
    step: FailedStep
    passed: bool | None  # None where nothing says.
    closing: tuple[int, str] | None = None  # The line that gives the exit code, and its number.
    others: list[FailedStep] = field(default_factory=list)
    passed_over: bool = False  # The job went on with its work, so the step may have been allowed to fail.
    in_build: bool = False
    container: str | None = None
    marked: bool = False  # A runner's marks were found.


def find_failure(blocks: Iterable[bytes], exit_code: int | None = None) -> FailedOutput:
    """`exit_code` is that of whatever printed the log, and counts for more than the log does."""
    job, failed = read_jobs(blocks)
    if _goes_on(job):
        job, failed = LoggedJob(LoggedStep(job.current.line, job.current.output)), []
    step = job.culprit or job.working
    window = step.output.window
    tail = window[cut_before(window, len(window) - TAIL_BYTES) :].decode(errors="replace")
    failure = FailedOutput(
        [step.output, *step.remarks],
        tail,
        step.described(job.name),
        False if step.failed else job.passed,
        step.closing,
        [other for other in failed if other.line != step.line],
        step.passed_over and job.passed is None,
        marked=job.marks > 0,
    )
    if job.marks == 1 and failure.passed is None:  # One line may be any program's, so nothing is left out for it.
        failure.outputs = list(dict.fromkeys(filter(None, [step.previous, step.output, job.current.output])))
    if not (step.name or step.command):
        failure.step.line = None
    if step.previous and step.failed and _points_back(step, window):
        failure.outputs.insert(0, step.previous)
    elif failure.passed is not True or exit_code:
        _look_inside(failure, step.output, window)
    if exit_code is not None:
        failure.passed = exit_code == 0
        failure.step.exit_code = failure.step.exit_code or exit_code
    return failure


def _goes_on(job: LoggedJob) -> bool:
    """Whether the job was only quoted, by a program that then went on."""
    lines = map(unstamped, job.current.output.window[-8192:].split(b"\n") if job.ended else [])
    after = [line for line in lines if line and not line.startswith("##[")]
    return len(after) > 2 * _FEW_LINES or (not job.failures and any(map(is_alarming, after)))


def _points_back(step: LoggedStep, window: bytes) -> bool:
    said = [text for line in window[:4096].split(b"\n") if (text := unstamped(line))]
    return len(said) <= _FEW_LINES and (any(map(_POINTS_BACK.search, said)) or (step.only_exits and not said))


def _look_inside(failure: FailedOutput, output: Output, window: bytes) -> None:
    for reader in READERS:
        text = b"\n" + window
        inner = reader(text)
        if inner.passed and failure.passed is None and not failure.step.name:
            failure.passed = True
        if inner.passed is False or (inner.name and not inner.passed):
            _enter(failure, inner, text, output.first_line)
        skipped = text.count(b"\n", 1, inner.start)
        narrowed = inner.text.split(b"\n", skipped + 1)[-1]
        if (
            narrowed.strip() or inner.closing or failure.closing
        ):  # Whatever was wrong with the rest, it is all there is.
            output.replace(window := narrowed, skipped)


def _enter(failure: FailedOutput, inner: Inner, text: bytes, first_line: int) -> None:
    def line_at(offset: int) -> int:
        return first_line + text.count(b"\n", 1, offset)

    outer = failure.step
    if inner.name or inner.command:
        within = [*outer.within, outer.name] if outer.name else outer.within
        failure.step = FailedStep(name=inner.name, command=inner.command, job=outer.job, within=within)
        failure.step.line = line_at(inner.heading or inner.start)
    failure.step.exit_code = inner.exit_code or outer.exit_code
    if inner.closing:
        failure.closing = line_at(inner.closing.start), inner.closing.raw.decode(errors="replace")
    failure.passed = failure.passed if inner.passed is None else False
    failure.in_build |= inner.in_build
    failure.container = inner.container
