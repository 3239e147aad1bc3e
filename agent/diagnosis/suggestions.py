"""Commands that the failing tool itself suggests. They are untrusted text, like the rest of its log."""

import re
from contextlib import suppress

from agent.core.mentions import unique
from agent.policy.commands import plain_words
from agent.policy.table import offered_forms
from agent.policy.words import Refused, join

MAX_SUGGESTIONS, _SEARCHED_CHARS, _COMMAND_CHARS = 3, 4096, 150
_CUE = r"(?i:\b(?:run|try|use|using|running|execute|call)\b)"
_SUGGESTED = re.compile(
    rf"""{_CUE}[^\n`'"]{{0,40}}[`'"]([^\n`'"]+)[`'"]|{_CUE}[^\n]{{0,100}}\n+[ \t]+(?:\$ )?(\S[^\n]+)"""
)
_ASIDE = re.compile(r"(?i)--(?:help|verbose|trace|force|break|no-verify|insecure)|\b(?:help|fund|audit|explain)\b|<")


def suggestions_in(tail: str, step: str | None) -> list[str]:
    """Plain commands of the step's own program, or of one in the table, near the log's end."""
    programs = {*(str(form[0]) for form in offered_forms()), *(step or "").split()[:1]} - {"sudo", "rm", "sed"}
    found = []
    for text in map("".join, _SUGGESTED.findall(tail[-_SEARCHED_CHARS:])):
        with suppress(Refused):
            words = plain_words(text.strip())
            if len(words) > 1 and words[0] in programs and len(text) <= _COMMAND_CHARS and not _ASIDE.search(text):
                found.append(join(words))
    return [command for command in unique(found) if command != step][:MAX_SUGGESTIONS]
