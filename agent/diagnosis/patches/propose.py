"""From a diagnosis to a patch, or to advice where a patch would be a guess."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from agent.diagnosis.facts.env_files import known_secrets
from agent.diagnosis.facts.reader import Reader
from agent.diagnosis.patches.case import Case
from agent.diagnosis.patches.compose_address import mend_address, mend_published_port
from agent.diagnosis.patches.compose_order import mend_start_order
from agent.diagnosis.patches.devcontainer import mend_devcontainer
from agent.diagnosis.patches.dockerfile import mend_build, mend_service_image
from agent.diagnosis.patches.edits import Fix, Unsure, unified_diff
from agent.diagnosis.patches.line_endings import mend_line_endings
from agent.diagnosis.patches.manifests import mend_manifest
from agent.diagnosis.place import Place
from agent.diagnosis.redact import redact
from agent.errors import InputError
from agent.text import printable
from agent.types import Diagnosis, Facts

LOG_TAIL_LIMIT = 64 * 1024
LINE_LIMIT = 8 * 1024
# The first that has an answer gives it, so those that are about one kind of file come before the lifecycle hooks.
_MENDERS = (
    mend_line_endings,
    mend_manifest,
    mend_start_order,
    mend_address,
    mend_published_port,
    mend_build,
    mend_service_image,
    mend_devcontainer,
)


class Proposal(NamedTuple):
    """With a patch, the advice says what it does. Both are None where no file is at fault."""

    patch: str | None = None
    advice: str | None = None


def propose_patch(
    diagnosis: Diagnosis,
    *,
    workspace: Path,
    facts: Facts,
    place: Place,
    log_tail: str,
    command: str | None,
    secrets: Sequence[str] | None = None,
) -> Proposal:
    """Reads files and changes none. It never raises: a diagnosis is of use without a patch."""
    unread: list[str] = []
    try:
        reader, secrets = Reader(workspace), known_secrets(workspace) if secrets is None else secrets
        unread, tail = reader.problems, "\n".join(line[:LINE_LIMIT] for line in log_tail[-LOG_TAIL_LIMIT:].splitlines())
        case = Case(diagnosis, reader, facts, place, tail, (command or "").strip()[:LINE_LIMIT], secrets)
        fix = next(filter(None, (mend(case) for mend in _MENDERS)), None)
        patch, advice = (_diff(fix, secrets), fix.advice) if fix else ("", "")
        if not patch:
            return Proposal()
    except Unsure as reason:
        patch, advice = "", " ".join([str(reason), *(f"Not read: {problem}." for problem in unread[:3])])
    except InputError as error:
        patch, advice = "", f"There is no patch, because a file cannot be used: {error}."
    except Exception:
        logging.getLogger(__name__).debug("no patch could be worked out", exc_info=True)
        return Proposal()
    return Proposal(patch or None, printable(redact(advice, secrets or ())))


def _diff(fix: Fix, secrets: Sequence[str]) -> str:
    try:
        return "".join(unified_diff(edit, secrets) for edit in fix.edits)
    except Unsure as reason:
        raise Unsure(f"{fix.advice} {reason}") from None
