"""Facts that a team states in a trusted .ai/prompt.md."""

import os
import re
from pathlib import Path

from pydantic import ValidationError

from agent.core.actions import first_problem
from agent.core.errors import InputError
from agent.core.types import Facts
from agent.policy.trust import is_trusted, read_trustable

NOTES_FILE = ".ai/prompt.md"
# `declared`, `compose_services`, `venv` and `user` are left out: the validator's verdict depends on them.
NOTED_FACTS = ("distribution", "package_manager", "sudo", "system_services", "local_modules")
_NOTE = re.compile(
    rf"^[-*+\s]*({'|'.join(NOTED_FACTS).replace('_', '[_ ]')}):[ \t]*(\S.*)$", re.IGNORECASE | re.MULTILINE
)


def with_notes(facts: Facts, workspace: str) -> Facts:
    """Add the `name: value` lines of a trusted .ai/prompt.md. Its prose reaches neither the model nor the policy."""
    path = Path(workspace, NOTES_FILE)
    if not os.path.isfile(path) or not is_trusted(path) or not is_trusted(path, content := read_trustable(path)):
        return facts
    fields = facts.model_dump()
    for name, value in _NOTE.findall(re.sub(r"`|\*\*", "", content.decode("utf-8-sig", errors="replace"))):
        name, value = name.lower().replace(" ", "_"), value.strip()
        is_list = isinstance(fields[name], list)
        fields[name] = (
            list(dict.fromkeys([*fields[name], *re.findall(r"[\w.@-]+", value)])) if is_list else value.lower()
        )
    try:
        return Facts.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{NOTES_FILE}: {first_problem(error)}") from None
