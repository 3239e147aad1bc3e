"""The prompt. Training and serving both build it here; a change to its form needs a new PROMPT_FORMAT."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent.diagnosis.context import facts_line, hints
from agent.diagnosis.distil import Distilled, shorten
from agent.diagnosis.lines import clean
from agent.diagnosis.mentions import Mentions, mentions_of
from agent.types import Facts, PackageManager

_COMMAND_CHARS = 140
MAX_COMMAND_CHARS = 8192
_PLACES = {"build": "in: image build", "service": "in: compose service"}


@dataclass(frozen=True)
class Prompt:
    text: str
    mentions: Mentions  # Of the command and the lines shown.
    step: str | None  # The command, with secrets masked.
    facts: Facts | None
    package_manager: PackageManager
    possible_managers: frozenset[PackageManager] | None  # None where the system is not known.


def build_prompt(log: Distilled, command: str | None, facts: Facts | None, secrets: Sequence[str] = ()) -> Prompt:
    step = clean((command or "")[:MAX_COMMAND_CHARS], secrets).strip() or None
    lines = log.shown
    if step:  # Runners print the command once or twice more, and each copy costs time.
        echoes = {f"{lead}{step}" for lead in ("", "Run ", "$ ", "+ ")}
        lines = [f"$ {shorten(step, _COMMAND_CHARS)}", *(line for line in lines if line not in echoes)]
    mentions = mentions_of("\n".join(lines))
    # The facts describe this machine, and an image or a service may be another system.
    local_manager = facts.package_manager if facts and log.place.kind == "here" else None
    manager = local_manager or log.package_manager or "apt"
    known = hints([shorten(line.text, 330) for line in log.evidence[:2]], manager)
    notes = [
        _PLACES.get(log.place.kind),
        f"system: {manager}" if manager != "apt" else None,
        shorten(clean(facts_line(facts, mentions, lines[bool(step) :]), secrets), 600) if facts else None,
        "known: " + " ".join(f"{thing}={package}" for thing, package in known.items()) if known else None,
    ]
    footer = ["# " + "; ".join(filter(None, notes))] if any(notes) else []
    possible = frozenset({manager, log.package_manager or manager}) if local_manager else None
    return Prompt("\n".join([*lines, *footer]), mentions, step, facts, manager, possible)
