"""From a whole log to the few lines that the model reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from agent.diagnosis import ranking
from agent.diagnosis.lines import Line, clean, lines_of
from agent.diagnosis.place import Place, place_of
from agent.diagnosis.sieve import sift
from agent.diagnosis.source import LogSource, read_blocks
from agent.diagnosis.wrappers import unwrap, without_escapes
from agent.errors import InputError
from agent.types import PackageManager

BUDGET = 150  # In estimated tokens. Reading the prompt is most of a diagnosis, so this sets the latency.
EVIDENCE_LINES = 5
_LINE_CHARS, _BEST_LINE_CHARS = 170, 330
# A line this far below the best is shown only in a log so short that it may be a person's own words.
_HOPELESS, _SHORT_LOG_LINES = 6.5, 8
_RANKED_LINES = 60
_ECHO = 0.82  # The share of its words that a line must have from another to say the same.
_TOKEN = re.compile(r"[A-Z]?[a-z]{1,8}|[A-Z]{1,3}|\d|[^\w\s]{1,2}|\S")
_WORD = re.compile(r"[A-Za-z]{3,}")
_LISTING = re.compile(
    r"(?<!from -r )\brequirements[\w/.-]{0,40}\.txt(?! \(line)|\.env\.(?:example|sample|dist|template)"
)
_TRIMS = [
    (re.compile(r"<\|[\w ]{0,40}\|>|</?(?:s|fim_\w+|filename|gh_stars|issue_\w+|jupyter_\w+|commit_\w+)>"), " "),
    (re.compile(r"\b(?=[0-9a-f]*\d)([0-9a-f]{6})[0-9a-f]{14,}\b"), r"\1"),
    (re.compile(r"(https?://[^/\s]{1,100}/)[^\s'\"]{25,}(/[^/\s'\"]{1,60})"), r"\1...\2"),
    (re.compile(r"([^\w\s])\1{3,}"), r"\1\1\1"),
    (re.compile(r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.,]*Z?| at 0x[0-9a-f]{6,}|[\u2500-\u259f]+"), ""),
]
_RAN = r"(?:RUN|Run|-c|&&|[$+]) (?:sudo )?"
# Advice in a log names several systems ("on Fedora, yum install"), so only what a system itself prints counts.
_MANAGER_SIGNS: dict[PackageManager, str] = {
    "apt": rf"{_RAN}apt(?:-get)? |Reading package lists|dpkg|-linux-gnu-g|FROM (?:debian|ubuntu)",
    "apk": rf"{_RAN}apk |[-/:]alpine|alpine[:/]|APKINDEX|ld-musl|\(no such package\)",
    "dnf": rf"{_RAN}(?:yum|dnf|microdnf) |Loaded plugins:|Last metadata expiration|redhat-linux|\.(?:el|fc)\d+\."
    r"|(?:centos|fedora|rockylinux|almalinux|amazonlinux|ubi\d)[:/]",
    "brew": r"/opt/homebrew|/Cellar/|/Library/Developer",
}
_CLASSIC_STEP = re.compile(r"Step \d+(?:/\d+)? : ")
_TEST_FILE = re.compile(r"(?:PASS|FAIL) +(?:\S+ +)?\S+\.[cm]?[jt]sx?\b|Test Suites: ")
_PASSED_PENALTY = 6.0
# A line that only says where to read more. It sits among the errors, and often has their prefix, but names no cause.
_POINTER = re.compile(
    r"(?i)(?:npm (?:ERR!|error) +|\()?"
    r"(?:(?:https?://\S+|/\S+\.(?:log|txt))$|a complete log of|background on this error"
    r"|(?:check|see) the logs? (?:at|in) |for (?:a full report|more (?:information|details))\b)"
)
_POINTER_PENALTY = 4.0
_TIDYING, _TIDYING_LINES = re.compile(r"Post job cleanup\.|Done\. Press any key to close"), 40


@dataclass(frozen=True)
class Distilled:
    evidence: list[Line]  # Best first.
    shown: list[str]  # What the model reads, in the log's order.
    tail: str
    place: Place
    package_manager: PackageManager | None  # The one that the log last gives away.


def distil(log: LogSource, *, secrets: Sequence[str] = (), budget: int = BUDGET) -> Distilled:
    sifted = sift(read_blocks(log), lambda raw: ranking.score_alone(unwrap(without_escapes(raw)).text))
    tail = clean(sifted.tail, secrets)
    if not tail.strip() and not sifted.early:
        raise InputError("the log is empty; a tool's errors go to stderr, so capture them with 2>&1")
    lines = lines_of(sifted, tail, secrets)
    scores = _discounted(lines, ranking.scores(lines))
    order = _best_first(lines, scores)
    evidence = [lines[at] for at in order[:EVIDENCE_LINES]]
    shown = _fill(lines, scores, order, budget)
    return Distilled(evidence, shown, tail, place_of(evidence, tail), _package_manager(tail))


def estimate_tokens(text: str) -> int:
    return len(_TOKEN.findall(text)) + 1


def shorten(text: str, limit: int) -> str:
    """Drop what costs tokens and tells nothing, then the middle of what is still too long."""
    for pattern, replacement in _TRIMS:
        text = pattern.sub(replacement, text)
    text = " ".join(text.split())
    text = ranking.from_alarm(text, limit)
    if len(text) <= limit:
        return text
    head, tail = text[: limit // 2], text[-limit // 2 :]
    return f"{head.rpartition(' ')[0] or head} ... {tail.partition(' ')[2] or tail}"


def _discounted(lines: Sequence[Line], scores: list[float]) -> list[float]:
    passed = _passed(lines)
    return [
        score - _PASSED_PENALTY * (at in passed) - _POINTER_PENALTY * bool(_POINTER.match(line.text))
        for at, (line, score) in enumerate(zip(lines, scores, strict=True))
    ]


def _passed(lines: Sequence[Line]) -> set[int]:
    """The lines of work that went on to pass, however alarming they read."""
    # The classic builder stops at the first step that fails.
    passed = set(range(max((at for at, line in enumerate(lines) if _CLASSIC_STEP.match(line.text)), default=0)))
    # Jest prints what a test file logged below that file's verdict.
    for start, end in pairwise(at for at, line in enumerate(lines) if _TEST_FILE.match(line.text)):
        if lines[start].text.startswith("PASS"):
            passed.update(range(start, end))
    return passed


def _best_first(lines: Sequence[Line], scores: Sequence[float]) -> list[int]:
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


def _fill(lines: Sequence[Line], scores: Sequence[float], order: Sequence[int], budget: int) -> list[str]:
    chosen: dict[int, str] = {}
    # Right after the best lines come the last, which tells a failure from a warning, and those that show what is there.
    listings = [at for at in reversed(range(len(lines))) if at not in order[:3] and _LISTING.search(lines[at].text)]
    first = [*order[:3], _closing_line(lines), *listings[:2]]
    for rank, at in enumerate([*first, *order[3:]] if lines else []):
        hopeless = rank >= len(first) and len(lines) > _SHORT_LOG_LINES and scores[at] < scores[order[0]] - _HOPELESS
        if at in chosen or hopeless:
            continue
        text = shorten(lines[at].text, _BEST_LINE_CHARS if rank < 2 else _LINE_CHARS)
        cost = estimate_tokens(text)
        if text and (cost <= budget or not chosen):
            chosen[at] = text
            budget -= cost
    return [chosen[at] for at in sorted(chosen)]


def _closing_line(lines: Sequence[Line]) -> int:
    """The last one before the runner tidies up, which it does alike after a failure and a success."""
    tidying = [at for at, line in enumerate(lines) if at and _TIDYING.match(line.text)]
    return (tidying[-1] if tidying and len(lines) - tidying[-1] <= _TIDYING_LINES else len(lines)) - 1


def _package_manager(tail: str) -> PackageManager | None:
    last_seen = {name: found.start() for name, sign in _MANAGER_SIGNS.items() for found in re.finditer(sign, tail)}
    return max(last_seen, key=last_seen.__getitem__, default=None)
