"""Printing a patch so that `git apply` takes a copy of it."""

from typing import TextIO

from agent.text import printable

_NOT_EXACT = "The patch has a password, or characters that cannot be shown: --write or --json has the exact one."


def print_patch(patch: str, stream: TextIO) -> None:
    from agent.diagnosis.redact import redact

    lines = patch.removesuffix("\n").split("\n")
    masked = redact("\n".join("\t".join(map(printable, line.removesuffix("\r").split("\t"))) for line in lines))
    shown = masked.split("\n")
    print(*shown, *([] if shown == lines else ["", _NOT_EXACT]), sep="\n", file=stream, flush=True)
