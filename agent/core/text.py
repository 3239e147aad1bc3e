"""Keeping untrusted text as text."""

import re

# A CI runner obeys `::name::` at the start of a line, and `##[name]` or `##vso[name]` anywhere in it.
_RUNNER_COMMAND = re.compile(r"^(\s*:)(?=:)|(#)(?=#(?:vso)?\[)")
# Pasted logs often show the escape character as a symbol, as `^[`, or not at all. Jenkins hides notes in its lines.
_ESCAPES = re.compile(
    r"\x1b\[8mha:[\w+/=]{0,20000}|\x1b_bk;t=\d{1,20}\x07"
    r"|(?:\x1b|\^\[|\u241b|\ufffd)\[[0-?]{0,40}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b[()][0-B]"
    r"|\[(?:0|[39]\d|[01];[39]\d|[39]\d;1)m(?![\]\d]| \d+s)"
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]")


def without_escapes(text: str) -> str:
    return _CONTROLS.sub("", _ESCAPES.sub("", text))


def printable(text: str) -> str:
    """One line that neither a terminal nor a CI runner takes for a command."""
    visible = "".join(char if char.isprintable() else " " if char.isspace() else ascii(char)[1:-1] for char in text)
    return _RUNNER_COMMAND.sub(r"\1\2 ", visible)


def last_lines(text: str, characters: int) -> str:
    """The end of masked text, from the start of a line where there is one."""
    if len(text) <= characters:
        return text
    end = text[-characters:]
    return "[...]\n" + (end.partition("\n")[2] or end)


def split_lines(text: str) -> list[str]:
    """Lines as git counts them: only LF ends one."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)
