"""What one use of the action found out, and which of its patches are worth keeping."""

from collections.abc import Iterable
from dataclasses import dataclass

from agent.core import events
from agent.core.patch import Plan
from agent.core.types import Diagnosis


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
        names = changed_lines(diagnosis)
        if names and taken.isdisjoint(names):
            kept.append(diagnosis)
            taken.update(names)
    return kept


def changed_lines(diagnosis: Diagnosis) -> dict[str, int]:
    """The first line that its patch changes in each file."""
    patch = Plan.of(diagnosis).patch
    return {edit.path: edit.first_line for edit in patch.edits} if patch else {}
