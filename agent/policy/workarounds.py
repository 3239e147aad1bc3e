"""Workarounds for a failed step: the step itself with one listed change."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from agent.core.actions import Execute, Risk
from agent.knowledge.tools import PROGRAM_FOLDERS
from agent.policy.commands import Project, by_table, plain_words
from agent.policy.slots import Slot, fits
from agent.policy.spellings import usual_spelling
from agent.policy.words import Refused, join, without_sudo

Words = tuple[str, ...]

VARIABLES = (
    ("NODE_OPTIONS", "--max-old-space-size=4096"),
    ("NODE_OPTIONS", "--openssl-legacy-provider"),
    ("PYTHONPATH", "."),
    ("PYTHONPATH", "src"),
    ("DEBIAN_FRONTEND", "noninteractive"),
    ("CI", "true"),
    ("GOFLAGS", "-buildvcs=false"),
    ("DOCKER_BUILDKIT", "1"),
    ("DOCKER_DEFAULT_PLATFORM", "linux/amd64"),
    ("LC_ALL", "C.UTF-8"),
    ("npm_config_cache", "/tmp/npm-cache"),
    ("PIP_CACHE_DIR", "/tmp/pip-cache"),
    ("UV_CACHE_DIR", "/tmp/uv-cache"),
    ("GOCACHE", "/tmp/go-cache"),
    ("HOME", "$HOME"),  # Where it is unset, the host takes it from the account.
    *(("PATH", f"{folder}:$PATH") for folder in PROGRAM_FOLDERS),
)
# These choose which code runs, so only a workaround for the user's own step may set them.
STEP_ONLY_VARIABLES = ("PATH", "PYTHONPATH")
_SYSTEM_INSTALLERS = ("apt-get", "apk", "dnf")
_REMOVALS = {"remove", "purge", "autoremove", "autopurge", "erase", "del", "uninstall", "clean"}
_NEWER_NAMES = {"docker-compose": ("docker", "compose"), "python": ("python3",), "pip": ("pip3",)}
_TERMINAL_FLAGS = ("-it", "-ti")


@dataclass(frozen=True)
class Workaround:
    """One allowed change to a step. The step is the user's own, so the risk is that of the change."""

    argv: Words
    risk: Risk = "low"
    variable: tuple[str, str] | None = None
    cwd: str | None = None


def workarounds(
    step: str, *, requirements: Iterable[str] = (), folders: Iterable[str] = (), venvs: Iterable[str] = ()
) -> list[Execute]:
    """Every allowed workaround for the step; none if it needs a shell."""
    return [
        Execute(cmd=join(one.argv), env=dict([one.variable]) if one.variable else None, cwd=one.cwd, replaces=True)
        for one in allowed_changes(step, requirements, folders, venvs)
    ]


def allowed_changes(
    step: str, requirements: Iterable[str], folders: Iterable[str], venvs: Iterable[str]
) -> list[Workaround]:
    try:
        argv = plain_words(step.strip())
    except Refused:
        return []
    if not without_sudo(argv):
        return []
    found = [
        *(Workaround(argv, variable=variable) for variable in VARIABLES),
        *_with_last_flag(argv),
        *_docker_changes(argv),
        *_pip_changes(argv, requirements, venvs),
        *_equivalents(argv),
        *(Workaround(argv, _risk_elsewhere(argv), cwd=cwd) for cwd in folders if fits(Slot.FOLDER, cwd) and cwd != "."),
    ]
    return list(dict.fromkeys(found))


def adds_a_flag(step: str, command: str) -> bool:
    """Whether the command is the step with one listed flag, which gets past the failure and does not fix it."""
    try:
        argv, changed = plain_words(step.strip()), plain_words(command)
    except Refused:
        return False
    return bool(without_sudo(argv)) and any(one.argv == changed for one in _with_last_flag(argv))


def rewrites_lock(step: Words, workaround: Words) -> bool:
    """Whether the workaround leaves a lock file behind with which the step itself may pass."""
    unfrozen = "--no-frozen-lockfile" in {*workaround} - {*step}
    return unfrozen or (step[:2], workaround[:2]) == (("npm", "ci"), ("npm", "install"))


def _is_pip_install(argv: Words) -> bool:
    program, *rest = without_sudo(argv)
    return usual_spelling((program.rpartition("/")[2], *rest))[:2] == ("pip", "install")


def _with_last_flag(argv: Words) -> Iterator[Workaround]:
    usual = usual_spelling(argv)
    flags: list[tuple[str, Risk]] = []
    if usual[:2] in (("npm", "install"), ("npm", "ci")):
        flags.append(("--legacy-peer-deps", "low"))
    if usual[:2] == ("pnpm", "install"):
        flags.append(("--no-frozen-lockfile", "elevated"))
    if usual[0] == "yarn":
        flags.append(("--ignore-engines", "low"))
    # The next two answer a question that was meant for a person, and it may have been "delete all this?".
    if usual[0] in ("apt-get", "dnf", "conda"):
        flags.append(("-y", "manual" if _REMOVALS.intersection(usual) else "elevated"))
    if any(word.rpartition("/")[2] == "manage.py" for word in usual[:4]):
        harmless = {"collectstatic", "migrate", "makemigrations", "createsuperuser", "test"}.intersection(usual)
        flags.append(("--noinput", "elevated" if harmless and "--clear" not in usual else "manual"))
    if _is_pip_install(argv):
        flags.append(("--user", "low"))
    return (Workaround((*argv, flag), risk) for flag, risk in flags if flag not in argv)


def _docker_changes(argv: Words) -> Iterator[Workaround]:
    usual = usual_spelling(argv)
    if usual[0] != "docker" or len(usual) < 2:
        return
    if usual[1] == "compose":
        place = next((place for place, word in enumerate(argv) if word in ("exec", "run")), None)
        if place is not None and "-T" not in argv:
            yield Workaround(_replaced(argv, place, argv[place], "-T"))
        return
    if usual[1] in ("run", "build", "pull") and not any(word.startswith("--platform") for word in argv):
        yield Workaround(_replaced(argv, argv.index(usual[1]), usual[1], "--platform", "linux/amd64"))
    place = next((place for place, word in enumerate(argv) if word in _TERMINAL_FLAGS), None)
    if usual[1] in ("run", "exec") and place is not None:
        yield Workaround(_replaced(argv, place, "-i"))


def _pip_changes(argv: Words, requirements: Iterable[str], venvs: Iterable[str]) -> Iterator[Workaround]:
    usual = usual_spelling(argv)
    if _is_pip_install(argv) or usual[:3] == ("uv", "pip", "install"):
        files = [file for file in requirements if fits(Slot.REQUIREMENTS, file) and file not in argv]
        for place in range(1, len(argv)):
            if argv[place - 1] in ("-r", "--requirement"):
                yield from (Workaround(_replaced(argv, place, file)) for file in files)
    if usual[0] == "pip" and re.fullmatch(r"(?:pip|python)[\d.]*", argv[0]):
        yield from (
            Workaround((f"{venv}/bin/pip", *usual[1:])) for venv in (".venv", *venvs) if fits(Slot.FOLDER, venv)
        )


def _equivalents(argv: Words) -> Iterator[Workaround]:
    place = len(argv) - len(without_sudo(argv))
    if newer := _NEWER_NAMES.get(argv[place]):
        yield Workaround(_replaced(argv, place, *newer))
    if argv[:2] == ("npm", "ci"):
        yield Workaround(_replaced(argv, 1, "install"), "elevated")  # it rewrites the lock file
    if place == 0 and usual_spelling(argv)[0] in _SYSTEM_INSTALLERS:
        # Root is given without a person only to a form in the table.
        yield Workaround(("sudo", *argv), "elevated" if _table_risk(argv) else "manual")


def _risk_elsewhere(argv: Words) -> Risk:
    """The user chose the step for one folder; in another, only the table can say what it does."""
    unlisted: Risk = "manual" if {"rm", *_REMOVALS}.intersection(argv) else "elevated"
    return _table_risk(argv) or unlisted


def _table_risk(argv: Words) -> Risk | None:
    try:
        return by_table(argv, Project()).risk
    except Refused:
        return None


def _replaced(argv: Words, place: int, *words: str) -> Words:
    return (*argv[:place], *words, *argv[place + 1 :])
