"""The prompt. Training and serving both build it here; a change to its form needs a new PROMPT_FORMAT.

It is the command, the step's lines, and a closing line of named notes, each absent where there is nothing to say.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from agent.core.failed_step import describe_exit
from agent.core.mentions import Mentions, mentions_of
from agent.core.types import Facts, PackageManager
from agent.diagnosis.context import facts_line, hints
from agent.diagnosis.logs.distil import Distilled, shorten
from agent.diagnosis.logs.lines import clean
from agent.model.adapters import PROMPT_FORMAT

_COMMAND_CHARS, _NAME_CHARS = 140, 50
MAX_COMMAND_CHARS = 8192
_PLACES = {"build": "image build", "service": "compose service"}
Note = Literal["step", "exit", "in", "system", "facts", "known", "probes", "tried", "edits"]
# The notes of each format, in order. The last three of format 2 are kept for probes' answers, earlier attempts and the
# files that may be edited, so that an adapter can learn them by training further.
_NOTES: dict[int, tuple[Note, ...]] = {
    1: ("in", "system", "facts", "known"),
    2: ("step", "exit", "in", "system", "facts", "known", "probes", "tried", "edits"),
}


@dataclass(frozen=True)
class Prompt:
    lines: list[str]
    closing: str | None  # The log's line that gives the exit code.
    notes: dict[Note, str | None]
    mentions: Mentions  # Of the command and the lines shown.
    step: str | None  # The caller's command, with secrets masked. One that a log names is never run.
    facts: Facts | None
    package_manager: PackageManager
    possible_managers: frozenset[PackageManager] | None  # None where the system is not known.

    @property
    def text(self) -> str:
        return self.text_in(PROMPT_FORMAT)

    def text_in(self, prompt_format: int) -> str:
        names = _NOTES[prompt_format]
        closing = [self.closing] if self.closing and "exit" not in names else []
        notes = [note if name == "facts" else f"{name}: {note}" for name in names if (note := self.notes.get(name))]
        return "\n".join([*self.lines, *closing, *(["# " + "; ".join(notes)] if notes else [])])


def build_prompt(log: Distilled, command: str | None, facts: Facts | None, secrets: Sequence[str] = ()) -> Prompt:
    step = clean((command or "")[:MAX_COMMAND_CHARS], secrets).strip() or None
    failed = log.log.step
    commands = [shorten(step, _COMMAND_CHARS)] if step else []
    if log.command and " ".join((failed.command or "").split()) not in " ".join((step or "").split()):
        commands.append(log.command)
    # Runners print the command once or twice more, and each copy costs time.
    echoes = {f"{lead}{each}" for each in (step, failed.command) if each for lead in ("", "Run ", "$ ", "+ ")}
    output = [line for line in log.shown if line not in echoes]
    lines = [*(f"$ {each}" for each in commands), *output]
    mentions = mentions_of("\n".join(lines))
    # The facts describe this machine, and an image or a service may be another system.
    local_manager = facts.package_manager if facts and log.place.kind == "here" else None
    manager = local_manager or log.package_manager or "apt"
    known = hints([shorten(line.text, 330) for line in log.best[:2]], manager)
    named = failed.name and (failed.command or "\n").partition("\n")[0][:_NAME_CHARS] not in failed.name
    exit_code = describe_exit(failed.exit_code) if failed.exit_code else "failed"
    notes: dict[Note, str | None] = {
        "step": shorten(failed.name, _NAME_CHARS) if failed.name and (named or not failed.command) else None,
        "exit": exit_code if log.log.passed is False else None,
        "in": _PLACES.get(log.place.kind),
        "system": manager if manager != "apt" else None,
        "facts": shorten(clean(facts_line(facts, mentions, output), secrets), 600) if facts else None,
        "known": " ".join(f"{thing}={package}" for thing, package in known.items()),
    }
    closing = shorten(log.log.closing.text, _COMMAND_CHARS) if log.log.closing else None
    possible = frozenset({manager, log.package_manager or manager}) if local_manager else None
    return Prompt(lines, closing, notes, mentions, step, facts, manager, possible)
