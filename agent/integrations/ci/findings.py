"""What one use of the action found out, and which of its patches are worth keeping."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from agent.host import events
from agent.types import Diagnosis

# A file's header, and its first hunk up to the first changed line.
_FIRST_CHANGE = re.compile(r"^--- (?:/dev/null|a/.+)\n\+\+\+ b/([^\t\n]+)\t?\n@@ -(\d+).*\n((?: .*\n)*)", re.MULTILINE)


@dataclass(frozen=True)
class Findings:
    """`report` is None where a log was only diagnosed. `lasting` are the diagnoses whose patches are offered."""

    diagnoses: list[Diagnosis]
    lasting: list[Diagnosis]
    report: events.Report | None = None

    @property
    def outcome(self) -> str:
        return self.report.outcome if self.report else "diagnosed"

    @property
    def patch(self) -> str:
        return "".join(diagnosis.patch or "" for diagnosis in self.lasting)


def with_compatible_patches(diagnoses: Iterable[Diagnosis]) -> list[Diagnosis]:
    """Each patch was made for the files as they were, so only the first for each file is sure to apply."""
    kept: list[Diagnosis] = []
    taken: set[str] = set()
    for diagnosis in diagnoses:
        names = changed_lines(diagnosis.patch or "")
        if names and taken.isdisjoint(names):
            kept.append(diagnosis)
            taken.update(names)
    return kept


def changed_lines(patch: str) -> dict[str, int]:
    """The first line that a patch changes in each file."""
    return {name: max(int(start) + context.count("\n"), 1) for name, start, context in _FIRST_CHANGE.findall(patch)}
