"""What the model is told besides the log: the workspace facts and table entries that bear on these lines."""

import re
from collections.abc import Iterator, Sequence
from posixpath import basename

from agent import knowledge
from agent.core.mentions import Mentions, missing_programs, speaks_of_absence, terms_of
from agent.core.types import ComposeService, Facts
from agent.knowledge.packages import providers
from agent.knowledge.system import package_named_after
from agent.knowledge.tools import tool_package_for

MAX_FILES, MAX_HINTS = 8, 3
_PYTHON = re.compile(r"(?i)python|No module|ImportError|\.py\b|pip")
# Only there is a virtual environment the way out: a fix for any other step goes into that step's own interpreter.
_ABOUT_INSTALLING = {"pip", "pip3", "externally-managed-environment", "externally", "virtual"}
_SETTINGS_EXAMPLE = re.compile(r"(.+\.(?:ya?ml|json|toml|ini|conf))\.(?:example|sample|template|dist)")
_CARGO_COMMAND = re.compile(r"no such (?:sub)?command: `([\w-]+)")
_NOT_DECISIVE = re.compile(r"(?i)(?:docker-)?compose.*\.ya?ml|.*Dockerfile.*|.*devcontainer\.json")


def seen_from_the_project(facts: Facts) -> Facts:
    """The model is shown a sub-project as if it were the whole workspace, and `adapt` moves its plan there."""
    project, files = facts.project, facts.files
    if project and project.folder != ".":
        files = [name.removeprefix(f"{project.folder}/") for name in files if name.startswith(f"{project.folder}/")]
        files += [basename(project.lock_file)] if project.lock_file else []
    lacking = {
        name
        for each in facts.probes
        if each.answer == "undeclared"
        for name in (each.subject, *providers(each.subject))
    }
    declared = [name for name in facts.declared if _plain(name) not in map(_plain, lacking)]
    return facts.model_copy(update={"files": list(dict.fromkeys(files)), "declared": declared})


def facts_line(facts: Facts, mentions: Mentions, log_lines: Sequence[str]) -> str:
    said = {name.lower() for name in mentions.names}
    provided = {_plain(package) for name in mentions.names for package in (name, *providers(name))}
    names_a_server = any(said & {*one.words, *map(str, one.ports)} for one in knowledge.SERVICES)
    # Host names such as `cache` and `search` are plain words too, and never stand for a server on this machine.
    about_a_service = names_a_server or any(said & set(one.hosts) for one in knowledge.SERVICES)
    about_a_service |= any(said & {one.name.lower(), *map(str, one.ports)} for one in facts.compose_services)
    meant = services_meant(facts, mentions)  # What the project declares comes before what the machine happens to have.
    # A traceback's paths and the step itself name the project's modules whatever is missing.
    imported = {term.lower().partition(".")[0] for term in terms_of("\n".join(log_lines)) if "/" not in term}
    parts = {
        "files": _telling_files(facts.files, said),
        "venv": [facts.venv] if facts.venv and said & _ABOUT_INSTALLING else [],
        "declared": [package for package in facts.declared if _plain(package) in provided][:4],
        "local": [module for module in facts.local_modules if module.lower() in imported][:3],
        "compose": list(_compose(meant or facts.compose_services))[:6] if about_a_service else [],
        "services": facts.system_services[:4] if names_a_server and not meant else [],
    }
    return "; ".join(f"{name}: {' '.join(value[:80] for value in values)}" for name, values in parts.items() if values)


def _plain(package: str) -> str:
    return knowledge.normalise("pypi", package)


def _telling_files(files: Sequence[str], said: set[str]) -> list[str]:
    def named(path: str) -> bool:
        name = _SETTINGS_EXAMPLE.sub(r"\1", basename(path))
        return name.lower() in said or ("requirements" in path and "requirements" in said)

    def decisive(path: str) -> bool:
        if settings := _SETTINGS_EXAMPLE.fullmatch(basename(path)):
            return settings[1].lower() in said
        return not _NOT_DECISIVE.fullmatch(basename(path))

    telling = filter(decisive, files)
    return sorted(telling, key=lambda path: not named(path))[:MAX_FILES]


def services_meant(facts: Facts, mentions: Mentions) -> list[ComposeService]:
    """The declared services that the lines point to: by port, else by name or by what the image runs."""
    said = {name.lower() for name in mentions.names}
    by_port, by_word = [], []
    for service in facts.compose_services:
        known = knowledge.service_of_image(service.image or "")
        if set(mentions.ports) & set(map(str, [*service.ports, *(known.ports if known else ())])):
            by_port.append(service)
        if said & {service.name.lower(), *(known.words if known else ())}:
            by_word.append(service)
    return by_port or by_word


def _compose(services: Sequence[ComposeService]) -> Iterator[str]:
    for service in services:
        known = knowledge.service_of_image(service.image or "")
        yield f"{service.name}({known.name})" if known and known.name != service.name else service.name


def hints(best_lines: Sequence[str], manager: str) -> dict[str, str]:
    """Things that the lines name, each with the package that provides it under another name."""
    found: list[tuple[int, str, str]] = []
    for rank, line in enumerate(best_lines):
        absent = speaks_of_absence(line)  # An entry costs tokens, so most are looked up only for such lines.
        sought = [*missing_programs(line), *_CARGO_COMMAND.findall(line)]
        for term in terms_of(line):
            kind = knowledge.thing_kind(term)
            # A header's name is telling in any language.
            meant = kind == "header" or (kind and absent and (kind != "command" or _is_sought(term, line)))
            if meant and (package := knowledge.system_package_for(term, manager)):
                found.append((rank + 2 * (kind == "command"), basename(term), package))
            if term in sought and not kind and (package := tool_package_for(term)):
                found.append((rank, term, package))
            if not kind and absent and manager == "apt" and (package := package_named_after(term)):
                found.append((rank, basename(term), package))
            if absent and _PYTHON.search(line) and (package := knowledge.distribution_for(term)):
                found.append((rank - 1, term, package))
    telling: dict[str, str] = {}
    for _, thing, package in sorted(found, key=lambda hint: hint[0]):
        if _plain(thing.partition(".")[0]) != _plain(package) and package not in telling.values():
            telling.setdefault(thing, package)
    return dict(list(telling.items())[:MAX_HINTS])


def _is_sought(command: str, line: str) -> bool:
    """Many commands are plain words, and a line starts with the one that is speaking: `tar: cannot find file`."""
    name = re.escape(command)
    ending = r"(?:['\"`\u2019]|\.*$|\.{3}|:? (?:command|executable|binary|program|is|was|not|No such|ENOENT|in)\b)"
    return bool(re.search(rf"(?<![\w.-]){name}{ending}", line)) or not (command.isalpha() or line.startswith(command))
