"""The bases that can be trained: those in bases.json, or one that a file of the same form describes."""

import json
from pathlib import Path

from pydantic import ValidationError

from agent.core.actions import first_problem
from agent.core.errors import InputError
from agent.model.adapters import Base

KNOWN = Path(__file__).with_name("bases.json")


def find_base(name: str) -> Base:
    known = json.loads(KNOWN.read_text("utf-8"))
    if name in known:
        return Base.model_validate(known[name])
    if not Path(name).is_file():
        raise InputError(f"unknown base {name!r}: give {', '.join(known)} or a JSON file")
    try:
        return Base.model_validate_json(Path(name).read_text("utf-8-sig"))
    except ValidationError as error:
        raise InputError(f"{name}: {first_problem(error)}") from None
