"""Markdown in which untrusted text stays text: no tag, link, image, mention or heading can come of it."""

import re
from collections.abc import Iterable
from itertools import islice

from agent.core.text import printable, without_escapes

LINE_CHARACTERS = 400
BLOCK_LINES = 150
_PIECE = re.compile(r"`(?P<quoted>[^`]+)`(?P<mark>[.,:;]?)|\S+")
_PLAIN_WORD = re.compile(r"\(?(?:[A-Za-z]+(?:['-][A-Za-z]+)*|\d{1,6})\)?[.,:;]?")


def code(text: str) -> str:
    text = _line(text).strip() or " "
    ticks = _ticks(text, least=1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def block(lines: Iterable[str], language: str = "text") -> str:
    kept = [_line(line).rstrip() for line in islice(lines, BLOCK_LINES + 1)]
    kept[BLOCK_LINES:] = ["…"] * (len(kept) > BLOCK_LINES)
    return _fenced(kept, language)


def whole_block(text: str) -> str:
    """Nothing is cut, since it may be what a person approves. Of a line that was redrawn, the last state counts."""
    lines = without_escapes(text).rstrip("\n").split("\n")
    return _fenced([printable(line.rstrip("\r").rpartition("\r")[2]) for line in lines], "")


def _fenced(lines: list[str], language: str) -> str:
    text = "\n".join(lines)
    fence = _ticks(text, least=3)
    return f"{fence}{language}\n{text}\n{fence}"


def prose(text: str) -> str:
    """For use after the start of a line. Every word but a plain one becomes code, where GitHub links nothing."""

    def harmless(piece: re.Match[str]) -> str:
        if piece["quoted"]:
            return code(piece["quoted"]) + piece["mark"]
        if _PLAIN_WORD.fullmatch(piece[0]):
            return piece[0]
        word = piece[0].rstrip(".,:;") or piece[0]
        return code(word) + piece[0][len(word) :]

    return " ".join(map(harmless, _PIECE.finditer(_line(text, 2 * LINE_CHARACTERS))))


def _line(text: str, limit: int = LINE_CHARACTERS) -> str:
    shown = printable(text[: limit + 1])
    return shown if len(shown) <= limit else f"{shown[:limit]}…"


def _ticks(text: str, *, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
