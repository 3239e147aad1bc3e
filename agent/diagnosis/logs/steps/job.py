"""The steps of a job as they are read, and which of them is its failure."""

import re
from dataclasses import dataclass, field
from typing import Literal

from agent.core.types import FailedStep
from agent.diagnosis.logs.sieve import Output

StepKind = Literal["step", "action", "clean-up"]
MAX_FAILED_STEPS = 8  # Of one job. Each holds its output.
_WORK = re.compile(
    r"\b(?:npm|npx|yarn|pnpm|bun|pip3?|uv|poetry|tox|pytest|python3?|node|go|cargo|make|cmake|mvnw?|gradlew?|dotnet"
    r"|bundle|composer|docker|setup|install|build|test|lint)\b"
)
_REPORTING = re.compile(
    r"(?i)report|coverage|codecov|coveralls|upload|artifact|\blogs?\b|clean|prune|\b(?:stop|down|kill|rm|ps)\b|notif"
    r"|slack|summar|comment|annotat|result|publish|cache|\bdump|^(?:echo|cat|ls|tail|zip|tar|7z)\b"
)
_ONLY_EXITS = re.compile(r"(?s)(?=.*\bexit [1-9])(?:\s*+(?:echo|printf|exit|if \[|then|else|fi|#)[^\n`(]*+)++")


@dataclass(eq=False)
class LoggedStep:
    line: int  # Where it starts.
    output: Output
    name: str | None = None
    command: str | None = None
    kind: StepKind = "step"
    settings: str | None = None  # All that the runner says of how it is run, if it does.
    failed: bool = False
    exit_code: int | None = None
    closing: tuple[int, str] | None = None  # The line that gives the exit code, and its number.
    remarks: list[Output] = field(default_factory=list)  # What the runner said of the failure later on.
    cancelled: bool = False
    doubted: bool = False  # It went on after the line that would end it.
    previous: Output | None = None  # Of the step before it.
    # The job went on with its work, as it does after a step that may fail.
    passed_over: bool = False
    followed: bool = False  # Any step ran after it.

    def described(self, job: str | None) -> FailedStep:
        return FailedStep(name=self.name, command=self.command, exit_code=self.exit_code, job=job, line=self.line)

    @property
    def reports(self) -> bool:
        """Whether it is of the sort that is made to run after a failure."""
        return self.kind == "clean-up" or bool(_REPORTING.search((self.command or self.name or "").partition("\n")[0]))

    @property
    def only_exits(self) -> bool:
        """Whether it does nothing but fail, as a step does that acts on the outcome of another."""
        return bool(_ONLY_EXITS.fullmatch(self.command or ""))

    @property
    def works(self) -> bool:
        return not self.reports and bool(_WORK.search(self.command or self.name or ""))


@dataclass
class LoggedJob:
    current: LoggedStep
    name: str | None = None
    last: LoggedStep | None = None  # The latest finished step that was no clean-up.
    failures: list[LoggedStep] = field(default_factory=list)
    passed: bool | None = None  # What the runner says, or leaves no doubt of.
    ended: bool = False  # If so, `current` holds what came after the runner's last line.
    marks: int = 0  # How many lines showed which runner it is.

    def begin(self, step: LoggedStep) -> None:
        self.finish_step()
        if self.last and step.kind != "clean-up":
            step.previous = self.last.output
        self.current = step

    def finish_step(self) -> None:
        step = self.current
        if step.kind != "clean-up":
            for earlier in self.failures:
                earlier.followed = True
                earlier.passed_over |= (step.works and not step.failed) or (earlier.doubted and not step.reports)
            if step.settings and not step.failed:  # A retry that passed.
                self.failures = [earlier for earlier in self.failures if earlier.settings != step.settings]
            self.last = step
        if step.failed:
            self.add_failure(step)

    def add_failure(self, step: LoggedStep) -> None:
        step.failed = True
        if step not in self.failures:
            self.failures[MAX_FAILED_STEPS - 1 :] = [step]

    @property
    def working(self) -> LoggedStep:
        """The step that is running, or ran last before the clean-up."""
        return self.last if self.last and self.current.kind == "clean-up" else self.current

    @property
    def culprit(self) -> LoggedStep | None:
        """The first failed step that stopped the job's work, or else the first of all."""
        secondary = (step.passed_over or step.cancelled or step.reports or step.only_exits for step in self.failures)
        stopping = (step for step, is_secondary in zip(self.failures, secondary, strict=True) if not is_secondary)
        return next(stopping, self.failures[0] if self.failures else None)
