"""Comparing two runs, case by case."""

from pathlib import Path
from typing import Annotated

import typer

from agent.core.errors import InputError
from agent.frontends.common.terminal import say
from eval.console import print_table
from eval.results import FIGURES, Result, figures_of, load_run
from eval.stats import latency_of, sign_test


def command(
    first: Annotated[Path, typer.Argument(metavar="A.json")], second: Annotated[Path, typer.Argument(metavar="B.json")]
) -> None:
    """Compare two runs written by --json, on the cases that both have."""
    run_a, run_b = load_run(first), load_run(second)
    in_b = {result.case.digest: result for result in run_b.results}
    pairs = [(result, in_b[result.case.digest]) for result in run_a.results if result.case.digest in in_b]
    if not pairs:
        raise InputError("these runs have no case in common")
    for a, b in pairs:
        _print_change(a, b)
    say(f"A: {run_a.title}, {len(run_a.results)} cases")
    say(f"B: {run_b.title}, {len(run_b.results)} cases")
    say(f"{len(pairs)} cases in common")
    shares_a, shares_b = figures_of([a for a, _ in pairs]), figures_of([b for _, b in pairs])
    rows = [["figure", "A", "B", "change", "better", "worse", "p"]]
    for figure in (each for each in FIGURES if each in shares_a and each in shares_b):
        old, new = shares_a[figure], shares_b[figure]
        row = [figure, f"{old.value:.3f} {old.fraction}", f"{new.value:.3f} {new.fraction}"]
        row.append(f"{new.value - old.value:+.3f}")
        if figure not in ("confident", "wrong"):  # each run has these on cases of its own, so they do not pair
            better = sum(figure in a.missed and figure not in b.missed for a, b in pairs)
            worse = sum(figure in b.missed and figure not in a.missed for a, b in pairs)
            row += [str(better), str(worse), f"{sign_test(better, worse):.3f}"]
        rows.append(row)
    print_table(rows)
    old_time, new_time = (latency_of([pair[side].seconds for pair in pairs])["median"] for side in (0, 1))
    say(f"median latency: A {old_time:.2f} s, B {new_time:.2f} s")


def _print_change(a: Result, b: Result) -> None:
    changes = [f"{figure} better" for figure in a.missed if figure not in b.missed]
    changes += [f"{figure} worse" for figure in b.missed if figure not in a.missed]
    if changes:
        say(f"{a.case.id} ({a.expected}): {', '.join(changes)}")
        for name, result in (("A", a), ("B", b)):
            say(f"  {name}  {result.cause}: {'; '.join(result.plan) or result.error or 'no action'}")
        say()
