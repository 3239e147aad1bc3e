"""`python -m eval`. With no subcommand named, it scores."""

import sys
from importlib import import_module

import typer

from agent.core.errors import AgentError
from agent.frontends.common.terminal import complain

# Each subcommand is the function `command` of its module.
COMMANDS = {
    "score": "eval.score",
    "compare": "eval.compare",
    "lab": "eval.lab.cli",
    "bench": "eval.bench",
    "baseline": "eval.baseline",
    "stock": "eval.stock",
}


def main(arguments: list[str]) -> None:
    named = bool(arguments) and arguments[0] in COMMANDS
    name, rest = (arguments[0], arguments[1:]) if named else ("score", arguments)
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    epilog = None if named else f"Subcommands, each with its own --help: {', '.join(COMMANDS)}."
    app.command(epilog=epilog)(import_module(COMMANDS[name]).command)
    try:
        app(rest, prog_name=f"python -m eval {name}" if named else "python -m eval")
    except (AgentError, OSError) as error:
        complain(str(error))
        sys.exit(2)


if __name__ == "__main__":
    main(sys.argv[1:])
