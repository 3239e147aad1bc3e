"""How likely a plan is to work, from how the model came to write it."""

import math
from collections.abc import Sequence

from agent.model.decoding import Draft

_EDGE = 1e-3


def plan_signals(of_the_cause: float, plan: Draft, probed: bool) -> list[float]:
    """The inputs of the logistic regression that `python -m training calibrate` fits. The first is its intercept."""
    return [1.0, _log_odds(of_the_cause), _log_odds(plan.probability), math.log(max(plan.support, _EDGE)), probed]


def plan_confidence(of_the_cause: float, plan: Draft, probed: bool, weights: Sequence[float] | None) -> float:
    if weights is None:
        return of_the_cause * plan.probability * plan.support
    score = sum(
        weight * signal for weight, signal in zip(weights, plan_signals(of_the_cause, plan, probed), strict=True)
    )
    return (1 + math.tanh(score / 2)) / 2


def _log_odds(probability: float) -> float:
    bounded = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(bounded / (1 - bounded))
