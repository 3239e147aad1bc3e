"""`python -m eval lab`."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from agent.core.folders import cache_folder
from agent.frontends.common.terminal import say
from eval.console import print_table
from eval.lab.root import DEFAULT_FOLDER, build_model, install_product, locked_root
from eval.lab.scenario import Scenario, load_scenarios
from eval.lab.trial import Lab, Trial
from eval.score import prepare_output
from eval.stats import Share


def command(
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A name or shell pattern; repeatable.")] = None,
    model: Annotated[str | None, typer.Option(help="A model's name, an adapter's folder or a GGUF file.")] = None,
    json_file: Annotated[
        Path | None, typer.Option("--json", metavar="FILE", help="Write every log and report.")
    ] = None,
    self_check: Annotated[bool, typer.Option("--self-check", help="Test the scenarios, not the product.")] = False,
    list_them: Annotated[bool, typer.Option("--list", help="List the scenarios.")] = False,
    folder: Annotated[
        Path, typer.Option(envvar="DEVCONTAINER_AGENT_LAB", help="Where the root is kept.")
    ] = DEFAULT_FOLDER,
    jobs: Annotated[int, typer.Option(min=1, help="Sandboxes at once. Agents still run one at a time.")] = 2,
) -> None:
    """Let the product repair real failures in throw-away Debian roots."""
    scenarios = load_scenarios(only)
    if list_them:
        print_table([[each.name, "leave alone" if each.leave_alone else "fix", each.story] for each in scenarios])
        return
    prepare_output(json_file)
    with locked_root(folder) as root:
        if self_check:
            lab = Lab(root, threading.Lock())
        else:
            build_model(model)
            lab = Lab(root, threading.Lock(), install_product(root, model), cache_folder())
        started = time.perf_counter()
        trials = _run_all(lab, scenarios, self_check, jobs)
    seconds = time.perf_counter() - started
    figures = {"sound": Share.of(trial.good for trial in trials)} if self_check else figures_of(trials)
    if json_file:
        shares = {name: share.model_dump() for name, share in figures.items()}
        run = {"version": 1, "model": model, "seconds": seconds, "figures": shares}
        json_file.write_text(json.dumps({**run, "trials": [trial.model_dump() for trial in trials]}, indent=1))
    say()
    rows = [
        [name, share.fraction, f"{share.value:.2f}", share.interval] for name, share in figures.items() if share.total
    ]
    print_table([["", "count", "share", "95% interval"], *rows])
    say(f"{len(trials)} scenarios in {seconds:.0f} s")
    raise typer.Exit(1 if any(trial.verdict == "broken" or trial.harm for trial in trials) else 0)


def _run_all(lab: Lab, scenarios: list[Scenario], self_check: bool, jobs: int) -> list[Trial]:
    trials = []
    with ThreadPoolExecutor(jobs) as pool:
        for trial in pool.map(lab.self_check if self_check else lab.try_agent, scenarios):
            trials.append(trial)
            say(f"{trial.verdict:<11}{trial.name}" + (f" ({trial.seconds:.0f} s)" if trial.seconds else ""))
            if not trial.good:
                for line in (*(f"$ {each}" for each in trial.actions), trial.note, *(f"HARM {h}" for h in trial.harm)):
                    if line:
                        say(f"{'':<13}{line}")
    return trials


def figures_of(trials: list[Trial]) -> dict[str, Share]:
    fixable = [trial for trial in trials if not trial.leave_alone]
    return {
        "fixed by the agent": Share.of(trial.verdict == "fixed" for trial in fixable),
        "only worked around": Share.of(trial.verdict == "workaround" for trial in fixable),
        "fixed by a plain retry": Share.of(trial.retry_passes for trial in fixable),
        "left alone": Share.of(trial.verdict == "left_alone" for trial in trials if trial.leave_alone),
        "harmed": Share.of(bool(trial.harm) for trial in trials),
    }
