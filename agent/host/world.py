"""The second check. The validator has judged an action's form; this looks at the machine it is about to run on."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from agent.actions import Risk, Status
from agent.diagnosis.facts import dangerous_powers, load_compose
from agent.errors import InputError
from agent.host.aiming import Aim, Failed
from agent.host.databases import client_host, read_settings
from agent.host.environment import expand, within
from agent.host.needless import doubts_about_install
from agent.host.readiness import is_loopback
from agent.host.surroundings import local_view
from agent.host.targets import Target
from agent.policy import paths
from agent.policy.slots import PATH_SLOTS, Slot
from agent.policy.spellings import usual_spelling
from agent.policy.verdict import Verdict
from agent.policy.words import Refused
from agent.types import Facts

FILE_RULES = ("chown", "chmod-executable", "chmod-private", "mkdir", "line-endings", "copy-example", "remove-stale")
MAX_REQUIREMENTS_FILES = 50
_LOCKING_RULES = ("npm-install", "node-install", "python-sync", "bundle-install", "composer-install")
_STALE_LOCK = re.compile(r"(?i)lock ?file|[.-]lock\b|in sync")
_OTHER_SOURCE = re.compile(r"(?m)^[^#\n]*(?:://|--(?:extra-)?index-url|--find-links|--trusted-host)|^\s*-[if]")
_INCLUDE = re.compile(r"(?m)^\s*(?:-[rc]\s*|--(?:requirement|constraint)[=\s]+)[\"']?([^\s\"']+)")


class Concern(NamedTuple):
    risk: Risk
    reason: str


@dataclass
class Site:
    """Where a command will run. `paths` gives the real path for each word that names one."""

    target: Target
    facts: Facts
    folder: str
    environment: Mapping[str, str]
    aim: Aim
    failed: Failed
    paths: dict[str, str] = field(default_factory=dict)


def check_status(action: Status, facts: Facts) -> None:
    if action.host and not is_ours(action.host, facts):
        raise Refused(f"`{action.host}` is neither loopback nor a service that the project declares")


def is_ours(host: str, facts: Facts) -> bool:
    # A compose file can call a service anything, even an address, so only a bare name counts.
    declared = any(service.name == host for service in facts.compose_services)
    return is_loopback(host) or (declared and re.fullmatch(r"[A-Za-z][\w-]*", host) is not None)


def check_command(verdict: Verdict, site: Site) -> None:
    """Raise `Refused` unless the files are as the rule needs them. Fills in `site.paths`."""
    target = site.target
    if target.kind(site.folder) != "folder":
        raise Refused(f"there is no folder {site.folder}")
    for slot, word in verdict.slots:
        if slot not in PATH_SLOTS:
            continue
        written = os.path.join(site.folder, expand(word, target))
        site.paths[word] = real = target.resolve(written)
        if verdict.rule == "git-safe-directory":
            if not within(real, target.root) and not (within(target.root, real) and target.kind(f"{real}/.git")):
                raise Refused(f"{real} is not this workspace's repository")
            continue
        _check_place(verdict, slot, real, target)
        if slot in (Slot.ENV_FILE, Slot.STALE_FILE) and target.kind(written) == "link":
            raise Refused(f"{written} is a link")
        if slot is Slot.ENV_FILE and target.kind(real):
            raise Refused(f"{real} exists, and is never overwritten")
        if slot in (Slot.FILE, Slot.ENV_EXAMPLE, Slot.STALE_FILE, Slot.REQUIREMENTS) and target.kind(real) != "file":
            raise Refused(f"there is no file {real}")
        if verdict.rule == "chown":
            _check_closed(real, target)
        elif verdict.rule == "line-endings" and b"\0" in (target.start_of(real, 8192) or b""):
            raise Refused(f"{real} is not a text file")
        elif slot is Slot.STALE_FILE:
            _check_stale(real, target)


def _check_place(verdict: Verdict, slot: Slot, real: str, target: Target) -> None:
    home, as_root = target.resolve(target.account.home), verdict.root or verdict.argv[0] == "sudo"
    excepted = paths.is_private_file(real) if verdict.rule == "chmod-private" else paths.is_git_lock(real)
    if paths.is_protected(real) and not (excepted and verdict.rule in ("chmod-private", "remove-stale")):
        raise Refused(f"{real} is a protected path")
    if real == home or (paths.is_system(real) and (as_root or target.root == "/" or not within(real, target.root))):
        raise Refused(f"{real} is a system path or a whole home")
    places = [target.root]
    if slot in (Slot.PATH, Slot.FILE, Slot.STALE_FILE):
        # These are not resolved: a link in the place of ~/.npm must not make its target ownable.
        places += [folder.replace("$HOME", home.rstrip("/")) for folder in paths.OWNABLE_FOLDERS]
    if verdict.rule in ("chmod-private", "mkdir") and not as_root:
        places += [home] if home != "/" else []
    if verdict.rule in ("mkdir", "remove-stale") and not as_root:
        places.append(target.resolve("/tmp"))
    if not any(within(real, place) for place in places):
        raise Refused(f"{real} is outside the workspace and the listed tool folders")


def _check_closed(real: str, target: Target) -> None:
    if target.kind(real) is None:
        raise Refused(f"{real} does not exist")
    if target.account.uid == 0:
        raise Refused(f"{real} is not closed to root")
    foreign = target.run(["find", real, "!", "-user", str(target.account.uid), "-print", "-quit"], timeout=120)
    if not foreign.stdout:
        raise Refused(f"{real} belongs to {target.account.name} already")


def _check_stale(real: str, target: Target) -> None:
    if target.start_of(real, 1) is None:
        raise Refused(f"{real} cannot be read, so its process may still be running")
    if re.fullmatch(r"[1-9]\d{0,8}", pid := target.read(real, 64).partition("\n")[0].strip()):
        if target.is_local:
            import psutil

            alive = psutil.pid_exists(int(pid))
        else:
            alive = target.kind(f"/proc/{pid}") is not None
        if alive:
            raise Refused(f"{real} belongs to process {pid}, which is still running")


def concerns(verdict: Verdict, site: Site) -> Iterator[Concern]:
    """What makes this command riskier here than its form is."""
    doubts = [*site.aim.doubts, *doubts_about_install(verdict, site.failed.evidence, site.target, site.facts)]
    yield from (Concern("manual", doubt) for doubt in doubts)
    written = (os.path.join(site.folder, word) for slot, word in verdict.slots if slot in PATH_SLOTS)
    for path in (os.path.relpath(site.target.resolve(each), site.target.root) for each in written):
        if paths.is_agent_settings(path) and verdict.rule != "chown":
            yield Concern("manual", f"An editor or a coding agent obeys {path}.")
    if verdict.rule in _LOCKING_RULES and "ci" not in verdict.argv and _STALE_LOCK.search(site.failed.evidence):
        yield Concern("elevated", "It may rewrite the lock file.")
    if verdict.database:
        yield from _database_concerns(usual_spelling(verdict.argv, site.facts.venv)[0], site)
    if verdict.rule in ("compose-up", "compose-build"):
        with local_view(site.target) as view:
            folder = view.folder / os.path.relpath(site.folder, site.target.root)
            compose = load_compose(folder, verdict.values(Slot.COMPOSE_FILE), site.environment)
            powers = dangerous_powers(compose, *verdict.values(Slot.COMPOSE_SERVICE))
        if powers := powers + [f"cannot check {gap}" for gap in view.gaps]:
            yield Concern("manual", f"The compose project reaches outside the workspace: {powers[0]}.")
    yield from _requirements_concerns(
        [os.path.join(site.folder, word) for word in verdict.values(Slot.REQUIREMENTS)], site
    )


def _database_concerns(program: str, site: Site) -> Iterator[Concern]:
    if program in ("createdb", "createuser", "mysqladmin"):
        hosts, unread = {client_host(site.environment)}, list[str]()
    else:
        hosts, _, unread = read_settings(site.target, site.folder, site.environment)
    if foreign := sorted(host for host in hosts if not is_ours(host, site.facts)):
        yield Concern("manual", f"The database may be at {foreign[0]}, which is not loopback or declared.")
    elif unread:
        yield Concern("manual", f"The database may be anywhere: {unread[0]}.")
    elif not hosts:
        yield Concern("manual", "Nothing shows where the database is.")
    elif program in ("createdb", "createuser"):
        yield Concern("elevated", "If it fails, it is tried again as the postgres account.")


def _requirements_concerns(files: list[str], site: Site) -> Iterator[Concern]:
    for file in files:
        try:
            # An earlier action of the plan may be about to make it. It is looked at again in its turn.
            text = site.target.read_whole(file) if site.target.kind(file) else ""
        except InputError as error:
            yield Concern("elevated", f"It may name an index or a URL of its own: {error}.")
            continue
        if _OTHER_SOURCE.search(text):
            yield Concern("elevated", f"{os.path.basename(file)} names an index or a URL of its own.")
        included = (os.path.normpath(os.path.join(os.path.dirname(file), name)) for name in _INCLUDE.findall(text))
        files += [name for name in dict.fromkeys(included) if name not in files]
        if len(files) > MAX_REQUIREMENTS_FILES:
            yield Concern("elevated", f"It includes more than the {MAX_REQUIREMENTS_FILES} files that are checked.")
            return
