"""A run as plain text."""

from collections.abc import Sequence
from itertools import zip_longest

from agent.core.text import printable
from agent.frontends.common.terminal import say
from eval.results import MEANINGS, Figure, Result, Run

BY_CAUSE: tuple[Figure, ...] = ("cause", "fix", "evidence", "needs")
_LINE_CHARS = 200


def print_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    for row in cells:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip())
    say()


def print_run(run: Run) -> None:
    """The headline comes last, where it stays on the screen."""
    for result in run.results:
        if result.missed:
            _print_miss(result)
    columns = [figure for figure in BY_CAUSE if figure in run.figures]
    rows = [
        [cause, *(f"{shares[f].fraction:>5} ({shares[f].interval})" if f in shares else "" for f in columns)]
        for cause, shares in run.by_cause.items()
    ]
    print_table([["by cause", *columns], *rows])
    say(f"{run.title}: {len(run.results)} cases")
    rows = [[f, f"{share.value:.3f}", share.interval, share.fraction, MEANINGS[f]] for f, share in run.figures.items()]
    print_table([["figure", "share", "95% interval", "count"], *rows])
    if errors := sum(result.error is not None for result in run.results):
        say(f"{errors} cases got an error in place of an answer")
    times = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in run.latency.items())
    say(f"latency: {times}; loading {run.warm_seconds:.1f} s")


def _print_miss(result: Result) -> None:
    case, diagnosis, missed = result.case, result.diagnosis, result.missed
    say(f"{case.id}: missed {', '.join(missed)}")
    if diagnosis is None:
        details = [("error", result.error or "")]
    else:
        wanted = f", not {result.expected}" if "cause" in missed else ""
        details = [("cause", f"{diagnosis.cause} ({diagnosis.confidence:.2f}){wanted}")]
        details += [("shown", line.text.strip()) for line in diagnosis.evidence[:1]]
        details += [("to show", case.evidence[0])] if "evidence" in missed else []
        details += [("plan", line) for line in result.plan]
        details += [("refused", rejection.reason) for rejection in diagnosis.rejected]
        details += [("reference", case.reference)] if case.reference and {"fix", "needs"} & set(missed) else []
    for label, text in details:
        say(f"  {label:<10}{text[:_LINE_CHARS]}")
    say()
