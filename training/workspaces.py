"""Workspaces that change a plan in the same way for every family, so that the sources need not spell them out."""

import re
from collections.abc import Iterator
from random import Random

from agent import knowledge
from agent.core.mentions import missing_modules
from training.names import project_name
from training.sources import Family, Holdings, Variant

_PYTHON_MANIFESTS = {
    "pip install -r requirements.txt": [["requirements.txt"], ["pyproject.toml", "requirements.txt"]],
    "pip install -e .": [["pyproject.toml"], ["setup.py"], ["setup.cfg", "setup.py"]],
    "uv sync": [["pyproject.toml", "uv.lock"]],
    "poetry install": [["poetry.lock", "pyproject.toml"]],
    "pipenv install": [["Pipfile", "Pipfile.lock"]],
}
_NODE_LOCKS = {"yarn install": "yarn.lock", "pnpm install": "pnpm-lock.yaml", "npm install": "package-lock.json"}
_REQUIREMENTS = (
    *("requirements/dev.txt", "requirements/base.txt", "requirements/local.txt", "requirements-dev.txt"),
    *("dev-requirements.txt", "requirements_test.txt", "{}/requirements.txt", "{}/requirements.txt"),
)


def derived_variants(family: Family, random: Random) -> Iterator[Variant]:
    """`family` is already filled in."""
    plan = "\n".join(family.fix)
    if family.cause == "missing_dependency":
        yield from _python_package(plan, random)
        yield from _own_module(family)
        if plan in ("npm install", "npm ci") and not re.search(r"\b(?:npm|npx)\b", f"{family.command} {family.log}"):
            for install, lock in _NODE_LOCKS.items():
                yield Variant(facts=Holdings(files=["package.json", lock]), fix=[install])
        imported = [name for name in missing_modules(family.log) if knowledge.npm_package_for(name) == name]
        if plan in _NODE_LOCKS and imported:
            lock = random.choice(list(_NODE_LOCKS.values()))
            yield Variant(facts=Holdings(files=["package.json", lock]), fix=[f"npm install {imported[0]}"])
    if family.cause == "missing_file" and (wanted := re.search(r"pip3? install.* -r (\S+)$", family.command or "")):
        existing = random.choice(_REQUIREMENTS).format(project_name(random))
        if existing != wanted[1] and family.log.count(".txt") == family.log.count(wanted[1]):
            step = (family.command or "").removesuffix(wanted[1]) + existing
            plain = re.search(r"[;&|]", step) or not re.match(r"(?:python3? -m )?pip", step)
            yield Variant(
                facts=Holdings(files=[existing]), fix=[f"pip install -r {existing}" if plain else f"instead {step}"]
            )
    if family.cause == "service_not_ready":
        yield from _declared_service(plan, random)


def _python_package(plan: str, random: Random) -> Iterator[Variant]:
    if package := re.fullmatch(r"pip install ([A-Za-z][\w.-]*)", plan):
        for install, layouts in _PYTHON_MANIFESTS.items():
            for _ in range(3 if " -r " in install else 1):  # More projects have this manifest than any other.
                yield Variant(facts=Holdings(files=random.choice(layouts), declared=[package[1]]), fix=[install])
        for files in ([], ["requirements.txt"], ["pyproject.toml"]):
            yield Variant(facts=Holdings(files=files), fix=[plan])


def _own_module(family: Family) -> Iterator[Variant]:
    """A project that can be installed is, since the step then passes as it is."""
    for variant in family.when:
        if variant.facts.local and any("PYTHONPATH" in step for step in variant.fix):
            held = Holdings(files=["pyproject.toml"], local=variant.facts.local)
            yield Variant(facts=held, cause="missing_dependency", fix=["pip install -e ."])
    module = re.search(r"No module named '(\w+)", family.log)
    if module and family.fix == ["pip install -e ."]:
        yield Variant(facts=Holdings(files=["pyproject.toml"], local=[module[1]]), fix=family.fix)


def _declared_service(plan: str, random: Random) -> Iterator[Variant]:
    start = re.fullmatch(r"(?:sudo service (\S+) start|docker compose up -d \S+)\n(wait (\S+):(\d+))", plan)
    if not start:
        return
    installed, wait, host, port = start.groups()
    by_name = (one for one in knowledge.SERVICES if installed in one.system_services)
    if not (service := next(by_name, knowledge.service_on_port(int(port)))) or not service.images:
        return
    invented = project_name(random) + random.choice(["", "-db", "_store"])
    name = host if host != "localhost" else random.choice([*service.hosts, invented, invented])
    others = [one for one in knowledge.SERVICES[:6] if one is not service and one.images]
    declared = [
        (name, service.images[0]),
        *((one.name, one.images[0]) for one in random.sample(others, random.randrange(3))),
    ]
    compose: dict[str, str | None] = dict(random.sample(declared, len(declared)))
    compose[name] = service.images[0]  # Its name may be one that another has too.
    yield Variant(facts=Holdings(compose=compose), fix=[f"docker compose up -d {name}", wait])
