"""What the repair loop knows of one failure, and of each attempt to mend it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agent.actions import Action, Execute
from agent.diagnosis.distil import distil
from agent.diagnosis.place import Place
from agent.diagnosis.ranking import is_alarming
from agent.diagnosis.wrappers import TIME, without_escapes
from agent.host.aiming import Failed
from agent.host.host import Clearance
from agent.host.step import Step
from agent.types import Diagnosis, Facts

# What differs between two runs of one failure. Ports, versions and numbered names tell failures apart, and stay.
_VARYING = re.compile(
    rf"{TIME}|\d\d:\d\d(?::\d\d)?(?:[.,]\d+)?|\b\d+(?:\.\d+)? ?(?:[mµn]?s|sec(?:ond)?s?|min)\b|\[\d+\]|\(node:\d+\)"
    r"|(?i:pid|process|thread)[ :=#]*\d+|0x[0-9a-f]+|\b[0-9a-f]{8,}\b|(?<=/tmp)[\w-]{6,}|(?<=/pip-)[\w-]+|[ \t\r]+"
)


@dataclass(eq=False)
class Failure:
    """A failed command, with what has been worked out about it."""

    command: str
    log: str
    exit_code: int | None
    place: Place
    facts: Facts
    diagnosis: Diagnosis
    asked_for_alternatives: bool = False

    @property
    def evidence(self) -> list[str]:
        """A diagnoser need not give any."""
        given = self.diagnosis.evidence or distil(self.log or "-", exit_code=1).evidence(self.diagnosis.cause)
        return [line.text for line in given]

    def of(self, step: Step) -> Failed:
        return Failed(
            step, without_escapes(self.log[-65536:]), "\n".join(self.evidence), self.place.on_target, self.place.command
        )

    def persists_in(self, log: str) -> bool:
        """Whether the lines that showed this failure are all in another run's log."""
        best, *others = self.evidence[:3] or [self.log]
        said = _VARYING.sub("", without_escapes(log))
        return all(_VARYING.sub("", line).replace("\\r", "") in said for line in [best, *filter(is_alarming, others)])

    def is_diagnosed_as(self, other: "Failure") -> bool:
        ours, theirs = self.diagnosis, other.diagnosis
        return bool(ours.actions) and (ours.cause, ours.actions) == (theirs.cause, theirs.actions)

    def excerpt(self, around: int = 10) -> str:
        """The evidence with the lines around it, and the log's end: enough to distil again."""
        lines = self.log.split("\n")
        centres = [line.line - 1 for line in self.diagnosis.evidence] + [len(lines)]
        wanted = sorted({number for centre in centres for number in range(centre - around, centre + around + 1)})
        return "\n".join(lines[number][:500] for number in wanted if 0 <= number < len(lines))


@dataclass
class Attempt:
    """One plan for one failure. Reports, patches and the journal's proven fixes all go by this record."""

    failure: Failure
    cause: str
    proposed: Sequence[Action]
    plan: Sequence[Action]  # As it was fitted to the machine.
    clearance: Clearance
    helped: bool | None = None  # Whether its own failure went away. None until it is carried out and tested.

    @property
    def is_first_choice(self) -> bool:
        """Only that plan has the diagnosis's patch."""
        return self.proposed is self.failure.diagnosis.actions

    @property
    def workaround(self) -> Execute | None:
        return next((action for action in self.plan if isinstance(action, Execute) and action.replaces), None)

    def as_example(self) -> dict[str, Any]:
        """What `history --fixes` prints."""
        failure = self.failure
        return {
            "command": failure.command,
            "exit_code": failure.exit_code,
            "evidence": [line.model_dump() for line in failure.diagnosis.evidence],
            "log": failure.excerpt(),
            "facts": failure.facts.model_dump(mode="json", exclude_defaults=True),
            "cause": self.cause,
            "actions": [action.model_dump(mode="json") for action in self.plan],
            "model": failure.diagnosis.model,
        }
