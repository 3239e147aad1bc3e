"""Taking off what terminals, builders and CI runners put around a tool's own words."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass

from agent.core.text import without_escapes

# A carriage return that a tool quotes, as in `env: bash\r: No such file`, is the fault itself and no redraw.
_QUOTED_RETURN = re.compile(r"(?<=\S)\r(?=['\"\u2019:])|(?<=[:$] )\r(?=:)|(?<=['\"])\r")
TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?"
# What a runner writes before each line.
STAMP = "|".join(
    [
        rf"{TIME} \d\d[OE][+ ]",  # GitLab
        rf"\[{TIME}\] ?|{TIME}:?(?: |(?=\r?$))",  # GitHub Actions, Azure, Codespaces, Jenkins
        r"\[\d\d:\d\d:\d\d\] |\d\d:\d\d:\d\d  ",  # Jenkins
        r"\[\+?\d+ ms\] ?",  # Dev Containers
    ]
)
_PREFIX = re.compile(
    "|".join(
        [
            rf"[^\t]{{1,200}}\t[^\t]{{1,300}}\t{TIME} ?",  # gh run view --log
            STAMP,
            r"section_(?:start|end):\d+:[\w.-]+(?:\[[\w=,]*\])?",
            r"##\[(?:group|endgroup|command|section)\]",
            r"##\[(?P<level>error|warning|notice|debug)\]",
            r"(?P<build>#\d+ \d+\.\d+(?: |$)| ?=> => # |\d{1,4}\.\d{1,3} (?![kKMG]i?B))",
            r"(?P<frame>#\d+ )",
            r"(?P<service>[A-Za-z][\w.-]{0,80}) +\|(?: |$)",
        ]
    )
)
_REPLICA = re.compile(r"(.+)[-_]\d{1,2}")


@dataclass(frozen=True)
class Unwrapped:
    text: str  # Less every prefix that may be a wrapper's.
    own: str  # Less those that surely are: `#3` may number a stack frame, and `name |` may start a table's row.
    level: str | None = None  # That of a runner's annotation.
    in_build: bool = False
    speaker: str | None = None  # The name before a bar, as compose writes a container's.


def redraws(line: str) -> list[str]:
    """What one line of the file showed in turn. A failure may follow a progress bar on the same line."""
    if line.startswith('{"') and (text := _text_of_event(line)) is not None:
        line = without_escapes(text).replace("\n", "\r")
    return _QUOTED_RETURN.sub(r"\\r", line.rstrip("\r")).split("\r") if "\r" in line else [line]


def _text_of_event(line: str) -> str | None:
    """The Dev Containers CLI's JSON log format, and the engine's json-file one."""
    with suppress(ValueError, RecursionError):
        event = json.loads(line)
        text = event.get("text") if "type" in event else event.get("log") if "stream" in event else None
        return text.encode(errors="replace").decode() if isinstance(text, str) else None
    return None


def service_of(container: str) -> str | None:
    """The compose service of a container that is named with its replica's number."""
    return replica[1] if (replica := _REPLICA.fullmatch(container)) else None


def unwrap(line: str) -> Unwrapped:
    own = level = speaker = None
    in_build = False
    for _ in range(5):
        if not (prefix := _PREFIX.match(line)):
            break
        if prefix["frame"] or (prefix["service"] and not service_of(prefix["service"])):
            own = own or line
        level, speaker = level or prefix["level"], speaker or prefix["service"]
        in_build = in_build or (bool(prefix["build"]) and line.startswith("#"))
        line = line[prefix.end() :]
    return Unwrapped(line, own or line, level, in_build, speaker)
