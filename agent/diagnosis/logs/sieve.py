"""Holding a step's output of any size in constant memory: its end whole, and alarming lines from before that."""

import heapq
from collections import deque
from dataclasses import dataclass

from agent.core.text import without_escapes
from agent.diagnosis.logs import ranking
from agent.diagnosis.logs.wrappers import unwrap

WINDOW_BYTES = 1 << 20  # The steps inside a step are looked for in this much of its end.
TAIL_BYTES = 32_768
KEPT_LINES = 120
REACH = 600
# These only decide which early lines are worth ranking. They say nothing of what a line means.
_ALARMS = (b"denied", b"refused", b"not found", b"no such", b"fatal", b"cannot", b"unable", b"could not", b"exception")
_COMMON_ALARMS = (b"error", b"error:", b"err!", b"fail", b"fail:", b"failed", b"panic", b"not ok")
# Rarer, and looked for only in the window: a signal's name, and what the C library says in other languages.
_RARE_ALARMS = (
    "killed",
    "segmentation",
    "abort",
    "timed out",
    "berechtigung",
    "fehler",
    "nicht gefunden",
    "erreur",
    "non accord",
    "introuvable",
    "negad",
    "шибк",
)
_DIGITS = b"0123456789"
# Work is rationed by the size of the log, so that a million errors cost no more than a million quiet lines.
_FIRST_LOOKS, _LOOKS_PER_KB = 5_000, 0.12
_FIRST_RANKINGS, _RANKINGS_PER_KB = 250, 0.002
_REMEMBERED_SHAPES = 50_000
# A test runner often names the test on one line, and says what went wrong on the next.
_FOLLOWED_LINES, _FOLLOWERS = 25, 2


@dataclass(frozen=True)
class Sifted:
    early: list[tuple[int, str]]  # Line numbers and lines, in order.
    tail: str
    tail_start: int  # The number of the tail's first line.


@dataclass
class _Allowance:
    """Each alarm word has its own, so that a flood of one cannot hide another."""

    looks: float = _FIRST_LOOKS
    rankings: float = _FIRST_RANKINGS


class _Sieve:
    def __init__(self) -> None:
        self._flooded = False
        self._best: list[tuple[float, int, str, bytes]] = []
        self._shapes: set[int] = set()
        self._allowances = {alarm: _Allowance() for alarm in _ALARMS + _COMMON_ALARMS}

    def sift(self, block: bytes, first_line: int) -> None:
        if not self._flooded:
            self._look_through(block, first_line, len(block))
            self._flooded = any(allowance.looks < 1 for allowance in self._allowances.values())
        if self._flooded:
            self._look_through(_without_repeats(block), first_line, len(block))

    def widen(self) -> None:
        self._allowances |= {alarm.encode(): _Allowance() for alarm in _RARE_ALARMS}

    def kept(self) -> list[tuple[int, str]]:
        lines: dict[int, str] = {}
        for _, negated, _, after in heapq.nlargest(_FOLLOWED_LINES, self._best):
            lines.update(enumerate(after.decode(errors="replace").split("\n")[1:-1][:_FOLLOWERS], 1 - negated))
        pieces = {(-negated, text) for _, negated, text, _ in self._best}
        return sorted(pieces | set(lines.items()))

    def _look_through(self, block: bytes, number: int, paid_bytes: int) -> None:
        lowered = block.lower()
        found: list[tuple[int, int]] = []
        absent = b"\0"
        for alarm, allowance in self._allowances.items():
            allowance.looks += _LOOKS_PER_KB * paid_bytes / 1024
            allowance.rankings += _RANKINGS_PER_KB * paid_bytes / 1024
            if alarm.startswith(absent):
                continue
            end = at = 0
            while allowance.looks >= 1 and allowance.rankings >= 1 and (at := lowered.find(alarm, end)) >= 0:
                allowance.looks -= 1
                start, end = _line_around(lowered, at)
                shape = hash(lowered[start:end].translate(None, _DIGITS))
                if shape not in self._shapes:
                    self._shapes.add(shape)
                    allowance.rankings -= 1
                    found.append((start, end))
            absent = alarm if at < 0 and not end else absent
        if len(self._shapes) > _REMEMBERED_SHAPES:
            self._shapes.clear()
        counted = 0
        for start, end in sorted(found):
            number += block.count(b"\n", counted, start)
            counted = start
            text = block[start:end].decode(errors="replace")
            score = ranking.score_alone(unwrap(without_escapes(text)).text)
            keep = heapq.heappush if len(self._best) < KEPT_LINES else heapq.heappushpop
            keep(self._best, (score, -number, text, block[end : end + REACH]))


class Output:
    """What one step printed. Nothing is sifted until it must be, so a step that passed costs little."""

    def __init__(self, first_line: int) -> None:
        self.first_line = first_line  # Of the window.
        self._pieces: deque[bytes] = deque()
        self._size = 0
        self._sieve: _Sieve | None = None

    def add(self, piece: bytes) -> None:
        self._pieces.append(piece)
        self._size += len(piece)
        while self._size - len(self._pieces[0]) >= WINDOW_BYTES:
            oldest = self._pieces.popleft()
            self._size -= len(oldest)
            self._sift(oldest)

    @property
    def window(self) -> bytes:
        return b"".join(self._pieces)

    def replace(self, window: bytes, skipped_lines: int) -> None:
        """Take this for the window. If it starts later than the old one, all that came before it is dropped."""
        self._sieve = None if skipped_lines else self._sieve
        self._pieces, self._size, self.first_line = deque([window]), len(window), self.first_line + skipped_lines

    def sifted(self) -> Sifted:
        window = self.window
        if cut := cut_before(window, len(window) - TAIL_BYTES):
            self._sieve = self._sieve or _Sieve()
            self._sieve.widen()
            self._sift(window[:cut])
            self._pieces, self._size = deque([window[cut:]]), len(window) - cut
        return Sifted(self._sieve.kept() if self._sieve else [], window[cut:].decode(errors="replace"), self.first_line)

    def _sift(self, piece: bytes) -> None:
        self._sieve = self._sieve or _Sieve()
        self._sieve.sift(piece, self.first_line)
        self.first_line += piece.count(b"\n")


def cut_before(text: bytes, at: int) -> int:
    """The start of a line a little before `at`, or else that of a word: a secret cut in two would not be masked."""
    if at <= 0:
        return 0
    earliest = max(at - 4096, 0)
    return text.rfind(b"\n", earliest, at) + 1 or (earliest and (text.rfind(b" ", earliest, at) + 1 or earliest))


def _without_repeats(block: bytes) -> bytes:
    """Empty each line that differs from an earlier one only in its digits, so that it uses up no look."""
    lines, shapes = block.split(b"\n"), block.translate(None, _DIGITS).split(b"\n")
    kept = [b""] * len(lines)
    for first in dict(zip(reversed(shapes), reversed(range(len(lines))), strict=True)).values():
        kept[first] = lines[first]
    return b"\n".join(kept)


def _line_around(block: bytes, at: int) -> tuple[int, int]:
    earliest, latest = max(at - REACH, 0), min(at + REACH, len(block))
    start, end = block.rfind(b"\n", earliest, at), block.find(b"\n", at, latest)
    if start < 0 and earliest:
        # Start at a word, or the piece could open in the middle of a secret that masking would then miss.
        start = block.find(b" ", earliest, at)
        start = at - 1 if start < 0 else start
    return start + 1, latest if end < 0 else end
