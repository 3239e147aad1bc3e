"""Keeping evaluation cases, and near copies of them, out of training."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from agent.core.text import without_escapes
from agent.diagnosis.logs.wrappers import unwrap

EVALUATION = Path(__file__).parent.parent / "data" / "eval"
# A tool's message is the same for everyone, so sharing one line is no leak. Sharing most of a log is.
MAX_OVERLAP = 0.6


def _shingles(log: str) -> set[tuple[str, ...]]:
    """Runs of three words, blind to wrappers, numbers and paths."""
    text = " ".join(unwrap(line).text for line in without_escapes(log).splitlines())
    words = re.findall(r"[a-z]+", " ".join(word for word in text.lower().split() if "/" not in word))
    return set(zip(words, words[1:], words[2:], strict=False))


class LeakCheck:
    def __init__(self, case_files: Iterable[Path]) -> None:
        self._sizes: dict[str, int] = {}
        self._cases_with: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for path in case_files:
            for number, row in enumerate(path.read_text("utf-8-sig").split("\n"), 1):
                shingles = _shingles(json.loads(row)["log"]) if row.strip() else set()
                self._sizes[name := f"{path.name}:{number}"] = len(shingles)
                for shingle in shingles:
                    self._cases_with[shingle].append(name)

    def too_close(self, log: str) -> str | None:
        """The case, if any, whose Jaccard similarity to this log passes the limit."""
        shingles = _shingles(log)
        shared = Counter(case for shingle in shingles for case in self._cases_with.get(shingle, ()))
        overlaps = {case: count / (len(shingles) + self._sizes[case] - count) for case, count in shared.items()}
        return next((case for case, overlap in overlaps.items() if overlap > MAX_OVERLAP), None)
