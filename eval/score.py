"""Scoring an answerer on a case file."""

import os
import time
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Protocol

import typer

from agent.core.errors import AgentError
from agent.core.types import Diagnosis
from agent.frontends.common.terminal import progress
from eval.cases import DEFAULT_CASES, Case, load_cases, sample_of, with_returns_counted, without_marks
from eval.console import print_run
from eval.results import Result, Run, figures_by_cause, figures_of, marks_of
from eval.stats import latency_of

JsonFile = Annotated[Path | None, typer.Option("--json", metavar="FILE", help="Write the whole run.")]


class Device(StrEnum):
    cpu = "cpu"
    metal = "metal"
    cuda = "cuda"


class Answerer(Protocol):
    @property
    def name(self) -> str: ...

    def warm(self) -> object: ...

    def diagnose(self, log: str, *, command: str | None = None, workspace: str | None = None) -> Diagnosis: ...


def score(
    answerer: Answerer, cases: list[Case], *, source: str, without: Sequence[str] = (), device: str | None = None
) -> Run:
    started = time.perf_counter()
    answerer.warm()
    warm_seconds = time.perf_counter() - started
    results = []
    for number, case in enumerate(cases, 1):
        results.append(result := _answer(answerer, case))
        verdict = f"missed {', '.join(result.missed)}" if result.missed else "ok"
        progress(f"[{number}/{len(cases)}] {case.id}: {verdict} ({result.seconds:.1f} s)")
    return Run(
        cases=source,
        model=answerer.name,
        without=list(without),
        device=device,
        warm_seconds=warm_seconds,
        figures=figures_of(results),
        by_cause=figures_by_cause(results),
        latency=latency_of([result.seconds for result in results]),
        results=results,
    )


def _answer(answerer: Answerer, case: Case) -> Result:
    started, diagnosis, error = time.perf_counter(), None, None
    try:
        with case.workspace() as workspace:
            diagnosis = answerer.diagnose(case.log, command=case.command, workspace=workspace)
    except Exception as problem:  # a crash on one log is a miss, and must not lose the rest of a long run
        error = str(problem) if isinstance(problem, AgentError) else f"{type(problem).__name__}: {problem}"
    seconds = time.perf_counter() - started
    return Result(case=case, diagnosis=diagnosis, error=error, seconds=seconds, marks=marks_of(case, diagnosis))


def prepare_output(path: Path | None) -> None:
    """Fail before a long run, not after it."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.unlink()


def publish(run: Run, json_file: Path | None) -> None:
    if json_file:
        json_file.write_text(run.model_dump_json(indent=1), encoding="utf-8")
    print_run(run)


def command(
    cases: Annotated[
        Path, typer.Argument(help="A case file; data/eval/reports.jsonl by default.", show_default=False)
    ] = DEFAULT_CASES,
    model: Annotated[str | None, typer.Option(help="A model's name, a GGUF file, ollama:NAME or a URL.")] = None,
    device: Annotated[Device | None, typer.Option(help="Where the model must run.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, metavar="N", help="Score a fixed sample of N cases.")] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="PART", help="Leave a part out; repeatable.")] = None,
    piped: Annotated[bool, typer.Option("--piped", help="Take the runner's marks out of each log.")] = False,
    returns: Annotated[bool, typer.Option("--cr-lines", help="The spans count a lone CR as a line's end.")] = False,
    json_file: JsonFile = None,
    html_file: Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a report.")] = None,
) -> None:
    """Score a model on a case file, by cause and overall, and list the misses."""
    chosen = load_cases(cases)
    if sample:
        chosen = sample_of(chosen, sample)
    chosen = list(map(with_returns_counted, chosen)) if returns else chosen
    chosen = list(map(without_marks, chosen)) if piped else chosen
    prepare_output(json_file)
    prepare_output(html_file)
    if device:
        os.environ["DEVCONTAINER_AGENT_DEVICE"] = device.value
    from eval.ablations import open_answerer

    run = score(open_answerer(model, without or []), chosen, source=cases.name, without=without or [], device=device)
    publish(run, json_file)
    if html_file:
        from eval.report import render_report

        html_file.write_text(render_report(run), encoding="utf-8")
