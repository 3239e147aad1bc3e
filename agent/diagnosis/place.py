"""Where a failure happened, which is where its repair belongs."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from agent.diagnosis.source import LogSource
from agent.diagnosis.wrappers import service_of

if TYPE_CHECKING:
    from agent.diagnosis.lines import Line
    from agent.diagnosis.reading import Reading

_FAILED_BUILD_STEP = re.compile(
    r"did not complete successfully|executor failed running|The command '.{1,4000}' returned a non-zero code"
    r"|building at STEP"
)


@dataclass(frozen=True)
class Place:
    kind: Literal["here", "build", "service"] = "here"
    service: str | None = None
    on_target: bool | None = None  # Whether "here" is surely the target, where more than the log says so.
    command: str | None = None  # What failed there, where that is not the step itself.


def place_of(evidence: list["Line"], log: "Reading") -> Place:
    if log.in_build or _FAILED_BUILD_STEP.search(log.tail) or any(line.in_build for line in evidence[:1]):
        return Place("build")
    speakers = (line.speaker for line in evidence[:2] if line.speaker)
    service = next((name for speaker in speakers if (name := service_of(speaker) or _announced(speaker, log))), None)
    return Place("service", service) if service else Place()


def _announced(name: str, log: "Reading") -> str | None:
    """With no replica number, a prefix could be a table or a code frame, unless compose names it too."""
    announced = rf"Attaching to .{{0,400}}\b{re.escape(name)}\b|\b{re.escape(name)} exited with code"
    return name if re.search(announced, log.tail) else None


def failure_place(log: LogSource) -> Place:
    from agent.diagnosis.distil import distil

    return Place() if isinstance(log, str) and not log.strip() else distil(log, exit_code=1).place
