"""Owners, modes, folders and settings files."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from agent.core.errors import InputError
from agent.policy import paths
from agent.policy.handler import Invocation, OnCheckedPaths
from agent.policy.slots import Slot
from agent.policy.table.rule import Rule
from agent.policy.words import Refused

if TYPE_CHECKING:
    from agent.journal.changes import UndoLog
    from agent.policy.site import Site
    from agent.policy.verdict import Verdict
    from agent.targets.target import Target

MAX_EDITED_BYTES = 16 << 20


class _FileCommand(OnCheckedPaths):
    records_its_files = True


class Chown(_FileCommand):
    only_changes_owner = True

    def fit(self, verdict: Verdict, target: Target, folder: str) -> list[str] | None:
        """A log names the file that could not be created, where it is the folder above that is not writable."""
        if len(words := verdict.values(Slot.PATH)) != 1:
            return None
        written = words[0].replace("$HOME", target.account.home)
        nearest = named = target.resolve(os.path.join(folder, written))
        while nearest != "/" and target.kind(nearest) is None:
            nearest = os.path.dirname(nearest)
        foreign = ["find", nearest, "-maxdepth", "0", "-type", "d", "!", "-user", str(target.account.uid)]
        if nearest == named or not target.run(foreign).stdout:
            return None
        return [nearest if word == words[0] else word for word in verdict.argv]

    def check(self, site: Site) -> None:
        target, account = site.target, site.target.account
        for path in site.paths.values():
            if target.kind(path) is None:
                raise Refused(f"{path} does not exist")
            if account.uid == 0:
                raise Refused(f"root may write to {path} already")
            if not target.run(["find", path, "!", "-user", str(account.uid), "-print", "-quit"], timeout=120).stdout:
                raise Refused(f"{path} belongs to {account.name} already")

    def words(self, site: Site) -> list[str]:
        return ["chown", "-hR", "--", str(site.target.account.uid), *site.paths.values()]

    def record_undo(self, site: Site, undo: UndoLog) -> None:
        for path in site.paths.values():
            undo.owner(path, site.target.account.uid)


class Chmod(_FileCommand):
    def record_undo(self, site: Site, undo: UndoLog) -> None:
        for path in site.paths.values():
            undo.mode(path, 0o111 if site.words[1].endswith("+x") else 0o777)


class ChmodPrivate(Chmod):
    def may_change(self, protected_path: str) -> bool:
        return paths.is_private_file(protected_path)

    def other_places(self, site: Site) -> list[str]:
        return [site.home]


class Mkdir(_FileCommand):
    def other_places(self, site: Site) -> list[str]:
        return [site.home, site.target.resolve("/tmp")]

    def record_undo(self, site: Site, undo: UndoLog) -> None:
        undo.folders(*site.paths.values())


class LineEndings(_FileCommand):
    def check(self, site: Site) -> None:
        for path in site.paths.values():
            if b"\0" in (site.target.start_of(path, 8192) or b""):
                raise Refused(f"{path} is not a text file")

    def invocation(self, site: Site) -> Invocation:
        from agent.core.guard import replace_content

        invocation, (path,) = super().invocation(site), map(Path, site.paths.values())
        if not site.target.is_local:
            return invocation
        # BSD sed reads this form differently.
        return invocation._replace(in_process=lambda: replace_content(path, _with_line_feeds(path)))

    def record_undo(self, site: Site, undo: UndoLog) -> None:
        (path,) = map(Path, site.paths.values())
        after = _with_line_feeds(path)
        undo.file(path, path.read_bytes(), after)


def _with_line_feeds(path: Path) -> bytes:
    if path.stat().st_size > MAX_EDITED_BYTES:
        raise OSError(f"{path} is larger than {MAX_EDITED_BYTES >> 20} MiB")
    return path.read_bytes().replace(b"\r\n", b"\n").removesuffix(b"\r")


class CopyExample(_FileCommand):
    def record_undo(self, site: Site, undo: UndoLog) -> None:
        example, copy = (site.paths[word] for word in site.verdict.values(Slot.ENV_EXAMPLE, Slot.ENV_FILE))
        undo.file(copy, None, Path(example).read_bytes())


class CopyVariables(_FileCommand):
    """Adds to a settings file, and never changes a line of it."""

    def check_path(self, site: Site, slot: Slot, written: str, real: str) -> None:
        if slot is Slot.ENV_FILE and site.target.kind(written) == "link":
            raise Refused(f"{written} is a link")
        super().check_path(site, Slot.FILE if slot is Slot.ENV_FILE else slot, written, real)

    def check(self, site: Site) -> None:
        self._addition(site)

    def invocation(self, site: Site) -> Invocation:
        # The lines go in a variable, since a command line is shown and recorded.
        site.environment["LINES_TO_ADD"] = self._addition(site)
        return Invocation(["sh", "-c", 'printf %s "$LINES_TO_ADD" >> "$0"', self._files(site)[1]])

    def record_undo(self, site: Site, undo: UndoLog) -> None:
        before = Path(copy := self._files(site)[1]).read_bytes()
        undo.file(copy, before, before + self._addition(site).encode())

    def _files(self, site: Site) -> list[str]:
        return [site.paths[word] for word in site.verdict.values(Slot.ENV_EXAMPLE, Slot.ENV_FILE)]

    def _addition(self, site: Site) -> str:
        from agent.workspace.env_files import lines_to_add

        try:
            example, copy = map(site.target.read_whole, self._files(site))
            return lines_to_add(example, copy, site.verdict.values(Slot.VARIABLE))
        except InputError as error:
            raise Refused(str(error)) from None


class RemoveStale(_FileCommand):
    def may_change(self, protected_path: str) -> bool:
        return paths.is_git_lock(protected_path)

    def other_places(self, site: Site) -> list[str]:
        return [site.target.resolve("/tmp")]

    def check(self, site: Site) -> None:
        import psutil

        target, (path,) = site.target, site.paths.values()
        if target.start_of(path, 1) is None:
            raise Refused(f"{path} cannot be read, so its process may still be running")
        pid = target.read(path, 64).partition("\n")[0].strip()
        is_pid = re.fullmatch(r"[1-9]\d{0,8}", pid)
        if is_pid and (psutil.pid_exists(int(pid)) if target.is_local else target.kind(f"/proc/{pid}")):
            raise Refused(f"{path} belongs to process {pid}, which is still running")


RULES = (
    Rule(
        "chown",
        "elevated",
        "Give a folder to the current user.",
        offered=("sudo chown -R $USER PATH",),
        variants=("chown * OWNER PATH...",),
        flags=("-R|--recursive|-h|-hR|-Rh",),
        accepted=("sudo chown -R $USER:$USER /workspaces/app/node_modules", "sudo chown -R $USER ~/.npm"),
        refused=(
            "sudo chown -R $USER /usr",
            "sudo chown -R $USER $HOME",
            "sudo chown -R root node_modules",
            "sudo chown -RL $USER node_modules",
        ),
        root=True,
        handler=Chown(),
    ),
    Rule(
        "chmod-executable",
        "low",
        "Make a script executable.",
        offered=("chmod +x FILE",),
        variants=("chmod +x|u+x|a+x|755 FILE...",),
        accepted=("chmod +x ./gradlew",),
        refused=(
            "chmod 777 run.sh",
            "chmod u+s run.sh",
            "chmod +x .git/hooks/pre-commit",
            "chmod +x $HOME/.ssh/rc",
        ),
        sudo=True,
        either_side=True,
        handler=Chmod(),
    ),
    Rule(
        "chmod-private",
        "low",
        "Close a key or password file to other users.",
        offered=("chmod 600 FILE",),
        variants=("chmod 600|0600|400 FILE",),
        accepted=("chmod 600 $HOME/.ssh/id_ed25519",),
        refused=("chmod -R 600 src", "chmod 600 /etc/passwd"),
        either_side=True,
        handler=ChmodPrivate(),
    ),
    Rule(
        "mkdir",
        "low",
        "Create a folder.",
        offered=("mkdir -p PATH",),
        variants=("mkdir [-p] PATH...",),
        accepted=("mkdir -p tmp/pids",),
        refused=("mkdir -p ../other", "mkdir -m 777 logs"),
        sudo=True,
        either_side=True,
        handler=Mkdir(),
    ),
    Rule(
        "line-endings",
        "low",
        "Turn a file's CRLF line ends into LF.",
        offered=(r"sed -i 's/\r$//' FILE",),
        accepted=(r"sed -i 's/\r$//' scripts/setup.sh",),
        refused=("sed -i 's/a/b/e' setup.sh", r"sed -i 's/\r$//' $HOME/.bashrc"),
        either_side=True,
        handler=LineEndings(),
    ),
    Rule(
        "copy-example",
        "low",
        "Create a settings file from the example beside it.",
        offered=("cp ENV_EXAMPLE ENV_FILE",),
        variants=("cp -n ENV_EXAMPLE ENV_FILE",),
        accepted=("cp .env.example .env", "cp config/database.yml.example config/database.yml"),
        refused=("cp .env public/.env", "cp .env.example package.json"),
        either_side=True,
        handler=CopyExample(),
    ),
    Rule(
        "copy-variables",
        "low",
        "Add to a settings file the variables that only its example has.",
        variants=("devcontainer-agent copy-env ENV_EXAMPLE ENV_FILE VARIABLE...",),
        accepted=("devcontainer-agent copy-env .env.example .env PAYMENTS_URL",),
        refused=("devcontainer-agent copy-env .env.example .bashrc PATH", "devcontainer-agent trust"),
        either_side=True,
        handler=CopyVariables(),
    ),
    Rule(
        "remove-stale",
        "manual",
        "Remove the pid or lock file of a dead process.",
        offered=("rm STALE_FILE",),
        variants=("rm -f STALE_FILE",),
        accepted=("rm tmp/pids/server.pid", "rm -f .git/index.lock"),
        refused=("rm yarn.lock", "rm -rf tmp/pids/server.pid", "rm .git/HEAD"),
        handler=RemoveStale(),
    ),
)
