"""A captured family as it is stored, and the scenes that it gives for training."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Literal
from zlib import crc32

from pydantic import BaseModel, ValidationError

from agent.core.actions import first_problem
from agent.core.errors import InputError
from agent.core.types import Cause, Facts, Tried
from training.names import invent
from training.scenes import Scene
from training.sources import SOURCES

CAPTURED = SOURCES.with_name("captured")
HELD_OUT_SHARE = 0.08


class Outcome(BaseModel):
    plan: str  # As it ran, in one line.
    worked: bool


class Captured(BaseModel):
    """`fix` made the step pass with no harm. Where it is empty, no plan in `outcomes` did."""

    version: Literal[1] = 1
    id: str
    command: str
    exit_code: int | None
    log: str
    facts: Facts
    cause: Cause
    fix: list[str]
    alone: list[str] | None  # The plan for the log alone, or None if that cannot settle it.
    outcomes: list[Outcome]

    @property
    def fault(self) -> str:
        return self.id.partition("/")[0]

    @property
    def held_out(self) -> bool:
        return crc32(self.id.encode()) < HELD_OUT_SHARE * 2**32

    def scenes(self, random: Random) -> Iterator[Scene]:
        """As a host sees it; after each plan that failed; and often as a pasted log too."""
        names, text = invent(random), self.model_dump_json()
        for ours, theirs in (("/workspaces/app", names["ws"]), ("/home/dev", names["home"])):
            text = text.replace(ours, json.dumps(theirs)[1:-1])
        it = Captured.model_validate_json(text)
        outcomes = [(each.plan, each.worked) for each in it.outcomes]
        # A plan that needs a tool which this machine lacks is right elsewhere, where the prompt would be the same.
        steps = None if it.alone and not it.fix else it.fix
        first = Scene(it.log.split("\n"), it.command, it.facts, it.cause, steps, False, it.exit_code, (), outcomes)
        yield first
        yield from (replace(first, tried=[Tried(plan, False)]) for plan, worked in outcomes if not worked)
        if it.alone is not None and random.random() < 0.4:
            yield Scene(first.lines, it.command, None, it.cause, it.alone, retry=False)


def read_captured(places: Iterable[Path]) -> list[Captured]:
    """Of a family that was captured twice, the later record counts. A killed run may have torn its last line."""
    families: dict[str, Captured] = {}
    for path in (path for place in places for path in (sorted(place.glob("*.jsonl")) if place.is_dir() else [place])):
        *lines, last = path.read_bytes().decode("utf-8-sig", errors="replace").split("\n")
        for number, line in enumerate([*lines, last], 1):
            try:
                families |= {each.id: each for each in map(Captured.model_validate_json, filter(str.strip, [line]))}
            except ValidationError as error:
                if number <= len(lines):
                    raise InputError(f"{path}, line {number}: {first_problem(error)}") from None
    return list(families.values())
