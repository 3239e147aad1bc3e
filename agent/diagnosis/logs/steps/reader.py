"""One pass over a log, which hands each line to the step that printed it."""

import re
from collections.abc import Iterable
from functools import cache

from agent.core.types import FailedStep
from agent.diagnosis.logs.sieve import Output, cut_before
from agent.diagnosis.logs.steps.job import LoggedJob, LoggedStep
from agent.diagnosis.logs.steps.markers import Finder, Marker
from agent.diagnosis.logs.steps.runners import RUNNERS, CiRunner

MAX_LISTED_STEPS = 50
_HELD_BACK = 40_000  # A marker is read with the line after it.
_UNQUOTED_RETURN = re.compile(rb"\r(?!['\":]|\xe2\x80\x99)")
_NEW_JOB = ("Current runner version: ", "Running with gitlab-runner ")


@cache
def _finder(runner: type[CiRunner]) -> Finder:
    if runner is CiRunner:
        return Finder(rule.pattern for each in RUNNERS for rule, tells, _ in each.rules if tells)
    return Finder(rule.pattern for rule, _, _ in runner.rules)


class _Reader:
    def __init__(self) -> None:
        self.line = 1
        self.runner = CiRunner(LoggedJob(LoggedStep(1, Output(1))))
        self._column: str | None = None  # The job's name, where it stands before each line.
        self.chosen: LoggedJob | None = None
        self.failed: list[FailedStep] = []

    def read(self, block: bytes, cut: int) -> int:
        """Read up to `cut`, or to the end of a marker that starts before it, and say how far that was."""
        at = 1
        while (marker := self._next_marker(block, at)) and marker.start < cut:
            self._add(block[at : marker.start])
            self._choose_runner(marker)
            self.runner.read(marker, self.line)
            self.line, at = self.line + marker.raw.endswith(b"\n"), marker.end
        self._add(block[at:cut])
        return max(at, cut)

    def _next_marker(self, block: bytes, at: int) -> Marker | None:
        return _finder(type(self.runner)).next(block, at)  # type: ignore[arg-type]  # A class is hashable.

    def _add(self, output: bytes) -> None:
        if output:
            self.runner.job.current.output.add(output)
            self.line += output.count(b"\n")

    def _choose_runner(self, marker: Marker) -> None:
        job, name = self.runner.job, columns[0] if (columns := marker.columns) else None
        if type(self.runner) is CiRunner:
            for runner in RUNNERS:
                if any(tells and rule.match(marker.text) for rule, tells, _ in runner.rules):
                    self.runner = runner(job)
                    break
        elif (name != self._column and name and self._column) or (
            marker.text.startswith(_NEW_JOB) and job.current.kind == "clean-up"
        ):
            self.finish_job()
            self.runner = type(self.runner)(LoggedJob(LoggedStep(self.line, Output(self.line))))
        self._column = name or self._column
        self.runner.job.name = self.runner.job.name or name

    def finish_job(self) -> LoggedJob:
        self.runner.finish(self.line - 1)
        job = self.runner.job
        self.failed += [step.described(job.name) for step in job.failures][: MAX_LISTED_STEPS - len(self.failed)]
        self.chosen = min(self.chosen or job, job, key=_rank)
        return self.chosen


def _rank(job: LoggedJob) -> int:
    """When one job of a matrix fails, the runner cancels the others."""
    if job.culprit:
        return 1 if job.culprit.cancelled else 0
    return 3 if job.passed else 2 if job.working.name else 4


def read_jobs(blocks: Iterable[bytes]) -> tuple[LoggedJob, list[FailedStep]]:
    """The job to diagnose, and the failed steps of all jobs."""
    reader, pending, started = _Reader(), b"\n", False
    for block in blocks:
        pending += block
        if cut := cut_before(pending, len(pending) - _HELD_BACK):
            pending, started = pending[reader.read(pending, cut) - 1 :], True
    if not started and b"\n" not in pending[1:]:
        pending = _UNQUOTED_RETURN.sub(b"\n", pending)  # With no other line ending, a carriage return is one.
    reader.read(pending, len(pending))
    return reader.finish_job(), reader.failed
