"""Making confidence mean what it says, on the model as it is served."""

import json
import math
from functools import lru_cache
from pathlib import Path
from typing import cast

import numpy as np

from agent.core.errors import InputError
from agent.diagnosis.answers import cause_grammar
from agent.model.adapters import find_adapter
from agent.model.cache import Progress
from agent.model.decoding import Decoder
from agent.model.embedded import EmbeddedBackend
from agent.model.engine import Engine
from agent.model.store import gguf_path
from training.export import write_manifest

TEMPERATURES = np.arange(0.6, 3.01, 0.1).round(1).tolist()
# Answers at the bound should be right more often than not. It is the floor, too: no data can justify less.
MIN_BOUND = 0.5


class _Remembering:
    """Logits do not depend on the temperature, so each pass is made once."""

    def __init__(self, engine: Engine) -> None:
        self.piece, self.tokenize = engine.piece, engine.tokenize
        self.logits_after = lru_cache(maxsize=256)(engine.logits_after)


def calibrate(folder: Path, data: Path, report: Progress) -> str:
    """Choose the temperature under which confidence best predicts a right cause, on one example of each family."""
    rows = (json.loads(line) for line in data.read_text("utf-8-sig").split("\n") if line.strip())
    held_out = list({row["family"]: row for row in rows if row["held_out"]}.values())
    if not held_out:
        raise InputError(f"{data} has no held-out families")
    backend = EmbeddedBackend(str(folder), report)
    engine = cast(Engine, _Remembering(backend.engine))
    outcomes: dict[float, list[tuple[float, bool]]] = {temperature: [] for temperature in TEMPERATURES}
    for number, row in enumerate(held_out, 1):
        for temperature, found in outcomes.items():
            decoder = Decoder(engine, temperature)
            best = next(decoder.likeliest(decoder.start(backend.prompt_tokens(row["prompt"]), cause_grammar())))
            found.append((best.probability, best.text.decode() == row["opening"]))
        if number % 25 == 0:
            report(f"{number}/{len(held_out)}")

    def surprise(temperature: float) -> float:
        return -sum(math.log(max(p if right else 1 - p, 1e-4)) for p, right in outcomes[temperature])

    temperature = min(TEMPERATURES, key=surprise)
    bound = _bound(outcomes[temperature])
    update = {"temperature": temperature, "min_confidence": bound}
    adapter = find_adapter(str(folder))
    calibrated = adapter.manifest.model_copy(update=update)
    write_manifest(calibrated, folder)
    if calibrated != adapter.manifest:
        # The GGUF holds a copy of the manifest, which is all there is when the file is used alone.
        gguf_path(adapter).unlink(missing_ok=True)
    right = sum(right for _, right in outcomes[temperature])
    return f"Temperature {temperature}, bound {bound}; {right} of {len(held_out)} held-out causes are right"


def _bound(outcomes: list[tuple[float, bool]]) -> float:
    for bound in np.arange(MIN_BOUND, 0.9, 0.05).round(2).tolist():
        nearby = [right for confidence, right in outcomes if bound <= confidence < bound + 0.25]
        if 2 * sum(nearby) >= len(nearby):
            return float(bound)
    return 0.9
