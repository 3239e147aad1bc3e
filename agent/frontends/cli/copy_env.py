"""`copy-env`, the one fix that no usual program can make without a shell."""

from pathlib import Path
from typing import Annotated

import typer

from agent.frontends.common.terminal import say


def copy_env(
    example: Annotated[Path, typer.Argument(help="Such as .env.example.")],
    settings: Annotated[Path, typer.Argument(help="Such as .env.")],
    names: Annotated[list[str], typer.Argument(metavar="VARIABLE...")],
) -> None:
    """Add variables from an example file to a settings file that lacks them."""
    from agent.targets.local import LocalTarget
    from agent.workspace.env_files import lines_to_add

    texts = [LocalTarget(".").read_whole(str(path.absolute())) for path in (example, settings)]
    addition = lines_to_add(texts[0], texts[1], names)
    with settings.open("ab") as file:
        file.write(addition.encode())
    say(f"Added {', '.join(names)} to {settings}")
