"""`check` and `trust`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from agent.core.errors import InputError
from agent.frontends.cli.quick import check_command
from agent.frontends.common.terminal import say


def check(
    words: Annotated[list[str], typer.Argument(metavar="-- CMD...", help="The command, as words or one quoted line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Say whether the policy allows a command, without running it. Exits 0 if it does, and 1 if not."""
    raise typer.Exit(check_command(words, as_json=as_json))


def trust(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Default: all four that are there."),
    ] = None,
    status: Annotated[bool, typer.Option("--status", help="Only show; exit 1 if a file is not trusted.")] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Take the trust back.")] = False,
) -> None:
    """Trust security.json, workflow.json, fixes.json and .ai/prompt.md until they change. Read them first."""
    from agent.policy import trust as trust_list

    if status and revoke:
        raise InputError("give --status or --revoke, not both")
    usual = [Path(name) for name in trust_list.TRUSTABLE_FILES]
    if revoke:
        revoked = [path for path in files or usual if trust_list.revoke(path)]
        for line in [f"no longer trusted: {path}" for path in revoked] or ["nothing here was trusted"]:
            say(line)
        return
    paths = files or [path for path in usual if os.path.lexists(path)]
    if not paths:
        raise InputError(f"this folder has none of {', '.join(trust_list.TRUSTABLE_FILES)}")
    if status:
        trusted = {path: trust_list.is_trusted(path) for path in paths}
        for path in paths:
            say(f"{'trusted' if trusted[path] else 'not trusted'}: {path}")
        raise typer.Exit(0 if all(trusted.values()) else 1)
    # Every file is read and checked before any is recorded.
    contents = {path: trust_list.read_trustable(path) for path in paths}
    notes = {path: _whitelist_notes(content) for path, content in contents.items() if path.name == "security.json"}
    notes |= {path: _fixes_notes(content) for path, content in contents.items() if path.name == "fixes.json"}
    for path, content in contents.items():
        say(f"trusted: {path} ({trust_list.trust(path, content)})")
        for note in notes.get(path, ()):
            say(note)


def _fixes_notes(content: bytes) -> list[str]:
    from agent.core.actions import render_plan
    from agent.host.recall import parse_fixes

    return [f"  may propose: {render_plan(fix.plan)}" for fix in parse_fixes(content)]


def _whitelist_notes(content: bytes) -> list[str]:
    from agent.policy.security import parse_policy
    from agent.policy.words import join

    policy = parse_policy(content)
    if policy.problem:
        raise InputError(policy.problem)
    return [f"  allows commands that start with: {join(entry)}" for entry in policy.whitelist or ()]
