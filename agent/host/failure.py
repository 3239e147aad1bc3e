"""What the repair loop knows of one failure, and of the plan that it applied to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agent.actions import Action, Execute
from agent.diagnosis.place import Place
from agent.host.host import Clearance
from agent.types import Diagnosis, Facts

_VARYING = re.compile(rb"[0-9a-f]{6,}|\d+|(?:/tmp|/var/folders)/\S+")


def signature_of(log: bytes) -> bytes:
    """Equal for two logs of the same failure, whatever their times, process ids and scratch folders."""
    return b"\n".join(sorted(set(_VARYING.sub(b"", log[-8192:]).splitlines())))


@dataclass
class Failure:
    """A failed command, with what has been worked out about it."""

    command: str
    log: str
    exit_code: int | None
    signature: bytes
    place: Place
    facts: Facts
    diagnosis: Diagnosis
    asked_for_alternatives: bool = False

    def excerpt(self, around: int = 10) -> str:
        """The evidence with the lines around it, and the log's end: enough to distil again."""
        lines = self.log.split("\n")
        centres = [line.line - 1 for line in self.diagnosis.evidence] + [len(lines)]
        wanted = sorted({number for centre in centres for number in range(centre - around, centre + around + 1)})
        return "\n".join(lines[number][:500] for number in wanted if 0 <= number < len(lines))


@dataclass
class Applied:
    failure: Failure
    cause: str
    plan: Sequence[Action]
    clearance: Clearance

    @property
    def workaround(self) -> Execute | None:
        return next((action for action in self.plan if isinstance(action, Execute) and action.replaces), None)

    def as_example(self) -> dict[str, Any]:
        """What `history --fixes` prints. It is not masked yet."""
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
