"""Finding the lines that mark a log's structure, without reading the others one by one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from agent.core.text import without_escapes
from agent.diagnosis.logs.wrappers import STAMP

_LONGEST = 16_384
# Colours, and what GitLab and Jenkins hide at the start of a line.
_HIDDEN = r"(?:(?:\x1b|\^\[)\[(?:8mha:[\w+/=]++|[0-9;?]*+[A-Za-z])|\xef\xbb\xbf|section_end:[\w:.-]++|\r(?!\n))*+"
_COLUMNS = r"([^\t\n]{1,200}+)\t([^\t\n]{1,300}+)\t(?=(?:\xef\xbb\xbf)?\d{4}-)"  # gh run view --log


def _lead(stamps: int) -> str:
    """What stands before a line's own words.

    Every line of a log is tried, so the two usual leads come first, in forms that cost a quarter of the whole rule:
    GitHub's stamp alone, and nothing.
    """
    may_go_on = r"\x1b^\xefs\r\d"
    stamp_alone = rf"\d{{4}}-..-..T.{{16}}Z (?![{may_go_on}{'[' * (stamps > 1)}])"
    whole = rf"{_HIDDEN}(?:(?=[\d\[])(?:{STAMP}){_HIDDEN}){{0,{stamps}}}+"
    return rf"(?>{stamp_alone}|(?:(?=.{{1,200}}\t){_COLUMNS})?+(?>(?![{may_go_on}[])|{stamp_alone}|{whole}))"


LEAD = _lead(stamps=2)
_LEAD = re.compile(LEAD.encode(), re.MULTILINE)
# The end of a line, before or after its colours come off.
END = r"(?=[ \r]*(?:\n|\x1b|\^\[|\Z))"


@dataclass
class Marker:
    """One line of a block. `start` and `end` are where it starts, and where the next one does."""

    block: bytes
    start: int
    end: int
    opening: int  # Where its own words start.

    @cached_property
    def text(self) -> str:
        return _text(self.block[self.opening : min(self.end, self.opening + _LONGEST)])

    @property
    def raw(self) -> bytes:
        return self.block[self.start : self.end]

    @property
    def columns(self) -> tuple[str, str] | None:
        """The job's name and the step's, as `gh` writes them before each line."""
        lead = _LEAD.match(self.block, self.start)
        return (_text(lead[1]), _text(lead[2])) if lead and lead[1] else None

    @property
    def following(self) -> str:
        return unstamped(self.block[self.end : self.end + _LONGEST].partition(b"\n")[0])


class Finder:
    """Finds the lines whose own words match one of some patterns.

    Inside a CI step, a builder's line may have its own stamp after the runner's. A runner's line never has two: with
    two it was printed by a step.
    """

    def __init__(self, patterns: Iterable[str], stamps: int = 1) -> None:
        openings = "|".join(re.sub(r"\(\?P<\w+>", "(?:", pattern) for pattern in patterns)
        self._pattern = re.compile(rf"\n{_lead(stamps)}(?={openings})".encode(), re.MULTILINE)

    def next(self, block: bytes, start: int) -> Marker | None:
        """The first marker from `start` on. A block's first byte is the one before it, so `start` is at least 1."""
        if not (found := self._pattern.search(block, start - 1)):
            return None
        return Marker(block, found.start() + 1, block.find(b"\n", found.end()) + 1 or len(block), found.end())

    def all(self, block: bytes, start: int = 1) -> Iterator[Marker]:
        while marker := self.next(block, start):
            yield marker
            start = marker.end


def unstamped(line: bytes) -> str:
    lead = _LEAD.match(line)
    return _text(line[lead.end() if lead else 0 :])


def _text(raw: bytes) -> str:
    return without_escapes(raw.decode(errors="replace")).rstrip()
