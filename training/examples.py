"""A training example: the prompt that serving would build for a scene, and the answer to it."""

from dataclasses import dataclass
from random import Random

from agent.core.actions import Action, Execute
from agent.core.errors import InputError
from agent.core.types import Cause, Facts
from agent.diagnosis.answers import ADVICE_ONLY, plan_grammar, spell_cause, spell_plan
from agent.diagnosis.logs.distil import BUDGET, distil
from agent.diagnosis.prompt import Prompt, build_prompt
from agent.model.grammar import Position
from agent.policy.validator import validate_plan
from training.labels import action_of, for_manager
from training.scenes import Scene

RAW_SHARE, RAW_CHARS = 0.07, 1500


@dataclass(frozen=True)
class Example:
    cause: Cause
    prompt: str
    opening: str  # The answer up to the end of the cause.
    plan: str  # The rest; empty where the prompt lacks a value that the plan needs, so that only the cause is taught.


def check_label(scene: Scene) -> None:
    """Raises InputError if the validator refuses it."""
    _check(scene.cause, [action_of(step) for step in scene.steps or []], scene.retry, scene.command, scene.facts)


def _check(cause: Cause, actions: list[Action], retry: bool, step: str | None, facts: Facts | None) -> None:
    if (actions or retry) and cause in ADVICE_ONLY:
        raise InputError(f"{cause} never gets a plan")
    for verdict in validate_plan(actions, step=step, facts=facts):
        if not verdict.allowed:
            raise InputError(verdict.reason)


def example_of(scene: Scene, random: Random) -> Example:
    """Raises InputError if the validator refuses the label."""
    # A range of budgets, so that the one used in serving can be tuned without training again.
    budget = round(BUDGET * random.choice([0.6, 0.8, 1, 1, 1, 1.25]))
    distilled = distil(scene.log, exit_code=scene.exit_code, budget=budget)
    if distilled.log.passed is not None and (distilled.log.passed or scene.cause == "none"):
        raise InputError("the log's structure settles it, so the model is never asked")
    best = {line.text for line in distilled.best}
    if scene.evidence and distilled.log.lines and best.isdisjoint(scene.evidence):
        raise InputError("the prompt lacks the evidence, so the label would teach guessing")
    prompt = build_prompt(distilled, scene.command, scene.facts, tried=scene.tried)
    steps = None if scene.steps is None else for_manager(scene.steps, prompt.package_manager)
    actions = [action_of(step) for step in steps or []]
    example = labelled(prompt, scene.cause, actions, scene.retry)
    if steps is None and scene.cause not in ADVICE_ONLY:
        return Example(example.cause, example.prompt, example.opening, "")
    # Stock Ollama passes a log on as it is.
    alone = not (scene.facts or scene.exit_code or scene.tried) and not any(
        isinstance(action, Execute) and action.replaces for action in actions
    )
    if alone and len(scene.log) < RAW_CHARS and random.random() < RAW_SHARE:
        return Example(example.cause, scene.log, example.opening, example.plan)
    return example


def labelled(prompt: Prompt, cause: Cause, actions: list[Action], retry: bool) -> Example:
    _check(cause, actions, retry, prompt.step, prompt.facts)
    plan = spell_plan(actions, retry)
    reached = Position.at(plan_grammar(cause, prompt)).after(plan.encode()) if actions else None
    writable = not actions or (reached is not None and reached.finished)
    return Example(cause, prompt.text, spell_cause(cause), plan if writable else "")
