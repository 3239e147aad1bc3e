"""Putting together the facts about a workspace and its machine."""

import re
from pathlib import Path

from agent.core.redact import redact
from agent.core.text import printable
from agent.core.types import Facts, PackageManager
from agent.knowledge import SERVICES, normalise
from agent.targets.target import Target
from agent.workspace.compose import find_compose_files, load_compose
from agent.workspace.devcontainer import describe_devcontainer, find_devcontainer_configs, load_devcontainer
from agent.workspace.env_files import known_secrets
from agent.workspace.listing import find_venv, is_compose_file, list_files, list_local_modules
from agent.workspace.reader import Reader, Workspace, as_strings
from agent.workspace.requirements import collect_requirements

_MANAGERS: dict[str, PackageManager] = {"apt-get": "apt", "apk": "apk", "dnf": "dnf", "brew": "brew"}
_SERVICE_FOLDERS = ("/etc/init.d", "/etc/systemd/system", "/lib/systemd/system", "/usr/lib/systemd/system")
_OTHER_SERVICES = ("docker", "ssh", "sshd", "cron", "crond", "supervisor", "dbus")


def read_facts(workspace: Workspace) -> Facts:
    """A broken file goes in `problems`; only a missing folder raises."""
    reader = Reader(workspace)
    files = list_files(reader)
    texts = [str(reader.root / name) for name in files if "lock" not in name and reader.is_file(reader.root / name)]
    reader.target.preload(files=[*texts, "/etc/os-release"])
    facts = _machine(reader.target)
    facts.workspace, facts.files = str(reader.root), files
    facts.venv = find_venv(reader)
    facts.local_modules = list_local_modules(reader, facts.files)
    spellings: dict[str, str] = {}
    for requirement in collect_requirements(reader, facts.files):
        spellings.setdefault(normalise(requirement.ecosystem, requirement.name), requirement.name)
    facts.declared = list(dict.fromkeys(spellings.values()))

    of_devcontainer: list[Path] = []
    for path in find_devcontainer_configs(reader.target)[:1]:
        with reader.noting(path):
            config = load_devcontainer(path, reader.target)
            facts.devcontainer = describe_devcontainer(reader, path, config)
            of_devcontainer = [path.parent / name for name in as_strings(config.get("dockerComposeFile"))]
    others = [reader.root / name for name in facts.files if is_compose_file(name) and ".override." not in name]
    facts.problems = reader.problems
    _add_compose(facts, reader, find_compose_files(reader.target) or of_devcontainer or others[:1])
    return facts


def _add_compose(facts: Facts, reader: Reader, files: list[Path]) -> None:
    if not files:
        return
    compose = load_compose(reader.target, files)
    if reader.is_file(files[0]):
        facts.compose_file = printable(reader.name_of(files[0]))
    facts.compose_services = [compose.describe(name) for name in compose.services]
    # A compose file can put any variable of the target into an image's name or a path.
    secrets = known_secrets(reader.target)
    for service in facts.compose_services:
        service.image = service.image and printable(redact(service.image, secrets)[:300])
    facts.problems = list(dict.fromkeys([*facts.problems, *(redact(text, secrets) for text in compose.problems)]))


def _machine(target: Target) -> Facts:
    programs, name = target.installed("sudo", *_MANAGERS), target.account.name
    target.preload(folders=_SERVICE_FOLDERS)
    installed = {name.removesuffix(".service") for folder in _SERVICE_FOLDERS for name in target.entries(folder)}
    # Only those that a project may depend on: a machine has hundreds of others.
    services = [*(name for service in SERVICES for name in service.system_services), *_OTHER_SERVICES]
    release = target.read("/etc/os-release") or target.read("/usr/lib/os-release")
    is_macos = not release and target.kind("/System/Library/CoreServices")
    return Facts(
        user=None if name.isdigit() else name,
        sudo="sudo" in programs,
        distribution=(_field("ID", release) or "linux") if release else "macos" if is_macos else None,
        release=_field("VERSION_CODENAME", release),
        package_manager=next((manager for program, manager in _MANAGERS.items() if program in programs), None),
        system_services=[name for name in services if name in installed],
    )


def _field(name: str, os_release: str) -> str | None:
    return found[1] if (found := re.search(rf"""(?m)^{name}=["']?([\w.-]+)""", os_release)) else None
