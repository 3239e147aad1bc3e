"""The values that each slot may take: only what the log, the workspace or the knowledge tables hold."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from posixpath import basename, dirname, join

from agent import knowledge
from agent.core.mentions import Mentions, folders_above, names_a_file, ports_named, unique
from agent.core.types import Facts
from agent.diagnosis.context import seen_from_the_project, services_meant
from agent.diagnosis.denials import above_uncreated, wider_than_needed
from agent.diagnosis.prompt import Prompt
from agent.knowledge.services import Service
from agent.knowledge.system import package_named_after
from agent.knowledge.tools import tool_package_for
from agent.policy.slots import PACKAGE_KINDS, SYSTEM_SERVICES, Slot, fits

_EXAMPLE_ENDING = re.compile(r"[._-](?:example|sample|template|tmpl|dist|defaults?)\b")
_LOOPBACK = ("127.0.0.1", "0.0.0.0")


def values_for(slot: Slot, prompt: Prompt) -> Iterator[str]:
    if PACKAGE_KINDS.get(slot) == prompt.package_manager:
        # The model often knows the package for a thing that the log only describes: "no acceptable C compiler".
        yield from sorted(knowledge.known_names(prompt.package_manager))
    yield from (value for value in _proposed(slot, prompt) if value and fits(slot, value))


def suits(program: str, value: str) -> bool:
    """A folder made where a file is wanted turns "not found" into a failure that is harder to read."""
    return program != "mkdir" or not names_a_file(value)


def ports_for(prompt: Prompt) -> list[str]:
    published = [port for service in (prompt.facts or Facts()).compose_services for port in service.ports]
    usual = [port for service in knowledge.SERVICES for port in service.ports]
    return [port for port in unique([*prompt.mentions.ports, *map(str, published + usual)]) if 0 < int(port) < 65536]


def _proposed(slot: Slot, prompt: Prompt) -> Iterable[str | None]:
    said, facts = prompt.mentions, seen_from_the_project(prompt.facts or Facts())
    declared_services = [service.name for service in facts.compose_services]
    usual_hosts = [host for service in knowledge.SERVICES for host in service.hosts]
    match slot:
        case Slot.PATH:
            foreign = [each.subject for each in facts.probes if each.answer in ("foreign", "foreign_mount")]
            too_wide = {*folders_above(facts.workspace or ""), *wider_than_needed(prompt.text, facts.workspace)}
            if above := [path for path in above_uncreated(prompt.text) if path not in too_wide and fits(slot, path)]:
                return [*above, *foreign]
            return [
                *foreign,
                *(path for path in [*said.paths, ".", facts.workspace, facts.venv] if path not in too_wide),
            ]
        case Slot.STALE_FILE:
            return (name for name in said.names if name.endswith((".pid", ".lock")))
        case Slot.FILE:
            return [*said.names, *(f"./{name}" for name in said.names if "/" not in name)]
        case Slot.FOLDER:
            return [*_logged_folders(said), *(folder for path in facts.files for folder in folders_above(path))]
        case Slot.REQUIREMENTS:
            return [*said.names, *facts.files, None if facts.files else "requirements.txt"]
        case Slot.ENV_EXAMPLE:
            return _env_examples(prompt)
        case Slot.ENV_FILE:
            examples = [path for path in unique(_env_examples(prompt)) if fits(Slot.ENV_EXAMPLE, path)]
            return [*said.names, ".env", *(_EXAMPLE_ENDING.sub("", path) for path in examples)]
        case Slot.PY_PACKAGE:
            dashed = [name.replace("_", "-") for name in said.names]
            known = unique(map(knowledge.distribution_for, said.names))
            names = chain(said.names, dashed, known, map(str.lower, known), ["setuptools", "wheel"])
            # Whatever the registry has under the name of the project's own module is a stranger's code.
            own = {module.lower() for module in facts.local_modules} - {name.lower() for name in facts.declared}
            return (name for name in names if name.lower().replace("-", "_").partition(".")[0] not in own)
        case Slot.NPM_PACKAGE:
            return chain(said.names, map(knowledge.npm_package_for, said.names))
        case Slot.GEM:
            return chain(said.names, map(knowledge.gem_for, said.names))
        case Slot.APT_PACKAGE | Slot.APK_PACKAGE | Slot.DNF_PACKAGE | Slot.BREW_PACKAGE:
            providing = (knowledge.system_package_for(name, PACKAGE_KINDS[slot]) for name in said.names)
            by_soname = map(package_named_after, said.names if slot is Slot.APT_PACKAGE else ())
            return chain((name for name in said.names if not re.search(r"\.(?:so|h)\b", name)), providing, by_soname)
        case Slot.GO_TOOL | Slot.CRATE:
            return (tool_package_for(name, "go" if slot is Slot.GO_TOOL else "cargo") for name in said.names)
        case Slot.GRANT:
            return (f"ALTER ROLE {each.subject} CREATEDB" for each in facts.probes if each.answer == "role")
        case Slot.RUST_COMPONENT:
            return [*said.names, "clippy", "rustfmt", "rust-src", "rust-analyzer"]
        case Slot.VERSION:
            return [*said.versions, *said.names]
        case Slot.COMPOSE_SERVICE:
            return (
                [service.name for service in services_meant(facts, said)]
                or [each.name for each in facts.compose_services if _may_be(each.image, prompt)]
                or [*(name for name in said.names if name[0].isalpha()), *usual_hosts] * (not declared_services)
            )
        case Slot.SYSTEM_SERVICE:
            if stopped := facts.probed("stopped"):
                return [stopped.value]
            if services_meant(facts, said):
                return ["docker"]
            on_its_port = [name for service in _on_the_ports(prompt) for name in service.system_services]
            return on_its_port or [*facts.system_services, *SYSTEM_SERVICES]
        case Slot.HOST:
            return ["localhost", *(name for name in said.names if name not in _LOOPBACK), *declared_services]
        case Slot.PORT:
            return [f":{port}" for port in said.ports]
        case Slot.SCRIPT:
            return [*said.names, *re.findall(r"\w+(?::\w+)+", prompt.text)]
        case _:
            return said.names


def _on_the_ports(prompt: Prompt) -> list[Service]:
    return [service for port in ports_named(prompt.text) if (service := knowledge.service_on_port(port))]


def _may_be(image: str | None, prompt: Prompt) -> bool:
    """False for an image of one known server, where the log names the port of another."""
    known, wanted = knowledge.service_of_image(image or ""), _on_the_ports(prompt)
    return not (known and wanted) or known in wanted


def _logged_folders(said: Mentions) -> Iterator[str]:
    """Neither a file nor a piece of a name. Whatever its ending, what has something under it is a folder."""
    enclosed = " ".join(f"/{term}" if names_a_file(term) else f"/{term}/" for term in said.terms)
    return (path for path in said.paths if f"/{path}/" in enclosed)


def _env_examples(prompt: Prompt) -> list[str]:
    named = [path for path in prompt.mentions.names if fits(Slot.ENV_EXAMPLE, path)]
    wanted = [".env", *(path for path in prompt.mentions.names if fits(Slot.ENV_FILE, path))]
    env_files = [path for path in wanted if basename(path).startswith(".env")]
    others = [f"{path}.example" for path in wanted if path not in env_files]
    if prompt.facts and prompt.facts.files:  # They list the env examples that exist, so those need no guessing.
        return [*named, *seen_from_the_project(prompt.facts).files, *prompt.facts.files, *others]
    if ".env" not in prompt.text:  # Then nothing shows that the project keeps its variables in a file.
        return [*named, *others]
    beside = [join(dirname(path), ".env.example") for path in env_files]
    return [*named, *beside, *(f"{path}.example" for path in env_files), *others]
