"""An editor renders messages as Markdown, and text from a log must not become a link or an image in it."""

import re

from agent.core.text import printable

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def prose(text: str) -> str:
    """Code spans stay, since nothing in one is markup."""
    parts = re.split(r"((?<!`)`[^`]+`(?!`))", printable(text))
    return "".join(
        part if place % 2 else re.sub(r"[\\`*_\[\]<>&~|#]|:(?=//)", r"\\\g<0>", part)
        for place, part in enumerate(parts)
    )


def code(text: str) -> str:
    ticks = _more_ticks_than(text, 1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{printable(text)}{padding}{ticks}"


def block(text: str) -> str:
    ticks = _more_ticks_than(text, 3)
    lines = (line.rstrip("\r").rpartition("\r")[2] for line in _COLOUR.sub("", text).rstrip("\n").split("\n"))
    return "\n".join([ticks, *map(printable, lines), ticks])


def _more_ticks_than(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
