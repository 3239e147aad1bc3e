"""Making git check a script out with LF on every system."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from agent.core.text import split_lines
from agent.patches.case import Case
from agent.patches.edits import Fix, Rewrite, Source, Unsure, hidden_lines

MAX_CONVERTED_LINES = 300
_SHELL_SUFFIXES = (".sh", ".bash")


def edit_line_endings(case: Case) -> Fix | None:
    named = [command for command in case.plan if command.words[:2] == ["sed", "-i"]]
    if case.diagnosis.cause != "line_endings" or not named:
        return None
    script = case.read(_find(case, os.path.join(named[0].action.cwd or "", named[0].words[-1])))
    path = PurePosixPath(script.name)
    # `?` stands in for a blank, which would end the pattern, and for a character that has a meaning in one.
    pattern = f"*{path.suffix}" if path.suffix in _SHELL_SUFFIXES else "/" + re.sub(r"[\s*?\[\\]", "?", script.name)
    file = case.reader.root / ".gitattributes"
    attributes = case.read(file) if os.path.lexists(file) else Source(file.name, None)
    edits = []
    if (ending := _ending_of(attributes, path)) != "lf":
        if ending == "crlf" and pattern.startswith("*"):
            pattern = "/" + re.sub(r"[\s*?\[\\]", "?", script.name)  # Other scripts may need what the file asks for.
        edits.append(attributes.edited(f"{attributes.text}{pattern} text eol=lf\n"))
    # Where the step ran here, the plan converts the file itself.
    lines = split_lines(script.raw or "")
    if case.place.kind != "here" and len(lines) <= MAX_CONVERTED_LINES and not hidden_lines(lines, case.secrets):
        edits.append(Rewrite(script, "".join(lines).replace("\r\n", "\n")))
    advice = f"Save {script.name} with LF, and keep it so with `{pattern} text eol=lf` in .gitattributes."
    return Fix(edits, advice)


def _find(case: Case, logged: str) -> Path:
    """An image has its own path for a file: the longest common ending tells which of the project's files it is."""
    direct = Path(os.path.normpath(case.reader.root / logged))
    if case.reader.is_file(direct):
        return direct
    parts = PurePosixPath(logged).parts
    for start in range(len(parts)):
        matching = [path for path in case.project_files if path.parts[start - len(parts) :] == parts[start:]]
        if len(matching) == 1 and "\r\n" in (case.read(matching[0]).raw or ""):
            return matching[0]
        if matching:
            break
    raise Unsure(f"Save {parts[-1]} with LF, and give it `text eol=lf` in .gitattributes.")


def _ending_of(attributes: Source, path: PurePosixPath) -> str | None:
    """The last line that matches decides."""
    ending = None
    for pattern, *settings in filter(None, map(str.split, attributes.text.split("\n"))):
        subject = path.as_posix() if "/" in pattern else path.name
        same_depth = "**" in pattern or subject.count("/") == pattern.lstrip("/").count("/")
        if same_depth and fnmatchcase(subject, pattern.lstrip("/").replace("**/", "*")):
            for setting in settings:
                ending = (
                    setting[4:] if setting.startswith("eol=") else None if setting in ("-text", "binary") else ending
                )
    return ending
