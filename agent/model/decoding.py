"""Decoding under a grammar, in which only a real choice costs a pass through the model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from agent.core.errors import ModelError
from agent.model.engine import Engine, Logits, shared_length
from agent.model.grammar import Node, Position

# Tokens past the likeliest few dozen carry no weight, and are looked at only if none of those is allowed.
_LIKELY_TOKENS = 40
MAX_ANSWER_BYTES = 700
# Below this, the model wanted a command or a value that the grammar did not offer, and settled for another.
MIN_SUPPORT = 0.08
_MIN_FORK, _MAX_TURNS = 0.05, 2


@dataclass(frozen=True)
class Draft:
    """An answer in the making."""

    tokens: tuple[int, ...]  # The prompt, and as much of the answer as has been cut into tokens.
    unfed: bytes  # Forced text that is not in `tokens` yet.
    text: bytes
    position: Position
    probability: float = 1.0  # Of the choices so far, among those that the grammar allowed.
    support: float = 1.0  # The least share of its belief that the model ever had in anything allowed.

    def continued(self, grammar: Node) -> "Draft":
        """Go on under another grammar, with the probabilities started afresh."""
        return replace(self, position=Position.at(grammar), probability=1.0, support=1.0)


class Decoder:
    def __init__(self, engine: Engine, temperature: float) -> None:
        self._engine = engine
        self._temperature = temperature

    def start(self, prompt: list[int], grammar: Node) -> Draft:
        return Draft(tuple(prompt), b"", b"", Position.at(grammar))

    def greedy(self, draft: Draft) -> tuple[Draft, list[Draft]]:
        """Follow the likeliest token. On a road that the grammar closes, go back to the best fork that is left.

        The result has under MIN_SUPPORT if every road was closed. With it come the forks not taken, the likeliest last.
        """
        forks: list[Draft] = []
        turns = 0
        while not (draft := _with_forced_text(draft)).position.finished and len(draft.text) < MAX_ANSWER_BYTES:
            draft, *others = self._choices(draft)
            forks += [other for other in others if other.support >= MIN_SUPPORT and other.probability >= _MIN_FORK]
            forks.sort(key=lambda fork: fork.probability)
            if draft.support < MIN_SUPPORT and forks and turns < _MAX_TURNS:
                draft, turns = forks.pop(), turns + 1
        return draft, forks

    def likeliest(self, draft: Draft) -> Iterator[Draft]:
        """Whole texts from the likeliest down. Greedy choice would favour texts that share a first token."""
        frontier = [draft]
        while frontier:
            frontier.sort(key=lambda candidate: candidate.probability)
            best = _with_forced_text(frontier.pop())
            if best.position.finished:
                yield best
            else:
                frontier += self._choices(best)

    def _choices(self, draft: Draft) -> list[Draft]:
        """Each allowed next token, the likeliest first."""
        fed = self._settled_tokens(draft)
        tokens = (*draft.tokens, *fed)
        unfed = draft.unfed[sum(len(self._engine.piece(token)) for token in fed) :]
        # One token can commit to a long forced text, as `python` does to `manage.py migrate`. So that is weighed too.
        weighed = bool(fed) and draft.text != draft.unfed
        after_choice, logits = self._engine.logits_after(tokens, len(draft.tokens if weighed else tokens))
        support = min(draft.support, self._share(logits, unfed, draft.position))
        if weighed:
            support = min(support, self._share(after_choice, draft.unfed, draft.position))
        weights = np.exp((logits - logits.max()).astype(np.float64) / self._temperature)
        allowed = list(self._allowed(_likely(logits), unfed, draft.position))
        if not allowed:
            allowed = [next(self._allowed(np.argsort(-logits).tolist(), unfed, draft.position), None) or _stuck()]
        mass = float(sum(weights[token] for token, _, _ in allowed)) or 1e-300
        return [
            Draft(
                (*tokens, token),
                unfed[len(piece) :],
                draft.text + piece[len(unfed) :],
                position,
                draft.probability * float(weights[token]) / mass,
                support,
            )
            for token, piece, position in allowed
        ]

    def _share(self, logits: Logits, unfed: bytes, position: Position) -> float:
        """How much of the model's belief lies in what the grammar allows here."""
        if unfed.startswith(b'"'):  # Where it has ended a value, as at the last folder that exists, it knows better.
            return 1.0
        # Not at the calibrated temperature, which would hand much of the mass to the vocabulary's long tail.
        belief = np.exp(logits - logits.max())
        return float(
            sum(belief[token] for token, _, _ in self._allowed(_likely(logits), unfed, position)) / belief.sum()
        )

    def _settled_tokens(self, draft: Draft) -> list[int]:
        """The forced text's tokens, short of any that could merge with what follows: the model never saw that split."""
        if not draft.unfed:
            return []
        texts = [draft.unfed, *(draft.unfed + opening[:16] for opening in draft.position.openings())]
        splits = [self._engine.tokenize(text) for text in texts]
        return splits[0][: shared_length(splits)]

    def _allowed(self, tokens: list[int], unfed: bytes, position: Position) -> Iterator[tuple[int, bytes, Position]]:
        first_bytes = {rest[0] for rest, _ in position.ways}
        for token in tokens:
            piece = self._engine.piece(token)
            beyond = piece[len(unfed) :]
            if not piece or not unfed.startswith(piece[: len(unfed)]):
                continue
            if not beyond:
                yield token, piece, position
            elif beyond[0] in first_bytes and (following := position.after(beyond)):
                yield token, piece, following


def _likely(logits: Logits) -> list[int]:
    tokens = np.argpartition(-logits, _LIKELY_TOKENS)[:_LIKELY_TOKENS]
    return [int(token) for token in tokens[np.argsort(-logits[tokens])]]


def _with_forced_text(draft: Draft) -> Draft:
    forced, position = draft.position.forced()
    return replace(draft, unfed=draft.unfed + forced, text=draft.text + forced, position=position)


def _stuck() -> tuple[int, bytes, Position]:
    raise ModelError("this model's vocabulary cannot spell an answer")
