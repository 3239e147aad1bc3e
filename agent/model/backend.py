"""What a diagnosis needs of a model, wherever it runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from agent.model.grammar import Node


@dataclass(frozen=True)
class Question:
    prompt: str
    causes: Node  # The grammar of an answer's first part, which names the cause.
    plans: Callable[[str], Node]  # Given that first part, the grammar of the rest.
    schema: dict[str, Any]  # The whole answer as a JSON Schema, for servers that take no grammar of ours.
    instructions: str  # A system prompt for models that were not tuned for this.
    probed: bool = False  # Whether the workspace was looked at, which makes a plan likelier to work.


@dataclass(frozen=True)
class Reply:
    text: str  # Untrusted, and not always well formed.
    confidence: float  # In the cause; for a further plan of the same cause, in that plan too.
    sure: bool  # Whether the model is sure enough, of the cause and the plan, for its actions to be offered.
    plan_confidence: float | None = None  # That its plan works. None where the backend cannot tell.


class Backend(Protocol):
    name: str
    prompt_format: int

    def replies(self, question: Question) -> Iterator[Reply]:
        """At least one, the best first. Each further one is computed only when it is asked for."""
