"""Fitting the distiller's line ranker to the evidence marks of the sources."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import optimize, sparse

from agent.diagnosis.logs import ranking
from agent.diagnosis.logs.reading import read
from training.dataset import passing_families, scenes_of
from training.real import RealLog
from training.scenes import Scene
from training.sources import MARK, Family

SCENES_PER_FAMILY, LONG_LOG_LINES = 3, 12
REAL_WEIGHT = 8.0  # A real log is seen once, and is worth more than a staged one.
MIN_FAMILIES = 3  # A feature that fewer families have would only remember them.
PENALTY = 3.0
MIN_WEIGHT = 0.02


@dataclass(frozen=True)
class _Log:
    source: str  # Its family, or its file.
    held_out: bool
    real: bool
    features: list[set[str]]
    marked: list[bool]


def _scenes(families: Sequence[Family], real: Sequence[RealLog]) -> Iterator[tuple[Family | RealLog, Scene]]:
    passing = passing_families(families)
    for family in families:
        # In a short log there is little to choose from, and little to learn.
        count = SCENES_PER_FAMILY * (3 if family.log.count("\n") > LONG_LOG_LINES else 1) * (MARK in family.log)
        yield from ((family, scene) for scene, _ in scenes_of(family, passing, count, seed=-1))
    yield from ((log, log.scene) for log in real)


def _logs(families: Sequence[Family], real: Sequence[RealLog]) -> Iterator[_Log]:
    for source, scene in _scenes(families, real):
        lines = read(scene.log, exit_code=1).lines
        wanted = scene.evidence
        marked = [line.text in wanted for line in lines]
        if any(marked) and not all(marked):
            yield _Log(source.id, source.held_out, isinstance(source, RealLog), list(ranking.features(lines)), marked)


def _fit(logs: Sequence[_Log]) -> dict[str, float]:
    """A softmax over each log's lines, trained to spread its mass over the marked ones."""
    by_family: dict[str, set[str]] = {}
    for log in logs:
        by_family.setdefault(log.source, set()).update(*log.features)
    counts = Counter(feature for found in by_family.values() for feature in found)
    columns = {feature: at for at, feature in enumerate(sorted(f for f, n in counts.items() if n >= MIN_FAMILIES))}
    rows = [[columns[feature] for feature in found if feature in columns] for log in logs for found in log.features]
    indices = np.fromiter((column for row in rows for column in row), dtype=np.int32)
    matrix = sparse.csr_matrix(
        (np.ones(len(indices)), indices, np.cumsum([0, *map(len, rows)])), (len(rows), len(columns))
    )
    sizes = np.array([len(log.marked) for log in logs])
    starts = np.cumsum(sizes) - sizes
    worth = np.repeat([REAL_WEIGHT if log.real else 1.0 for log in logs], sizes)
    targets = worth * np.concatenate([np.array(log.marked) / sum(log.marked) for log in logs])

    def loss(weights: Any) -> tuple[float, Any]:
        scores = matrix @ weights
        scores -= np.repeat(np.logaddexp.reduceat(scores, starts), sizes)
        gradient = matrix.T @ (worth * np.exp(scores) - targets) + 2 * PENALTY * weights
        return float(PENALTY * weights @ weights - targets @ scores), gradient

    fitted = optimize.minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B", options={"maxiter": 120}).x
    return {feature: float(fitted[at]) for feature, at in columns.items() if abs(fitted[at]) >= MIN_WEIGHT}


def fit_ranker(families: Sequence[Family], real: Sequence[RealLog]) -> dict[str, float]:
    """Write the weights into the package, and return how often a marked line comes first in held-out logs."""
    logs = list(_logs(families, real))
    weights = _fit([log for log in logs if not log.held_out])
    rows = [ranking.HEADER, *(f"{feature}\t{weight:.2f}" for feature, weight in weights.items())]
    ranking.WEIGHTS.write_text("\n".join(rows) + "\n", "utf-8")
    ranking.weights.cache_clear()
    hits: dict[str, list[bool]] = {}
    for log in (log for log in logs if log.held_out):
        first = np.argmax([sum(weights.get(name, 0) for name in found) for found in log.features])
        hits.setdefault("real" if log.real else "staged", []).append(log.marked[first])
    return {kind: float(np.mean(each)) for kind, each in hits.items()}
