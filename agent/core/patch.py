"""A patch as typed edits, and the plan that it belongs to. The unified diff is how a patch is shown and sent."""

from typing import Literal, NamedTuple, Self, cast

from agent.core.actions import Action, Execute
from agent.core.errors import InputError
from agent.core.types import Alternative, Cause, Diagnosis

PATCH_LIMIT = 1024 * 1024
Mark = Literal[" ", "-", "+"]
_NO_NEWLINE = "\n\\ No newline at end of file\n"


class Hunk(NamedTuple):
    """Neighbouring changes with the lines around them. Lines keep their endings, and are counted from 0."""

    start: int
    new_start: int
    lines: tuple[tuple[Mark, str], ...]

    @property
    def before(self) -> list[str]:
        return [text for mark, text in self.lines if mark != "+"]

    @property
    def after(self) -> list[str]:
        return [text for mark, text in self.lines if mark != "-"]

    def reversed(self) -> "Hunk":
        opposite: dict[Mark, Mark] = {" ": " ", "-": "+", "+": "-"}
        return Hunk(self.new_start, self.start, tuple((opposite[mark], text) for mark, text in self.lines))

    @property
    def diff(self) -> str:
        old, new = len(self.before), len(self.after)
        body = (mark + (text if text.endswith("\n") else text + _NO_NEWLINE) for mark, text in self.lines)
        return f"@@ -{self.start + bool(old)},{old} +{self.new_start + bool(new)},{new} @@\n{''.join(body)}"


class FileEdit(NamedTuple):
    path: str  # Relative to the workspace.
    hunks: tuple[Hunk, ...]
    creates: bool = False

    @property
    def first_line(self) -> int:
        """The first one that changes, counted from 1."""
        hunk = self.hunks[0]
        return hunk.start + 1 + next((at for at, (mark, _) in enumerate(hunk.lines) if mark != " "), 0)

    def applied_to(self, lines: list[str]) -> list[str] | None:
        """None unless each hunk's lines are exactly where it says."""
        result: list[str] = []
        position = 0
        for hunk in self.hunks:
            before, after = hunk.before, hunk.after
            end = hunk.start + len(before)
            ends_the_file = before[-1:] != after[-1:]  # No context follows the change.
            if hunk.start < position or lines[hunk.start : end] != before or (ends_the_file and end != len(lines)):
                return None
            result += lines[position : hunk.start] + after
            position = end
        return result + lines[position:]

    def is_applied_to(self, lines: list[str]) -> bool:
        return self._replace(hunks=tuple(hunk.reversed() for hunk in self.hunks)).applied_to(lines) is not None

    @property
    def diff(self) -> str:
        """With no `diff --git` line, `git apply` reads paths from the current folder and not the repository's top."""
        name = self.path + "\t" * (" " in self.path)
        before = "/dev/null" if self.creates else f"a/{name}"
        return f"--- {before}\n+++ b/{name}\n" + "".join(hunk.diff for hunk in self.hunks)


class Patch(NamedTuple):
    edits: tuple[FileEdit, ...]

    @property
    def paths(self) -> list[str]:
        return [edit.path for edit in self.edits]

    @property
    def diff(self) -> str:
        return "".join(edit.diff for edit in self.edits)

    @classmethod
    def parse(cls, diff: str) -> Self:
        """Read back what `diff` wrote. Raises InputError for anything else, such as a rename or a change of mode."""
        from unidiff.errors import UnidiffParseError
        from unidiff.patch import PatchSet

        if len(diff) > PATCH_LIMIT:
            raise InputError(f"the patch is larger than {PATCH_LIMIT // 1024} KiB")
        try:
            files = PatchSet(diff)
        except (UnidiffParseError, ValueError):
            raise InputError("the patch is cut short, or its line counts are wrong") from None
        edits = []
        for file in files:
            hunks = []
            for hunk in file:
                lines: list[tuple[Mark, str]] = []
                for line in hunk:
                    if line.is_added or line.is_removed or line.is_context:
                        lines.append((cast(Mark, line.line_type), line.value))
                    elif lines:  # The note that the line above has no line end.
                        lines[-1] = lines[-1][0], lines[-1][1].removesuffix("\n")
                starts = hunk.source_start - bool(hunk.source_length), hunk.target_start - bool(hunk.target_length)
                hunks.append(Hunk(*starts, tuple(lines)))
            edits.append(FileEdit(file.target_file.removeprefix("b/"), tuple(hunks), file.source_file == "/dev/null"))
        patch = cls(tuple(edits))
        if patch.diff != diff or not edits or len({edit.path for edit in edits if edit.hunks}) != len(edits):
            raise InputError("that is not a patch as `diagnose` writes them")
        return patch


class Plan(NamedTuple):
    """One answer to a failure: actions that fix it now, and the patch that makes the fix last."""

    cause: Cause
    confidence: float
    actions: list[Action]
    patch: Patch | None = None
    advice: str = ""

    @classmethod
    def of(cls, answer: Diagnosis | Alternative) -> Self:
        patch = Patch.parse(answer.patch) if answer.patch else None
        return cls(answer.cause, answer.confidence, answer.actions, patch, answer.advice)

    @property
    def workaround(self) -> Execute | None:
        """The action that takes the failed step's place."""
        return next((action for action in self.actions if isinstance(action, Execute) and action.replaces), None)
