"""A team's own examples: proven fixes from `devcontainer-agent history --fixes`, or lines written in that form."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from agent.core.actions import first_problem, parse_action
from agent.core.errors import InputError
from agent.core.types import Facts
from agent.diagnosis.logs.distil import distil
from agent.diagnosis.prompt import build_prompt
from agent.journal.store import ProvenFix
from training.examples import Example, labelled
from training.leaks import LeakCheck


class _Fix(ProvenFix):
    retry: bool = False


class _Entry(BaseModel):
    """The journal wraps a fix in an entry."""

    version: Literal[1] = 1
    data: _Fix | None = None


def read_own(path: Path, leaks: LeakCheck) -> Iterator[Example]:
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if not (text := line.decode("utf-8-sig").strip()):
                continue
            entry = _Entry.model_validate_json(text)
            fix = entry.data or _Fix.model_validate_json(text)
            if case := leaks.too_close(fix.log):
                raise InputError(f"too close to the evaluation case {case}")
            facts = None if fix.facts is None else Facts.model_validate(fix.facts)
            prompt = build_prompt(distil(fix.log, exit_code=fix.exit_code), fix.command, facts)
            yield labelled(prompt, fix.cause, [parse_action(action) for action in fix.actions], fix.retry)
        except (ValidationError, InputError, UnicodeError) as error:
            problem = first_problem(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{path}, line {number}: {problem}") from None
