"""Putting a step's lines in order, from the one that best shows why it failed."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.diagnosis.logs import ranking
from agent.diagnosis.logs.lines import Line

_RANKED_LINES = 60
_ECHO = 0.82  # The share of its words that a line must have from another to say the same.
_WORD = re.compile(r"[A-Za-z]{3,}")
_PASSED_PENALTY, _POINTER_PENALTY, _BYSTANDER_PENALTY = 6.0, 4.0, 4.0
# A line that only says where to read more. It sits among the errors, and often has their prefix, but names no cause.
_POINTER = re.compile(
    r"(?i)(?:npm (?:ERR!|error) +|\[ERROR\] |\()?"
    r"(?:(?:https?://\S+|/\S+\.(?:log|txt))$|a complete log of|background on this error|please refer to|(?:-> )?\[help "
    r"|(?:check|see) the logs? (?:at|in) |for (?:a full report|more (?:information|details))\b)"
)
# Jest prints what a test file logged below that file's verdict. Go and Surefire print it above.
_VERDICT_FIRST = re.compile(r"(?:PASS|FAIL) +(?:\S+ +)?\S+\.[cm]?[jt]sx?\b|Test Suites: ")
_VERDICT_LAST = re.compile(r"=== (?:RUN|CONT|NAME) |--- (?:PASS|FAIL)|(?:\[\w+\] )?(?:Running [\w.]+$|Tests run: )")
_OWN_FRAME = re.compile(r"^(?!.*(?:site-packages|dist-packages|node_modules|node:|/lib/python|/gems/|<\w+|java\.base))")
_FILE_ALONE = re.compile(r"\S+\.\w{1,8}$")


def scores_of(lines: Sequence[Line], container: str | None) -> list[float]:
    """`container` is that of the compose service that failed."""
    passed = _passed(lines)
    speakers = {line.speaker for line in lines if line.speaker}
    own = {name for name in speakers if container and (container.endswith(name) or name.startswith(container))}
    return [
        score
        - _PASSED_PENALTY * (at in passed)
        - _POINTER_PENALTY * bool(_POINTER.match(line.text))
        - _BYSTANDER_PENALTY * bool(own and line.speaker and line.speaker not in own)
        for at, (line, score) in enumerate(zip(lines, ranking.scores(lines), strict=True))
    ]


def _passed(lines: Sequence[Line]) -> set[int]:
    """The lines of tests that went on to pass, however alarming they read."""
    passed: set[int] = set()
    for start, end in pairwise(at for at, line in enumerate(lines) if _VERDICT_FIRST.match(line.text)):
        if lines[start].text.startswith("PASS"):
            passed.update(range(start, end))
    for start, end in pairwise(at for at, line in enumerate(lines) if _VERDICT_LAST.match(line.text)):
        name = lines[start].text.split()[-1]
        if lines[end].role == "passed" and re.search(rf"(?:PASS:| in) {re.escape(name)}(?: |$)", lines[end].text):
            passed.update(range(start, end))
    return passed


def best_first(lines: Sequence[Line], scores: Sequence[float]) -> list[int]:
    """By score. Of lines that say nearly the same, the first printed speaks for all, and the rest go to the back."""
    groups: list[tuple[set[str], list[int]]] = []
    for at in sorted(range(len(lines)), key=lambda at: -scores[at])[:_RANKED_LINES]:
        words = set(_WORD.findall(lines[at].text))
        for said, members in groups:
            if len(words) > 3 and len(words & said) > _ECHO * len(words):
                alike = len(words & said) > _ECHO * len(said) and scores[at] > scores[members[0]] - 3
                members.insert(0 if alike and lines[at].number < lines[members[0]].number else len(members), at)
                break
        else:
            groups.append((words, [at]))
    return [members[0] for _, members in groups] + [at for _, members in groups for at in members[1:]]


def in_the_code(lines: Sequence[Line], scores: Sequence[float], order: Sequence[int]) -> list[int]:
    """The lines that say where in the project it failed: a test's name, or else a file and a line."""
    by_score = [*order, *sorted(set(range(len(lines))) - set(order), key=lambda at: -scores[at])]
    named = [at for at in order[:2] if lines[at].role in ("test", "source")]
    named += [at for role in ("test", "source") for at in by_score if lines[at].role == role][:1]
    if not named:
        frames = [at for at, line in enumerate(lines) if line.role == "frame" and _OWN_FRAME.match(line.text)]
        return sorted(frames, key=lambda at: abs(at - order[0]))[:1]
    if lines[best := named[0]].role == "source" and lines[best].text[0].isdigit():  # ESLint names the file above.
        return [best, *[at for at in reversed(range(best)) if _FILE_ALONE.match(lines[at].text)][:1]]
    return [best]
