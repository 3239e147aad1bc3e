"""The probes and earlier attempts that would go with a recalled family, whose workspace and machine never existed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from agent.core.actions import render_plan
from agent.core.mentions import missing_modules, terms_of
from agent.core.probes import Probe
from agent.core.types import Facts, Tried
from training.labels import action_of
from training.scenes import Scene

_ADDS = re.compile(r"(?:(?:pip|npm) install|(?:yarn|pnpm) add) (?!-|\.)")
_INSTALLS = re.compile(r"(?:(?:npm|yarn|pnpm|bun|poetry|pipenv|pdm) install|npm ci|uv sync|pip install (?:-e )?\.)$")
_EARLIER = (
    "cp .env.example .env",
    "sudo apt-get update",
    "chmod +x ./setup.sh",
    "git submodule update --init --recursive",
)


def with_history(scene: Scene, random: Random) -> Scene:
    """The label stays true: a probe only confirms it, and a plan that did not help is not given again."""
    if scene.facts and random.random() < 0.85:
        scene = replace(scene, facts=scene.facts.model_copy(update={"probes": list(_probes(scene, scene.facts))}))
    chance, steps = random.random(), scene.steps or []
    if not scene.exit_code or chance > 0.2:
        return scene
    if chance < 0.08 or not steps:
        earlier = random.choice(_EARLIER)
        return scene if earlier in steps else replace(scene, tried=[Tried(earlier, helped=True)])
    tried, modules = [Tried(render_plan(map(action_of, steps)), helped=False)], missing_modules(scene.log)
    if steps in (["npm install"], ["npm ci"]) and modules and not (scene.facts and scene.facts.probes):
        return replace(scene, tried=tried, steps=[f"npm install {modules[0]}"])
    return replace(scene, tried=tried, steps=[])


def _probes(scene: Scene, facts: Facts) -> Iterator[Probe]:
    plan = re.sub(r"^(?:cd \S+ && )?(?:\.venv/bin/)?", "", (scene.steps or [""])[-1])
    manifest = next((name for name in facts.files if name.endswith(("package.json", "pyproject.toml"))), None)
    for module in missing_modules(scene.log)[:1]:
        if module.partition(".")[0] in facts.local_modules:
            yield Probe(subject=module, answer="own")
        elif _ADDS.match(plan) and facts.files:
            yield Probe(subject=module, answer="undeclared")
        elif listing := plan.partition("pip install -r ")[2] or (_INSTALLS.match(plan) and manifest):
            yield Probe(subject=module, answer="declared", value=listing)
    if scene.cause == "missing_env" and plan.startswith("cp "):
        keys = (term for line in scene.evidence for term in terms_of(line) if re.fullmatch(r"[A-Z]+_[A-Z_]+", term))
        yield from (Probe(subject=key, answer="no_env_file") for key in sorted(keys)[:1])
