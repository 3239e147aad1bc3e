"""How likely each line is to show the root cause: a linear model over its words, role, neighbours and place.

`python -m training ranker` fits the weights to the evidence marks of the training sources.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, repeat
from pathlib import Path

from agent.diagnosis.logs.lines import Line
from agent.diagnosis.logs.roles import Role

WEIGHTS = Path(__file__).with_name("ranking.tsv")
HEADER = "# line ranker weights, format 1"
_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|\d+|[:!?\[]")
_PATH = re.compile(r"[^\s'\"(]*/")
_STEP_START = re.compile(r"Step \d+/\d+ :|STEP \d+|\[[\w .-]*\d+/\d+\] [A-Z]{3}|Run \S|\$ \S|Running the \w+Command")
_ALARM = re.compile(r"(?i)error|err!|fatal|fail|denied|refused|not found|no such|cannot|unable|could not|exception|^E:")
_MAX_WORDS = 48
_LANDMARKS: set[Role | None] = {"test", "report", "target", "count"}


@cache
def weights() -> dict[str, float]:
    rows = (row.rpartition("\t") for row in WEIGHTS.read_text("utf-8").splitlines()[1:])
    return {feature: float(weight) for feature, _, weight in rows}


def from_alarm(text: str, limit: int) -> str:
    """Only the two ends of a long line are read. If its first alarming word is in neither, start it near that word."""
    alarm = _ALARM.search(text) if len(text) > limit else None
    if not alarm or not limit // 2 < alarm.end() < len(text) - limit // 3:
        return text
    return text[text.rfind(" ", 0, max(alarm.start() - limit // 5, 0)) + 1 :]


def _words(text: str) -> list[str]:
    text = from_alarm(text, _MAX_WORDS * 5)
    # The folders of a path are names, which say nothing: `lib/errors/base.rb` is no error.
    found = _WORD.findall(
        " ".join(word if "/" not in word else _PATH.sub(" path ", word[:200]) for word in text.split())
    )
    words = ["0" if word.isdigit() else word.lower() for word in found]
    return words if len(words) <= _MAX_WORDS else words[: _MAX_WORDS // 2] + words[-_MAX_WORDS // 2 :]


def _own_features(words: list[str]) -> set[str]:
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    return {*words, *pairs, f"#words={len(words).bit_length()}"}


def is_alarming(text: str) -> bool:
    return bool(_ALARM.search(text))


def features(lines: Sequence[Line]) -> Iterator[set[str]]:
    words = [_words(line.text) for line in lines]
    alarming = [is_alarming(line.text) and line.role not in ("passed", "warning") for line in lines]
    last_step = max((at for at, line in enumerate(lines[:-1]) if _STEP_START.match(line.text)), default=-1)
    end = max((line.number for line in lines), default=0)
    alarms_before, alarms_after = 0, sum(alarming)
    for at, (line, place) in enumerate(zip(lines, _places_in_report(lines), strict=True)):
        alarms_after -= alarming[at]
        alarms_before = 0 if at == last_step else alarms_before
        found = _own_features(words[at]) | place | {f"{feature},alarm" for feature in place if alarming[at]}
        found.update(f"<{word}" for word in (words[at - 1][:4] + words[at - 1][-2:] if at else []))
        found.update(f">{word}" for word in (words[at + 1][:3] if at + 1 < len(lines) else []))
        found.add(f"#from-end={min((len(lines) - 1 - at).bit_length(), 8)}")
        found.add(f"#alarm={alarming[at]},before={min(alarms_before, 3)}")
        found.add(f"#alarm={alarming[at]},after={min(alarms_after.bit_length(), 5)}")
        found.add(f"#indented={line.indented},previous={at > 0 and lines[at - 1].indented}")
        found.add(f"#earlier-step={at < last_step}")
        found.add(f"#lines-to-end={min((end - line.number).bit_length(), 11)},alarm={alarming[at]}")
        found.add(f"#annotated={line.annotated}")
        alarms_before += alarming[at]
        yield found


def _places_in_report(lines: Sequence[Line]) -> Iterator[set[str]]:
    """Each line's role, whether it is the first to have it, and where it stands from the lines that name a failure."""
    left: Counter[Role | None] = Counter(line.role for line in lines)
    seen: Counter[Role | None] = Counter()
    latest: dict[Role | None, int] = {}
    for at, line in enumerate(lines):
        left[line.role] -= 1
        found = {f"#role={line.role}", f"#role={line.role},seen={min(seen[line.role], 3)}"}
        found.add(f"#role={line.role},follows={lines[at - 1].role if at else 'start'}")
        found.add(f"#role={line.role},precedes={lines[at + 1].role if at + 1 < len(lines) else 'end'}")
        found.update(f"#role={line.role},{role}-ahead" for role in ("test", "report", "passed") if left[role])
        found.update(f"#since-{role}={min((at - latest[role]).bit_length(), 5)}" for role in _LANDMARKS & set(latest))
        seen[line.role] += 1
        latest[line.role] = at
        yield found


def _score(found: set[str]) -> float:
    # Rounded, as a set's order would otherwise let the last bits differ from run to run.
    return round(sum(map(weights().get, found, repeat(0.0))), 4)


def scores(lines: Sequence[Line]) -> list[float]:
    return [_score(found) for found in features(lines)]


def score_alone(text: str) -> float:
    """For a line whose neighbours are not at hand."""
    return _score(_own_features(_words(from_alarm(text, 400)[:400])))
