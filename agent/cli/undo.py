"""`undo`: take back what a repair changed."""

import os
from typing import Annotated

import typer

from agent.cli.output import say


def command(
    run: Annotated[str | None, typer.Argument(help="A run's id from `history`. By default, the last one.")] = None,
) -> None:
    """Reverse a repair's changes to owners, modes and files, and say what cannot be reversed."""
    from agent.host.changes import undo

    undone = undo(os.path.realpath(os.getcwd()), run)
    say(f"Run {undone.run}:")
    for line in undone.reversed:
        say(f"  {line}")
    for line in undone.left:
        say(f"  cannot undo: {line}")
    if undone.left and not undone.reversed:
        say("`history` lists the earlier runs, and `undo RUN` takes back any of them.")
    raise typer.Exit(1 if undone.left and not undone.reversed else 0)
