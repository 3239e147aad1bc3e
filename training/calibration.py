"""Making confidence mean what it says, on the model as it is served."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import numpy as np
from sklearn.linear_model import LogisticRegression

from agent.core.actions import Action, Execute, render_plan
from agent.core.errors import InputError
from agent.diagnosis.answers import cause_grammar, plan_grammar, read_answer, spell_cause
from agent.diagnosis.logs.distil import distil
from agent.diagnosis.plans import check_plan
from agent.diagnosis.prompt import Prompt, build_prompt
from agent.model.adapters import find_adapter
from agent.model.cache import Progress
from agent.model.confidence import plan_signals
from agent.model.decoding import MIN_SUPPORT, Decoder, Draft
from agent.model.embedded import EmbeddedBackend
from agent.model.engine import Engine
from agent.model.store import ensure_model
from agent.policy.validator import validate_plan
from training.export import write_manifest
from training.factory.captured import read_captured
from training.labels import action_of, for_manager
from training.scenes import SCENES, Scene

TEMPERATURES = np.arange(0.6, 3.01, 0.1).round(1).tolist()
# Answers at the bound should be right more often than not. It is the floor, too: no data can justify less.
MIN_BOUND = 0.5
# Lower, since a plan that was never run counts as failed unless it equals the label, and the fitted chances run low.
PLAN_BOUND = 0.25
MIN_PLANS = 10  # With fewer that worked, or fewer that did not, nothing is fitted for plans.


class _Plan(NamedTuple):
    of_the_cause: dict[float, float]  # At each temperature.
    draft: Draft
    probed: bool
    worked: bool
    was_run: bool


class _Remembering:
    """Logits do not depend on the temperature, so each pass is made once."""

    def __init__(self, engine: Engine) -> None:
        self.piece, self.tokenize = engine.piece, engine.tokenize
        self.logits_after = lru_cache(maxsize=256)(engine.logits_after)


def calibrate(folder: Path, data: Path, report: Progress, captured: Sequence[Path] = ()) -> str:
    """Fit the confidence in causes and in plans, on one example of each family that was not trained on."""
    rows = [json.loads(line) for line in data.read_text("utf-8-sig").split("\n") if line.strip()]
    families = {row["family"]: row for row in reversed(rows) if row["held_out"]}
    held_out = [
        (row["prompt"], row["opening"], SCENES.validate_json(row["scene"]) if row.get("scene") else None)
        for row in families.values()
    ]
    known = {row["family"] for row in rows}
    unseen = (next(family.scenes(Random(0))) for family in read_captured(captured) if family.id not in known)
    held_out += [("", spell_cause(scene.cause), scene) for scene in unseen]
    if not held_out:
        raise InputError(f"{data} has no held-out families")
    backend = EmbeddedBackend(str(folder), report)
    engine = cast(Engine, _Remembering(backend.engine))
    outcomes: dict[float, list[tuple[float, bool]]] = {temperature: [] for temperature in TEMPERATURES}
    plans: list[_Plan] = []
    for number, (text, opening, scene) in enumerate(held_out, 1):
        prompt = (
            build_prompt(distil(scene.log, exit_code=scene.exit_code), scene.command, scene.facts, tried=scene.tried)
            if scene
            else None
        )
        tokens = backend.prompt_tokens(prompt.text_in(backend.prompt_format) if prompt else text)
        causes = {}
        for temperature, found in outcomes.items():
            decoder = Decoder(engine, temperature)
            causes[temperature] = best = next(decoder.likeliest(decoder.start(tokens, cause_grammar())))
            found.append((best.probability, best.text.decode() == opening))
        if scene and prompt and scene.steps is not None:
            plans += _judged_plan(Decoder(engine, 1), causes, scene, prompt)
        if number % 25 == 0:
            report(f"{number}/{len(held_out)}")

    def surprise(temperature: float) -> float:
        return -sum(math.log(max(p if right else 1 - p, 1e-4)) for p, right in outcomes[temperature])

    temperature = min(TEMPERATURES, key=surprise)
    bound = _bound(outcomes[temperature])
    update: dict[str, object] = {"temperature": temperature, "min_confidence": bound}
    if min(sum(plan.worked is wanted for plan in plans) for wanted in (True, False)) >= MIN_PLANS:
        signals = [plan_signals(plan.of_the_cause[temperature], plan.draft, plan.probed) for plan in plans]
        fitted = LogisticRegression().fit([each[1:] for each in signals], [plan.worked for plan in plans])
        weights = [round(float(weight), 3) for weight in (*fitted.intercept_, *fitted.coef_[0])]
        update |= {"plan_weights": weights, "min_plan_confidence": PLAN_BOUND}
    adapter = find_adapter(str(folder))
    calibrated = adapter.manifest.model_copy(update=update)
    write_manifest(calibrated, folder)
    ensure_model(find_adapter(str(folder)), report, thorough=True)  # The GGUF holds a copy of the manifest.
    right = sum(right for _, right in outcomes[temperature])
    return (
        f"Temperature {temperature}, bound {bound}; {right} of {len(held_out)} held-out causes are right, and "
        f"{sum(plan.worked for plan in plans)} of {len(plans)} plans ({sum(plan.was_run for plan in plans)} were run)"
    )


def _judged_plan(decoder: Decoder, causes: dict[float, Draft], scene: Scene, prompt: Prompt) -> Iterator[_Plan]:
    """A plan that was run is judged by what happened, and any other by whether it does what the label does."""
    cause = causes[1.0]
    draft, _ = decoder.greedy(cause.continued(plan_grammar(read_answer(cause.text.decode() + '"').cause, prompt)))
    actions = check_plan(read_answer(draft.text.decode()).actions, prompt, None).actions
    if not actions or draft.support < MIN_SUPPORT:
        return
    steps = for_manager(scene.steps or [], prompt.package_manager) or []
    label = check_plan([action_of(step) for step in steps], prompt, None).actions
    ran = dict(scene.outcomes).get(render_plan(actions))
    worked = _effect(actions, prompt) == _effect(label, prompt) if ran is None else ran
    chances = {temperature: each.probability for temperature, each in causes.items()}
    yield _Plan(chances, draft, bool(prompt.facts and prompt.facts.probes), worked, ran is not None)


def _effect(plan: list[Action], prompt: Prompt) -> list[object]:
    """Equal for two spellings of one fix, such as `npm ci` and `npm install`."""
    commands = [action for action in plan if isinstance(action, Execute)]
    verdicts = validate_plan(commands, step=prompt.step, facts=prompt.facts)
    return [
        (verdict.rule, [value.lower() for _, value in verdict.slots], each.cwd, each.replaces and render_plan([each]))
        for each, verdict in zip(commands, verdicts, strict=True)
    ] or [*plan]


def _bound(outcomes: list[tuple[float, bool]]) -> float:
    for bound in np.arange(MIN_BOUND, 0.9, 0.05).round(2).tolist():
        nearby = [right for confidence, right in outcomes if bound <= confidence < bound + 0.25]
        if 2 * sum(nearby) >= len(nearby):
            return float(bound)
    return 0.9
