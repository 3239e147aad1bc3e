"""Telling whether a failure is the same as an earlier one."""

import re
from collections.abc import Sequence

from agent.core.text import without_escapes
from agent.diagnosis.logs.ranking import is_alarming
from agent.diagnosis.logs.wrappers import TIME

# What differs between two runs of one failure. Ports, versions and numbered names tell failures apart, and stay.
_VARYING = re.compile(
    rf"{TIME}|\d\d:\d\d(?::\d\d)?(?:[.,]\d+)?|\b\d+(?:\.\d+)? ?(?:[mµn]?s|sec(?:ond)?s?|min)\b|\[\d+\]|\(node:\d+\)"
    r"|(?i:pid|process|thread)[ :=#]*\d+|0x[0-9a-f]+|\b[0-9a-f]{8,}\b|(?<=/tmp)[\w-]{6,}|(?<=/pip-)[\w-]+|[ \t\r]+"
)


def telling(evidence: Sequence[str]) -> list[str]:
    """The lines that a failure is known by."""
    return [*evidence[:1], *filter(is_alarming, evidence[1:3])]


class Symptoms:
    def __init__(self, log: str) -> None:
        self._said = _VARYING.sub("", without_escapes(log))

    def include(self, lines: Sequence[str]) -> bool:
        return all(_VARYING.sub("", line).replace("\\r", "") in self._said for line in lines)
