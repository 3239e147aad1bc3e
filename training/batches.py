"""Examples as tokens, in a seeded order of steps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer

from agent.core.errors import InputError
from agent.model.adapters import Base

CAUSE_WEIGHT = 2.0
_STEPS_SORTED_TOGETHER = 8


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    answer_start: int
    plan_start: int


@dataclass(frozen=True)
class Batch:
    tokens: "torch.Tensor"  # Padded on the right, which a causal model needs no mask for.
    weights: "torch.Tensor"  # Of each position's next token: zero in the prompt and the padding.


def encode(data: Path, base: Base, base_folder: Path) -> tuple[list[Encoded], list[Encoded]]:
    """The training examples and the held-out ones, cut into tokens exactly as serving cuts them."""
    rows = [json.loads(line) for line in data.read_text("utf-8-sig").split("\n") if line.strip()]
    if not rows or any(row.get("version") != 1 for row in rows):
        raise InputError(f"{data} is not a training set of format 1; build one with `python -m training data`")
    tokenizer = Tokenizer.from_file(str(base_folder / "tokenizer.json"))
    before, after = (tokenizer.encode(part, add_special_tokens=False).ids for part in base.template.split("{prompt}"))
    end = tokenizer.token_to_id(base.end)
    tokenizer.encode_special_tokens = True  # As plain text.
    prompts, openings, plans = (
        [encoding.ids for encoding in tokenizer.encode_batch([row[field] for row in rows], add_special_tokens=False)]
        for field in ("prompt", "opening", "plan")
    )
    parts: tuple[list[Encoded], list[Encoded]] = [], []
    for row, prompt, opening, plan in zip(rows, prompts, openings, plans, strict=True):
        question = [*before, *prompt, *after]
        answer = [*opening, *plan, end] if plan else opening
        parts[row["held_out"]].append(Encoded([*question, *answer], len(question), len(question) + len(opening)))
    return parts


def prompt_format_of(data: Path) -> int:
    """A set that names none was built when there was only the first."""
    with data.open(encoding="utf-8-sig") as rows:
        return max(int(json.loads(row).get("prompt_format", 1)) for row in rows if row.strip())


def steps_of(examples: Sequence[Encoded], size: int, seed: int) -> Iterator[list[Encoded]]:
    """Endless epochs. A step's examples have similar lengths, so that little of a pass is padding."""
    random = Random(seed)
    while True:
        shuffled = random.sample(list(examples), len(examples))
        steps = []
        for start in range(0, len(shuffled), size * _STEPS_SORTED_TOGETHER):
            group = sorted(shuffled[start : start + size * _STEPS_SORTED_TOGETHER], key=lambda one: one.answer_start)
            steps += [group[at : at + size] for at in range(0, len(group), size)]
        yield from random.sample(steps, len(steps))


def passes_of(examples: Sequence[Encoded], pass_tokens: int) -> Iterator[Batch]:
    waiting = sorted(examples, key=lambda one: -len(one.tokens))
    while waiting:
        width = len(waiting[0].tokens)
        count = max(pass_tokens // width, 1)
        rows, waiting = waiting[:count], waiting[count:]
        tokens = torch.tensor([row.tokens + [0] * (width - len(row.tokens)) for row in rows])
        weights = torch.zeros(len(rows), width)
        for at, row in enumerate(rows):
            weights[at, row.answer_start - 1 : len(row.tokens) - 1] = 1
            weights[at, row.answer_start - 1 : row.plan_start - 1] = CAUSE_WEIGHT
        yield Batch(tokens, weights)
