"""What a log's denials say about which folder is closed, so that a fix takes no more than it needs."""

import re
from posixpath import basename

from agent.core.mentions import folders_above, names_a_file, terms_of

_UNCREATED = re.compile(r"(?:mkdir|create (?:the )?directory:?) [\u2018`'\"]?([\w$~./@+-]+)")
# A tool writes under such a name and then renames, so the file is gone by the time that anyone reads the log.
_SCRATCH_NAME = re.compile(r"\.te?mp(?:[.-]?\d\w*)?$|[.-]\d{13}\b|^\.?(?:tmp|sed|target)\w{6,8}$")
_DENIED_IN = re.compile(r"(?i)(?:EACCES|denied)(?: errors?)? (?:in|inside|under|within) [`'\"]?([\w~.@+-]*/[\w./@+-]+)")
# A package manager fills such a folder, and it is often a volume of its own with another owner than the workspace.
_INSTALL_FOLDER = re.compile(r"((?:.*?/)??(?:node_modules|\.?venv|vendor))/.")


def above_uncreated(text: str) -> list[str]:
    """What could not be created is not there to be acted on; only the folders above it are."""
    denied = _denied_lines(text)
    paths = [path.rstrip("/") for line in denied for path in _UNCREATED.findall(line) if "/" in path]
    paths += [
        term for line in denied for term in terms_of(line) if "/" in term and _SCRATCH_NAME.search(basename(term))
    ]
    return [folder for path in paths[:1] for folder in folders_above(path)]


def wider_than_needed(text: str, workspace: str | None) -> set[str]:
    """The folders above one that holds the whole denial. Where that one turns out not to exist, a host goes up."""
    closed = _blamed_folder(text) or _install_folder(text)
    if not closed:
        return set()
    above = set(folders_above(closed))
    if workspace and not closed.startswith(("/", "$", "~")):
        above.add(workspace)
    return above if closed == workspace else above | {"."}


def _denied_lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if re.search("(?i)denied", line) and not line.startswith("$ ")]


def _blamed_folder(text: str) -> str | None:
    path = blamed[1].rstrip("/.") if (blamed := _DENIED_IN.search(text)) else ""
    return None if names_a_file(path) else path


def _install_folder(text: str) -> str | None:
    """The install folder that every denied path lies inside. One that is denied itself may be closed from above."""
    paths = [term for line in _denied_lines(text) for term in terms_of(line) if "/" in term]
    folders = {inside[1] if (inside := _INSTALL_FOLDER.match(path)) else None for path in paths}
    return folders.pop() if len(folders) == 1 else None
