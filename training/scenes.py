"""One family, staged as one concrete failure: a whole log, perhaps a command and a workspace, and the right answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pydantic import TypeAdapter

from agent.core.types import Cause, Facts, Tried
from agent.diagnosis.answers import ADVICE_ONLY
from agent.diagnosis.logs.lines import clean, lines_of
from agent.diagnosis.logs.ranking import is_alarming
from training import jobs, noise
from training.labels import facts_of, likely_holdings, without_workarounds
from training.sources import MARK, Family
from training.workspaces import derived_variants

_ON_THE_HOST = re.compile(r"\b(?:docker|podman|devcontainer|devpod|gh)\b|^#\d|\| |^Step \d", re.I | re.M)
_SERVER_SIDE = re.compile(
    r"\b(?:psql|pg_isready|mysqladmin|redis-cli|wait)|socket|\.sock|ERROR 200|(?i:starting up|loading)"
)
# With these causes the answer turns on what the workspace holds, so facts come only from the source itself.
_TURNS_ON_FACTS = ("missing_file", "missing_env", "service_address")
_SOME_STEP = ("./setup.sh", "make", "bash .devcontainer/post-create.sh", "./scripts/ci.sh")
_FIRST_PARTS = ("git pull", "pwd", "ls", "echo start", "set -e", "source .env")
_STEP_NAMES = ("Build", "Test", "Run tests", "Install dependencies", "Set up", "Check", "CI", "Verify", "Package")
# What the exit code alone says of a step that stops in the middle of ordinary output.
_SILENT_ENDS: dict[int, Cause] = {
    1: "unknown",
    2: "unknown",
    124: "unknown",
    126: "not_executable",
    127: "missing_command",
    137: "resource_exhausted",
    143: "unknown",
}
_OWN_CODES = {
    127: r"(?m)(?:sh|line \d+): .*(?:not found|No such file or directory)$",
    126: r"(?m)(?:sh|line \d+): .*(?:Permission denied|cannot execute.*|bad interpreter.*)$",
    137: r"(?m)\bKilled\b|SIGKILL|code:? 137",
    100: r"(?m)^.?E: ",
}


@dataclass(frozen=True)
class Scene:
    lines: list[str]  # Evidence still has its mark.
    command: str | None
    facts: Facts | None
    cause: Cause
    steps: list[str] | None  # None where only the cause is known.
    retry: bool
    exit_code: int | None = None  # As a host would give it.
    tried: Sequence[Tried] = ()
    outcomes: Sequence[tuple[str, bool]] = ()  # Plans that were really run, and whether each worked.

    @property
    def log(self) -> str:
        return "\n".join(line.removeprefix(MARK) for line in self.lines)

    @property
    def evidence(self) -> set[str]:
        """The marked lines as the distiller reads them. A number would not do, as a repeated line stands once."""
        marked = (clean(line.removeprefix(MARK)) for line in self.lines if line.startswith(MARK))
        return {line.text for one in marked for line in lines_of([(1, one)])}


SCENES = TypeAdapter(Scene)


def stage(source: Family, passing: Sequence[Family], random: Random) -> Scene:
    """`passing` are families that show no failure, from which earlier output is borrowed."""
    family = source.filled(random)
    cause, steps, retry, facts = family.cause, family.fix, family.retry, None
    text = f"{family.command or ''}\n{family.log}"
    variants = [*family.when, *derived_variants(family, random)]
    if variants and random.random() < (0.55 if len(variants) > 1 else 0.4):
        variant = random.choice(variants)
        cause, steps, retry = variant.cause or cause, variant.fix, variant.retry
        facts = facts_of(variant.facts, text, steps, random)
    elif not family.when and (steps or cause not in _TURNS_ON_FACTS) and random.random() < 0.22:
        facts = facts_of(likely_holdings(steps, text), text, steps, random)
    if not facts and steps == ["cp .env.example .env"] and ".env" not in text:
        steps = []  # Only the workspace can show that there is an example.
    if (
        facts
        and cause in ("missing_system_library", "missing_command")
        and "apt" not in text
        and random.random() < 0.15
    ):
        facts.package_manager = random.choice(["apk", "dnf"])

    lines = family.log.rstrip("\n").split("\n")
    if cause != "none" and len(lines) > 1:
        lines = _thinned(lines, " ".join(steps), random)
    typed = family.bare and len(lines) < 8
    if not typed and random.random() < 0.3:
        earlier = noise.chatter(text, random.choice([2, 4, 8, 20]), random)
        if passing and random.random() < 0.5:
            earlier = [*random.choice(passing).filled(random).log.splitlines(), *earlier[:3]]
        inside = 2 if lines[0].startswith("Step ") and random.random() < 0.5 else 0
        lines = [*lines[:inside], *earlier, *lines[inside:]]
    if not typed and random.random() < 0.03:
        lines.insert(random.randrange(len(lines) + 1), noise.planted(random))

    if not family.bare and cause != "none" and random.random() < 0.15:
        lines += noise.dump(text, random)

    needs_command = any(step.startswith("instead") for step in steps)
    command = family.command if needs_command or random.random() < 0.8 else None
    if command and cause != "externally_managed" and facts and facts.venv and random.random() < 0.5:
        command, steps = _in_venv(command, steps, facts.venv)
    if command and not family.bare and random.random() < (0.35 if needs_command else 0.12):
        # There is no workaround for a step that is unknown, a script, or more than one command.
        hidden = random.choice([None, random.choice(_SOME_STEP), f"{random.choice(_FIRST_PARTS)} && {command}"])
        lines = lines if hidden and command in hidden else [f"{random.choice('$+')} {command}", *lines]
        command, steps, needs_command = hidden, without_workarounds(steps, facts), False
    if family.bare:
        return Scene(lines, command, facts, cause, steps, retry)

    ran, chance = family.command or random.choice(_SOME_STEP), random.random()
    code = next((code for code, sign in _OWN_CODES.items() if re.search(sign, text)), random.choice([1, 1, 1, 1, 2]))
    if cause == "none":
        quiet = [line for line in lines if not is_alarming(line)][: random.randrange(max(len(lines) - 2, 1))]
        if chance < 0.25 and not steps:
            code = random.choice(list(_SILENT_ENDS))
            return Scene(_in_a_job(quiet, ran, code, passing, random), None, None, _SILENT_ENDS[code], [], retry=False)
        if chance < 0.5:  # The green twin of a job whose output was piped.
            lines = jobs.piped([*_passing_steps(passing, random), jobs.Step("", ran, lines)])
        elif chance < 0.65:
            lines = noise.passed(lines, ran, random)
        return Scene(lines, command, facts, cause, steps, retry)
    if chance < (0.6 if cause in ADVICE_ONLY else 0.2) and not needs_command:
        return Scene(_in_a_job(lines, ran, code, passing, random), None, facts, cause, steps, retry)
    if chance > 0.7:
        wrapper = _wrapper_for(text, cause, facts, random)
        lines = wrapper(lines, ran, code, random)
        if wrapper in (noise.buildkit, noise.classic_build, noise.compose) and not needs_command:
            outer = "docker compose up" if wrapper is noise.compose else "docker build ."
            command = random.choice([command, None, outer])
        if wrapper is noise.compose and cause == "service_not_ready" and any("wait localhost" in s for s in steps):
            # Inside a service, loopback is that service itself, whatever is running beside it.
            cause, steps = "service_address", []
    from_a_host = command and random.random() < (0.8 if facts else 0.3)
    return Scene(lines, command, facts, cause, steps, retry, code if from_a_host else None)


def _passing_steps(passing: Sequence[Family], random: Random) -> list[jobs.Step]:
    families = [family.filled(random) for family in random.sample(passing, min(len(passing), random.randint(1, 3)))]
    return [jobs.Step("Prepare", family.command or "./setup.sh", family.log.splitlines()) for family in families]


def _in_a_job(lines: list[str], command: str, code: int, passing: Sequence[Family], random: Random) -> list[str]:
    steps = [*_passing_steps(passing, random), jobs.Step(random.choice(_STEP_NAMES), command, lines, code)]
    marked = any(line.startswith(MARK) for line in lines)
    return random.choice([*jobs.RUNNERS, *[jobs.github] * 4, *[jobs.piped] * 2 * marked])(steps)


def _in_venv(command: str, steps: list[str], venv: str) -> tuple[str, list[str]]:
    """The step, and its workaround, run from the workspace's virtual environment."""
    program = command.partition(" ")[0]
    if program not in ("pip", "python", "pytest") or any(re.search("venv|instead (?:python|pip)3", s) for s in steps):
        return command, steps
    moved = [re.sub(rf"^(instead (?:cd \S+ && |\w+=\S+ )?)({program}\b)", rf"\1{venv}/bin/\2", step) for step in steps]
    return f"{venv}/bin/{command}", moved


def _thinned(lines: list[str], plan: str, random: Random) -> list[str]:
    """People paste more or less of a log, and a family must not be told by the lines around its message."""
    share = random.choice([1, 1, 1, 0.8, 0.6, 0.3, 0])
    values = [word for word in re.split(r"[\s:]", plan) if re.search(r"[/.\d_]", word)]
    marked = " ".join(line for line in lines if line.startswith(MARK))
    elsewhere = [value for value in values if value not in marked]
    if not marked:
        return lines
    needed = [line.startswith(MARK) or any(value in line for value in elsewhere) for line in lines]
    return [line for line, keep in zip(lines, needed, strict=True) if keep or random.random() < share]


def _wrapper_for(text: str, cause: Cause, facts: Facts | None, random: Random) -> noise.Wrapper:
    wrappers: list[noise.Wrapper] = [noise.github, noise.github, noise.make, noise.other_runner]
    if not _ON_THE_HOST.search(text):
        wrappers += [noise.devcontainer] * 3
        if cause not in ("service_not_ready", "service_address", "database_setup", "port_in_use"):
            wrappers += [noise.buildkit, noise.buildkit, noise.classic_build]
        if cause != "service_not_ready" or not (facts or _SERVER_SIDE.search(text)):
            wrappers += [noise.compose]
    return random.choice(wrappers)
