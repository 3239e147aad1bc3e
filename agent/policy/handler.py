"""What a rule does on a real machine. A rule that needs more than `Handler` has a subclass beside its entry."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from agent.core.errors import Unable
from agent.policy import paths
from agent.policy.slots import Slot
from agent.policy.words import Refused

if TYPE_CHECKING:  # `check` reads the table, and must start without these.
    from agent.core.actions import Risk
    from agent.journal.changes import UndoLog
    from agent.policy.site import Site
    from agent.policy.verdict import Verdict
    from agent.targets.target import Target

PYTHON_TOOLS = ("alembic", "flask", "django-admin", "pytest", "playwright")
_OTHER_NAMES = {"dnf": ("yum", "microdnf"), "yum": ("dnf",)}
_NVM_HOMES = ("$HOME/.nvm", "/usr/local/share/nvm", "$HOME/.config/nvm")


class Concern(NamedTuple):
    risk: Risk
    reason: str


class Invocation(NamedTuple):
    argv: list[str]
    fallback: list[str] | None = None  # Tried if `argv` fails.
    first: str | None = None  # A command of the table to run before it.
    in_process: Callable[[], None] | None = None  # Does the same as `argv`, in its place.


class Finding(NamedTuple):
    text: str
    complete: bool  # If not, the command has to be run for the rest.


class Handler:
    """Its methods are called in this order. Each may be called again, so only an Invocation changes anything."""

    as_written = False  # `pip` and `python` are not taken to mean the interpreter that failed.
    records_its_files = False  # `record_undo` covers each file that it changes.
    only_changes_owner = False  # So an editor's settings are as harmless after it as before.
    only_explains = False  # It cannot fix anything, and has a `finding`.

    def fit(self, verdict: Verdict, target: Target, folder: str) -> list[str] | None:
        """Words that suit this machine better. They are judged like any others."""
        return None

    def prepare(self, site: Site) -> None:
        """Add to the site what only this rule can work out."""

    def check_path(self, site: Site, slot: Slot, written: str, real: str) -> None:
        """Raise `Refused` unless the command may act on this path. `real` has its links followed."""
        target = site.target
        if paths.is_protected(real) and not self.may_change(real):
            raise Refused(f"{real} is a protected path")
        in_a_project = target.root != "/" and paths.within(real, target.root)
        if real == site.home or (paths.is_system(real) and (site.needs_root or not in_a_project)):
            raise Refused(f"{real} is a system path or a whole home")
        places = [target.root, *([] if site.needs_root else self.other_places(site))]
        if slot in (Slot.PATH, Slot.FILE, Slot.STALE_FILE):
            # These are not resolved: a link in the place of ~/.npm must not make its target ownable.
            places += [folder.replace("$HOME", site.home.rstrip("/")) for folder in paths.OWNABLE_FOLDERS]
        if not any(paths.within(real, place) for place in places if place != "/" or place == target.root):
            raise Refused(f"{real} is outside the workspace and the listed tool folders")
        if slot in (Slot.ENV_FILE, Slot.STALE_FILE) and target.kind(written) == "link":
            raise Refused(f"{written} is a link")
        if slot is Slot.ENV_FILE and target.kind(real):
            raise Refused(f"{real} exists, and is never overwritten")
        if slot in (Slot.FILE, Slot.ENV_EXAMPLE, Slot.STALE_FILE, Slot.REQUIREMENTS) and target.kind(real) != "file":
            raise Refused(f"there is no file {real}")

    def may_change(self, protected_path: str) -> bool:
        return False

    def other_places(self, site: Site) -> list[str]:
        """Folders outside the workspace in which it may act, though not as root."""
        return []

    def check(self, site: Site) -> None:
        """Raise `Refused` unless the machine is as the command needs it. `site.paths` is filled in by now."""

    def concerns(self, site: Site) -> Iterator[Concern]:
        """What makes the command riskier here than its form is."""
        yield from ()

    def invocation(self, site: Site) -> Invocation:
        program, *words = self.words(site)
        if program == "nvm":
            return Invocation(_nvm(words, site))
        if not self.as_written and (python := _python_command(program, words, site)):
            return Invocation([*site.sudo(), *python])
        found = next(filter(None, map(site.which, (program, *_OTHER_NAMES.get(program, ())))), program)
        return Invocation([*site.sudo(), found, *words])

    def words(self, site: Site) -> list[str]:
        """The program and its arguments, with no `sudo`."""
        return [site.expand(word) for word in site.words]

    def record_undo(self, site: Site, undo: UndoLog) -> None:
        """Called only for this machine, just before the command runs."""
        undo.irreversible(site.text)

    def finding(self, verdict: Verdict, target: Target) -> Finding:
        raise NotImplementedError


class OnCheckedPaths(Handler):
    """Acts on the paths that were checked, and not on links to them."""

    def words(self, site: Site) -> list[str]:
        return [site.words[0], *(site.paths.get(word) or site.expand(word) for word in site.words[1:])]


def _python_command(program: str, words: list[str], site: Site) -> list[str] | None:
    python = site.python
    if python and program in PYTHON_TOOLS and site.target.kind(tool := os.path.join(os.path.dirname(python), program)):
        return [tool, *words]
    if words[:2] == ["-m", "venv"]:
        return [program, "-I", *words]
    if not python or not re.fullmatch(r"(?:pip|python)3?", program):
        return None
    words = ["-m", "pip", *words] if program.startswith("pip") else words
    if words[0] == "-m":
        # -I would close this gap too, but it also stops pip from falling back to the user's site folder.
        module = os.path.join(site.folder, words[1])
        if site.target.kind(f"{module}.py") or site.target.kind(f"{module}/__init__.py"):
            raise Refused(f"{module} would run in the place of Python's own {words[1]}")
    return [python, *words]


def _nvm(words: list[str], site: Site) -> list[str]:
    """nvm is a shell function. The script is fixed, and the action's words reach it as arguments."""
    homes = filter(None, (site.target.environment.get("NVM_DIR"), *map(site.expand, _NVM_HOMES)))
    if not (script := next((path for home in homes if site.target.kind(path := f"{home}/nvm.sh")), None)):
        raise Unable("nvm is not installed: see https://github.com/nvm-sh/nvm")
    return ["bash", "-c", 'export NVM_DIR="${0%/*}"; . "$0" --no-use && nvm "$@"', script, *words]
