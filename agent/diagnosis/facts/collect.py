"""Putting a workspace's facts together."""

from pathlib import Path

from agent.diagnosis.facts.compose import find_compose_files, load_compose
from agent.diagnosis.facts.devcontainer import describe_devcontainer, find_devcontainer_configs, load_devcontainer
from agent.diagnosis.facts.env_files import known_secrets
from agent.diagnosis.facts.listing import find_venv, is_compose_file, list_files, list_local_modules
from agent.diagnosis.facts.machine import read_machine
from agent.diagnosis.facts.reader import Reader, as_strings
from agent.diagnosis.facts.requirements import collect_requirements
from agent.diagnosis.redact import redact
from agent.policy.knowledge import normalise
from agent.text import printable
from agent.types import Facts


def read_facts(workspace: Path) -> Facts:
    """Facts about a workspace and this machine. A broken file goes in `problems`; only a missing folder raises."""
    reader = Reader(workspace)
    facts = read_machine()
    facts.workspace = str(reader.root)
    facts.files = list_files(reader)
    facts.venv = find_venv(reader)
    facts.local_modules = list_local_modules(reader, facts.files)
    spellings: dict[str, str] = {}
    for requirement in collect_requirements(reader, facts.files):
        spellings.setdefault(normalise(requirement.ecosystem, requirement.name), requirement.name)
    facts.declared = list(dict.fromkeys(spellings.values()))

    of_devcontainer: list[Path] = []
    for path in find_devcontainer_configs(reader.root)[:1]:
        with reader.noting(path):
            config = load_devcontainer(path, reader.root)
            facts.devcontainer = describe_devcontainer(reader, path, config)
            of_devcontainer = [path.parent / name for name in as_strings(config.get("dockerComposeFile"))]
    others = [reader.root / name for name in facts.files if is_compose_file(name) and ".override." not in name]
    facts.problems = reader.problems
    _add_compose(facts, reader, find_compose_files(reader.root) or of_devcontainer or others[:1])
    return facts


def _add_compose(facts: Facts, reader: Reader, files: list[Path]) -> None:
    if not files:
        return
    compose = load_compose(reader.root, files)
    if reader.is_file(files[0]):
        facts.compose_file = printable(reader.name_of(files[0]))
    facts.compose_services = [compose.describe(name) for name in compose.services]
    # A compose file can put any variable of this process into an image's name or a path.
    secrets = known_secrets(reader.root)
    for service in facts.compose_services:
        service.image = service.image and printable(redact(service.image, secrets)[:300])
    facts.problems = list(dict.fromkeys([*facts.problems, *(redact(text, secrets) for text in compose.problems)]))
