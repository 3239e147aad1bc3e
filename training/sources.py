"""Reading the message families in data/train, and filling one in with names."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from agent.core.actions import first_problem
from agent.core.errors import InputError
from agent.core.types import Cause
from training.names import invent

SOURCES = Path(__file__).parent.parent / "data" / "train"
MARK = "»"
HELD_OUT_SHARE = 0.05
_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Holdings(_Strict):
    """What a workspace holds, in the short form of the sources."""

    files: list[str] = []
    declared: list[str] = []
    local: list[str] = []
    venv: str | None = None
    compose: dict[str, str | None] = {}
    services: list[str] = []


class Variant(_Strict):
    facts: Holdings
    cause: Cause | None = None
    fix: list[str] = []
    retry: bool = False


class Family(_Strict):
    id: str
    origin: Literal["captured", "docs", "recalled"]
    cause: Cause
    command: str | None = None
    vars: dict[str, list[str]] = {}
    log: str
    fix: list[str] = []
    retry: bool = False
    when: list[Variant] = []
    bare: bool = False

    @property
    def held_out(self) -> bool:
        """Settled by the message's words, so that families which share one are on the same side, and stay there."""
        message = next((line for line in self.log.splitlines() if line.startswith(MARK)), self.log)
        words = " ".join(word for word in message.lower().split() if word.rstrip(":,.").isalpha())
        return int.from_bytes(hashlib.sha256(words.encode()).digest()[:4]) < HELD_OUT_SHARE * 2**32

    def filled(self, random: Random) -> "Family":
        values = invent(random) | choose(self.vars, random)
        return Family.model_validate(substitute(self.model_dump(exclude={"vars"}), values))


class _Source(_Strict):
    version: Literal[1]
    families: list[Family]


def choose(variables: dict[str, list[str]], random: Random) -> dict[str, str]:
    """Lists of equal length vary together."""
    rows = {len(choices): random.randrange(len(choices)) for choices in variables.values() if choices}
    return {name: choices[rows[len(choices)]] for name, choices in variables.items() if choices}


def substitute(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, str):
        for _ in range(2):  # A variable's value may hold a placeholder.
            value = _PLACEHOLDER.sub(lambda found: names.get(found[1], found[0]), value)
        return value
    if isinstance(value, dict):
        return {substitute(key, names): substitute(item, names) for key, item in value.items()}
    return [substitute(item, names) for item in value] if isinstance(value, list) else value


def read_families(places: Iterable[Path]) -> list[Family]:
    """Every family in these files, and in the YAML files of these folders."""
    families: dict[str, Family] = {}
    paths = (path for place in places for path in (sorted(place.glob("*.yaml")) if place.is_dir() else [place]))
    for path in {path.resolve(): path for path in paths}.values():
        try:
            source = _Source.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
        except (yaml.YAMLError, ValidationError) as error:
            problem = first_problem(error) if isinstance(error, ValidationError) else " ".join(str(error).split())
            raise InputError(f"{path}: {problem}") from None
        for family in source.families:
            if families.setdefault(family.id, family) is not family:
                raise InputError(f"{path}: the id {family.id} is used twice")
    return list(families.values())
