"""python -m eval stock: what `ollama run` answers, with the raw log, no grammar and no validator."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from agent.core.actions import parse_action
from agent.core.errors import InputError
from agent.core.types import Diagnosis
from agent.diagnosis.answers import read_answer
from eval.cases import DEFAULT_CASES, load_cases, sample_of
from eval.contenders import stock_ollama
from eval.score import JsonFile, prepare_output, publish, score


class Stock:
    name = "stock Ollama"

    def __init__(self, ask: Callable[[str, str | None], str]) -> None:
        self._ask = ask

    def warm(self) -> None:
        """The server has loaded the model already."""

    def diagnose(self, log: str, *, command: str | None = None, workspace: str | None = None) -> Diagnosis:
        answer, actions = read_answer(self._ask(log, command)), []
        for written in answer.actions:
            with suppress(InputError):
                actions.append(parse_action(written))
        return Diagnosis(
            cause=answer.cause, summary="", confidence=0, actions=actions, retry=answer.retry, model=self.name
        )


def command(
    cases: Annotated[Path, typer.Argument(help="A case file.")] = DEFAULT_CASES,
    model: Annotated[str | None, typer.Option(help="A shipped model's name or an adapter's folder.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, metavar="N", help="Score a fixed sample of N cases.")] = None,
    json_file: JsonFile = None,
) -> None:
    """Score the Modelfile's model in a private Ollama server. It gives no evidence and no confidence."""
    chosen = sample_of(load_cases(cases), sample) if sample else load_cases(cases)
    prepare_output(json_file)
    with stock_ollama(model) as ask:
        run = score(Stock(ask), chosen, source=cases.name)
    publish(run, json_file)
