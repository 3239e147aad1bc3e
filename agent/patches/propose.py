"""From a diagnosis to a patch, or to advice where a patch would be a guess."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from agent.core.errors import InputError
from agent.core.patch import Patch
from agent.core.redact import redact
from agent.core.text import printable
from agent.core.types import Diagnosis, Facts, Place
from agent.patches.case import Case
from agent.patches.compose_address import edit_address, edit_published_port
from agent.patches.compose_order import edit_start_order
from agent.patches.devcontainer import edit_devcontainer
from agent.patches.dockerfile import edit_build, edit_service_image
from agent.patches.edits import Fix, Unsure, file_edit
from agent.patches.line_endings import edit_line_endings
from agent.patches.manifests import edit_manifest
from agent.workspace.env_files import known_secrets
from agent.workspace.reader import Reader

LOG_TAIL_LIMIT = 64 * 1024
LINE_LIMIT = 8 * 1024
# The first that has an answer gives it, so those that are about one kind of file come before the lifecycle hooks.
_EDITORS = (
    edit_line_endings,
    edit_manifest,
    edit_start_order,
    edit_address,
    edit_published_port,
    edit_build,
    edit_service_image,
    edit_devcontainer,
)


class Proposal(NamedTuple):
    """With a patch, the advice says what it does. Both are None where no file is at fault."""

    patch: Patch | None = None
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
        fix = next(filter(None, (edit(case) for edit in _EDITORS)), None)
        if not fix or not (patch := _patch_of(fix, secrets)):
            return Proposal()
        advice = fix.advice
    except Unsure as reason:
        patch, advice = None, " ".join([str(reason), *(f"Not read: {problem}." for problem in unread[:3])])
    except InputError as error:
        patch, advice = None, f"There is no patch, because a file cannot be used: {error}."
    except Exception:
        logging.getLogger(__name__).debug("no patch could be worked out", exc_info=True)
        return Proposal()
    return Proposal(patch, printable(redact(advice, secrets or ())))


def _patch_of(fix: Fix, secrets: Sequence[str]) -> Patch | None:
    try:
        edits = tuple(edit for rewrite in fix.edits if (edit := file_edit(rewrite, secrets)).hunks)
        return Patch(edits) if edits else None
    except Unsure as reason:
        raise Unsure(f"{fix.advice} {reason}") from None
