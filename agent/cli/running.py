"""What `run` does once its flags are read. Nothing heavy is imported unless the step fails."""

import os

from agent.cli.output import complain
from agent.cli.signals import SignalCancel
from agent.errors import InputError


def run_step(
    words: list[str],
    *,
    shell: str | None = None,
    yes: bool = False,
    dry_run: bool = False,
    max_risk: str | None = None,
    accept_workaround: bool = False,
    no_rerun: bool = False,
    write: bool = False,
    target: str = "local",
    config: str | None = None,
    model: str | None = None,
    as_json: bool = False,
) -> int:
    """Gives the exit code."""
    from agent.host.cancel import Cancelled
    from agent.host.step import Step, TerminalRunner
    from agent.host.targets import open_target

    if bool(words) == (shell is not None):
        raise InputError("give the step either after -- or as --shell TEXT")
    if dry_run and write:
        raise InputError("--dry-run changes nothing, so it does not go with --write")
    cancel = SignalCancel()
    place = open_target(target, os.getcwd(), config)
    step = Step.of(words) if words else Step.shell(shell or "", bash=bool(place.which("bash")))
    runner = TerminalRunner(place, cancel, keep_stdout=as_json)
    try:
        first = runner(step)
    except Cancelled:
        runner.close()
        return cancel.exit_code
    if first.exit_code == 0 and not as_json:
        return 0

    exit_code = first.exit_code
    try:
        from agent.cli.console import Console, LazyDiagnoser, open_host
        from agent.host.events import Finished
        from agent.host.patcher import Patcher
        from agent.host.repair import Options, repair

        host = open_host(
            cancel, yes=yes, max_risk=max_risk, dry_run=dry_run, target=place, console=Console(ending=False)
        )
        options = Options(rerun=not no_rerun, accept_workaround=accept_workaround)
        patcher = Patcher(host)
        mend, keep = (patcher.mend, patcher.keep) if write else (None, None)
        diagnoser = LazyDiagnoser(model, cancel)
        report = patcher.added_to(
            repair(step, host, diagnoser, options, runner=runner, first=first, mend=mend, keep=keep)
        )
        runner.close()
        Console()(Finished(report=report))
        exit_code = cancel.exit_code if report.cancelled else report.exit_code
        if as_json:
            print(report.model_copy(update={"exit_code": exit_code}).model_dump_json(), flush=True)
    except Exception as error:  # whatever breaks in the agent, the caller must still learn how the step ended
        complain(f"cannot repair the step: {type(error).__name__}: {error}")
    runner.close()
    return exit_code
