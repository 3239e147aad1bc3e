"""A run as one self-contained page."""

import math
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import jinja2

from agent.core.redact import redact
from agent.core.text import printable
from eval.console import BY_CAUSE
from eval.results import LOWER_IS_BETTER, MEANINGS, Result, Run
from eval.stats import Share

CONFIDENCE_EDGES = (0.2, 0.4, 0.6, 0.8, 0.9)
LATENCY_BARS = 20
LOG_LINES = 400
LINE_CHARS = 1000
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class CalibrationPoint(NamedTuple):
    confidence: float
    right: Share


class LogLine(NamedTuple):
    number: int
    text: str
    shown: bool
    wanted: bool


def render_report(run: Run) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(redact(value)) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A right answer belongs on the diagonal, whichever of the case's causes it chose.
    confusion = Counter((r.cause if r.marks.get("cause") else r.case.kind, r.cause) for r in run.results)
    longest = run.latency["max"] or 1
    bars = Counter(min(math.floor(r.seconds / longest * LATENCY_BARS), LATENCY_BARS - 1) for r in run.results)
    return environment.get_template("report.html").render(
        run=run,
        meanings=MEANINGS,
        lower_is_better=LOWER_IS_BETTER,
        columns=[figure for figure in BY_CAUSE if figure in run.figures],
        confusion=confusion,
        labels=sorted({cause for pair in confusion for cause in pair}),
        calibration=_calibration(run.results),
        bars=[bars[index] for index in range(LATENCY_BARS)],
        misses=[(result, _log_lines(result)) for result in run.results if result.missed],
    )


def _calibration(results: list[Result]) -> list[CalibrationPoint]:
    bins: dict[int, list[tuple[float, bool]]] = {}
    for result in results:
        if result.diagnosis and "cause" in result.marks:
            confidence = result.diagnosis.confidence
            index = sum(confidence >= edge for edge in CONFIDENCE_EDGES)
            bins.setdefault(index, []).append((confidence, result.marks["cause"]))
    return [
        CalibrationPoint(sum(value for value, _ in members) / len(members), Share.of(right for _, right in members))
        for _, members in sorted(bins.items())
    ]


def _log_lines(result: Result) -> list[LogLine]:
    """A long log keeps its end, and the surroundings of the lines that matter."""
    shown = {line.line for line in result.diagnosis.evidence} if result.diagnosis else set()
    lines = [
        LogLine(number, text[:LINE_CHARS], number in shown, any(wanted in text for wanted in result.case.evidence))
        for number, text in enumerate(redact(_COLOUR.sub("", result.case.log)).rstrip().split("\n"), 1)
    ]
    marked = [line.number for line in lines if line.shown or line.wanted][:LOG_LINES]
    near = {number + offset for number in marked for offset in range(-10, 11)}
    return [line for line in lines if line.number in near or line.number > len(lines) - LOG_LINES]
