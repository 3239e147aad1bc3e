"""Reading a prompt as either a command to repair or logs to diagnose."""

import base64
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from acp import schema

from agent.core.errors import InputError
from agent.frontends.common.confinement import log_file

_SLASH = re.compile(r"/(repair|diagnose)(?:\s+|\Z)")
_FENCED = re.compile(r"^```[^\n`]*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_QUOTED_COMMAND = re.compile(r"(?:\$ |(?:run|repair|fix) +(?=`))?`?([^`\n]+)`?\.?", re.IGNORECASE)
# "docker is not running" and "npm error code ERESOLVE" begin with a program's name too.
_PROSE = re.compile(
    r"[:?](?:\s|\Z)|\s(?:an?|the|is|are|was|my|it|this|not|can't|cannot|won't|doesn't|says|keeps|fails|failed|error|err!)"
    r"(?:\s|\Z)",
    re.IGNORECASE,
)


class Request(NamedTuple):
    command: str | None = None
    logs: Sequence[str | Path] = ()


def read_prompt(blocks: Sequence[object], workspace: str) -> Request:
    text = "\n".join(block.text for block in blocks if isinstance(block, schema.TextContentBlock))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").strip()
    attached = [_attachment(block, workspace) for block in blocks if not isinstance(block, schema.TextContentBlock)]
    verb, text = (slash[1], text[slash.end() :]) if (slash := _SLASH.match(text)) else (None, text)
    fenced = [block for block in _FENCED.findall(text) if block.strip()]
    if verb == "repair":
        quoted = re.fullmatch(r"`([^`]+)`", text)
        if not text or attached:
            raise InputError("`/repair` takes a command and no attachment, as in `/repair npm ci`")
        return Request(command=fenced[0] if fenced else quoted[1] if quoted else text)
    if attached:
        return Request(logs=attached)
    if not text:
        raise InputError("paste a log, attach one, or send `/repair` and a command")
    if verb is None and (command := _command_in(text, workspace)):
        return Request(command=command)
    return Request(logs=["\n".join(fenced) or text])


def _command_in(text: str, workspace: str) -> str | None:
    if not (found := _QUOTED_COMMAND.fullmatch(text)) or not found[1].strip():
        return None
    if found[1] != text:
        return found[1]
    program = text.split()[0]
    exists = os.path.isfile(os.path.join(workspace, program)) if "/" in program else shutil.which(program)
    return text if exists and not _PROSE.search(text) else None


def _attachment(block: object, workspace: str) -> str | Path:
    if isinstance(block, schema.EmbeddedResourceContentBlock):
        if isinstance(block.resource, schema.TextResourceContents):
            return block.resource.text
        try:
            return base64.b64decode(block.resource.blob).decode("utf-8-sig")
        except ValueError:
            raise InputError("the attachment is not UTF-8 text") from None
    if isinstance(block, schema.ResourceContentBlock) and re.match(r"file://(?:localhost)?/", block.uri):
        return log_file(workspace, unquote(urlsplit(block.uri).path))
    raise InputError("only text, and files of this project, can be read")
