"""A step's output as clean lines, with secrets masked and repeats folded."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from agent.core.redact import redact
from agent.core.text import without_escapes
from agent.diagnosis.logs.roles import Role, role_of
from agent.diagnosis.logs.wrappers import redraws, unwrap

MAX_LINE_CHARS = 1200
_PIECE = re.compile(rf".{{1,{MAX_LINE_CHARS}}}(?:\s|$)|.{{{MAX_LINE_CHARS}}}")
# Counters and line numbers differ between repeats. Ports tell one failure from another.
_NUMBER = re.compile(r"(?<![\d:])(?<!port )\d+|(?<=:)\d{1,3}(?!\d)")
_WORDLIKE = re.compile(r"[^\W\d_]{2}")
_LEVELS = {"error": "Error: ", "warning": "Warning: "}


@dataclass(frozen=True)
class Line:
    number: int
    own: str  # As the tool printed it, less colours and secrets.
    text: str  # As it is ranked, and as the model reads it.
    role: Role | None
    indented: bool
    annotated: bool  # The runner calls it an error.
    in_build: bool
    speaker: str | None


def clean(text: str, secrets: Iterable[str] = ()) -> str:
    return redact(without_escapes(text), secrets)


def lines_of(numbered: Iterable[tuple[int, str]]) -> list[Line]:
    """From lines that are already cleaned.

    A repeated line stands once, where it came last, since it still held then. Of lines that differ in their numbers,
    the first is kept: it is a compiler's first error.
    """
    folded: dict[str, Line] = {}
    for number, raw in numbered:
        for line in _read(number, raw):
            shape = _NUMBER.sub("0", line.text)
            first = folded.pop(shape, line)
            folded[shape] = line if line.text == first.text else first
    return list(folded.values())


def _read(number: int, raw: str) -> Iterator[Line]:
    for shown in redraws(raw):
        if raw.startswith('{"'):
            shown = redact(shown)  # JSON's escapes may have hidden a secret's shape.
        for piece in _PIECE.findall(shown) if len(shown) > MAX_LINE_CHARS else [shown]:
            inner = unwrap(piece)
            if _WORDLIKE.search(inner.text) and inner.level != "debug":
                words = " ".join(inner.text.split())
                level = _LEVELS.get(inner.level or "", "")
                text = words if words.lower().startswith(level[:-2].lower()) else level + words
                role = "warning" if inner.level == "warning" else role_of(words)
                indented, annotated = inner.text[:2].isspace(), inner.level == "error"
                yield Line(number, inner.own.strip(), text, role, indented, annotated, inner.in_build, inner.speaker)
