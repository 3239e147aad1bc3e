"""python -m eval baseline: what a TF-IDF classifier makes of the same training set. It names causes only."""

import json
from pathlib import Path
from typing import Annotated

import typer

from agent.core.errors import InputError
from agent.core.types import Cause, Diagnosis
from agent.diagnosis.logs.distil import distil
from agent.diagnosis.prompt import build_prompt
from eval.cases import DEFAULT_CASES, load_cases
from eval.score import JsonFile, prepare_output, publish, score


class Classifier:
    name = "TF-IDF"

    def __init__(self, data: Path) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.pipeline import make_pipeline
        from sklearn.svm import LinearSVC

        self._data = data
        self._model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True), LinearSVC(C=0.5))

    def warm(self) -> None:
        rows = [json.loads(line) for line in self._data.read_text("utf-8-sig").split("\n") if line.strip()]
        taught = [row for row in rows if not row["held_out"]]
        self._model.fit([row["prompt"] for row in taught], [row["cause"] for row in taught])

    def diagnose(self, log: str, *, command: str | None = None, workspace: str | None = None) -> Diagnosis:
        distilled = distil(log)
        predicted = self._model.predict([build_prompt(distilled, command, None).text])[0].item()
        cause: Cause = "none" if distilled.log.passed else predicted
        return Diagnosis(cause=cause, summary="", confidence=0, evidence=distilled.evidence(cause), model=self.name)


def command(
    cases: Annotated[Path, typer.Argument(help="A case file.")] = DEFAULT_CASES,
    data: Annotated[Path, typer.Option(help="From `python -m training data`.")] = Path("runs/data.jsonl"),
    json_file: JsonFile = None,
) -> None:
    """Score a TF-IDF classifier that is trained on the model's own examples and reads the same prompts."""
    if not data.is_file():
        raise InputError(f"there is no training set at {data}; build it with `python -m training data`")
    prepare_output(json_file)
    publish(score(Classifier(data), load_cases(cases), source=cases.name), json_file)
