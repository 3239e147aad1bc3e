"""From the steps of a source's plan to actions, and to a workspace in which that plan makes sense."""

import re
from collections.abc import Sequence
from random import Random

from agent import knowledge
from agent.core.actions import Action, Connect, Execute, Status
from agent.core.types import ComposeService, Facts
from agent.policy.validator import validate_plan
from agent.policy.words import Refused, join, split
from training.sources import Holdings

_STEP = re.compile(
    r"(?P<instead>instead )?(?:cd (?P<cwd>\S+) && )?(?:(?P<name>[A-Za-z_]+)=(?P<value>\S+) )?(?P<cmd>.*)", re.S
)
_APT_INSTALL = "sudo apt-get install -y "
_APT_ANSWERED = re.compile(r"^(?:sudo )?apt(?:-get)? install ((?:\S+ ){0,2}\S+) -y$")
_INSTALLS = {"apk": "sudo apk add ", "dnf": "sudo dnf install -y ", "brew": "brew install "}
# The files that a workspace has if a program is used in it, by a sign of that program.
_MANIFESTS = {
    r"\bpnpm": ["package.json", "pnpm-lock.yaml"],
    r"\byarn": ["package.json", "yarn.lock"],
    r"\bbun\b": ["package.json", "bun.lock"],
    r"\bnp[mx]\b|\bnode": ["package.json", "package-lock.json"],
    r"\bpoetry": ["pyproject.toml", "poetry.lock"],
    r"\buv\b": ["pyproject.toml", "uv.lock"],
    r"\bpipenv": ["Pipfile", "Pipfile.lock"],
    r"\bpip3?\b|[Pp]ython": ["requirements.txt"],
    r"\bbundle|\bgem\b|\.rb\b": ["Gemfile", "Gemfile.lock"],
    r"\bcargo": ["Cargo.toml", "Cargo.lock"],
    r"\bgo\b": ["go.mod", "go.sum"],
    r"\bcomposer|\bphp": ["composer.json", "composer.lock"],
    r"\bmvn": ["pom.xml"],
    r"gradle": ["build.gradle"],
}
# Files that bear on a failure only if it shows this sign.
_BYSTANDERS = {
    r"pip|[Pp]ython|\.py\b|No module": ["pyproject.toml"],
    r"npm|node|yarn|\.js": ["package.json", "package-lock.json"],
    r"npm|node|yarn|docs": ["docs/package.json"],
    r"[Vv]ersion|asdf|mise": [".tool-versions"],
    r"submodule|No such": [".gitmodules"],
}


def action_of(step: str) -> Action:
    if step == "connect":
        return Connect()
    if step == "wait docker":
        return Status(resource="docker")
    if step.startswith("wait container "):
        return Status(resource="container", name=step.split()[-1])
    if wait := re.fullmatch(r"wait (\S+):(\d+)", step):
        return Status(host=wait[1], port=int(wait[2]))
    parts = _STEP.fullmatch(step)
    assert parts
    try:
        command = join(split(parts["cmd"]))
    except Refused:
        command = parts["cmd"]  # The validator will say what is wrong with it.
    variables = {parts["name"]: parts["value"]} if parts["name"] else None
    return Execute(cmd=command, cwd=parts["cwd"], env=variables, replaces=True if parts["instead"] else None)


def without_workarounds(steps: Sequence[str], facts: Facts | None) -> list[str]:
    """The same plan in plain commands, or none if the validator takes it only as a workaround."""
    plain = [_APT_ANSWERED.sub(rf"{_APT_INSTALL}\1", step.removeprefix("instead ")) for step in steps]
    plain = [re.sub(r"^(?:pip3|python3? -m pip|venv/bin/pip) ", "pip ", step) for step in plain]
    if any(re.match(r"\w+=", step) for step in plain):
        return []
    return plain if all(verdict.allowed for verdict in validate_plan(map(action_of, plain), facts=facts)) else []


def for_manager(steps: Sequence[str], manager: str) -> list[str] | None:
    """The plan on another system, or None if the tables cannot say."""
    translated = []
    for step in steps:
        if manager != "apt" and step.startswith(_APT_INSTALL):
            names = [knowledge.translate_package(name, manager) for name in step.removeprefix(_APT_INSTALL).split()]
            if not all(names):
                return None
            step = _INSTALLS[manager] + " ".join(dict.fromkeys(map(str, names)))
        translated.append(step)
    return translated


def likely_holdings(steps: Sequence[str], text: str) -> Holdings:
    """A workspace that agrees with a plan that was written for the log alone."""
    plan, held = "\n".join(steps), Holdings()
    signs = (files for about in (plan, text) for sign, files in _MANIFESTS.items() if re.search(sign, about))
    held.files = list(next(signs, []))
    if named := re.findall(r"(?:install -r|\bcp) (\S+)", plan):
        held.files = [*named, *(path for path in held.files if "-r " not in plan or not path.endswith(".txt"))]
    if folder := re.search(r"\bcd (\S+) &&", plan):
        held.files = [f"{folder[1]}/{path}" for path in held.files]
    if "submodule" in plan:
        held.files.append(".gitmodules")
    if re.search(r"install -e \.|install \.$", plan, re.M):
        held.files = ["pyproject.toml"]
    held.compose = dict.fromkeys(re.findall(r"compose up -d (\S+)", plan))
    held.services = re.findall(r"sudo service (\S+) start", plan)
    return held


def facts_of(held: Holdings, text: str, steps: Sequence[str], random: Random) -> Facts:
    """The facts, among files and services that change nothing, as in a real workspace."""
    idle_venv = re.search(r"pip|[Pp]ython|\.py\b", text) and not any("venv" in step for step in steps)
    unrelated = [files for sign, files in _BYSTANDERS.items() if not re.search(sign, f"{text} {steps}")]
    extra = [
        path for files in random.sample(unrelated, random.choice([0, 0, 1, 2][: len(unrelated) + 1])) for path in files
    ]
    if "env" not in text.lower() and random.random() < 0.25:
        extra += random.choice([[".env.example"], [".env", ".env.example"]])
    compose = dict(held.compose)
    if compose and random.random() < 0.6:
        compose = {random.choice(["app", "web", "api", "devcontainer"]): None, **compose}
    installed = [
        one for one in knowledge.SERVICES if one.system_services and not any(word in text.lower() for word in one.words)
    ]
    others = [one.system_services[0] for one in installed[:3] if held.services and random.random() < 0.3]
    return Facts(
        files=sorted({*held.files, *extra}, key=lambda path: (path.count("/"), path)),
        declared=held.declared,
        local_modules=held.local,
        venv=held.venv or (random.choice([".venv", ".venv", "venv"]) if idle_venv and random.random() < 0.3 else None),
        compose_services=[ComposeService(name=name, image=image) for name, image in compose.items()],
        system_services=sorted({*held.services, *others}),
    )
