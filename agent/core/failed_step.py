"""A failed step and its exit code in words, as the prompt and every front end show them."""

from agent.core.types import Diagnosis, Evidence, FailedStep

# These mean the same whatever the program: the shell, `timeout` or a signal sets them.
MEANINGS = {
    124: "timed out",
    126: "could not be executed",
    127: "command not found",
    137: "killed",
    143: "terminated",
}


def describe_exit(code: int) -> str:
    return f"{code} ({MEANINGS[code]})" if code in MEANINGS else str(code)


_NAME_CHARS, _LISTED = 100, 3


def title_of(step: FailedStep) -> str:
    """As in `build > Run make image > Step 4/9 RUN npm ci`."""
    names = filter(None, [step.job, *step.within, step.name or (step.command or "").partition("\n")[0]])
    return " > ".join(name if len(name) <= _NAME_CHARS else f"{name[:_NAME_CHARS]}..." for name in names)


def describe_step(diagnosis: Diagnosis) -> list[str]:
    """Nothing where the log names no step: whoever gave the command and the exit code knows them."""
    step, others = diagnosis.step, diagnosis.also_failed
    if step is None or step.line is None:
        return []
    ending = f", exit code {describe_exit(step.exit_code)}" if step.exit_code else ""
    lines = [f"Failed step: {title_of(step)} ({where(step)}{ending})"]
    if step.name and step.command and (first := step.command.partition("\n")[0][:_NAME_CHARS]) not in step.name:
        lines.append(f"Command: {first}{'...' * (first != step.command)}")
    lines += [f"Also failed: {title_of(other) or 'a step'} ({where(other)})" for other in others[:_LISTED]]
    return lines + [f"Also failed: {len(others) - _LISTED} more"] * (len(others) > _LISTED)


def where(place: Evidence | FailedStep) -> str:
    return f"{place.file}, line {place.line}" if place.file else f"line {place.line}"


def describe_confidence(diagnosis: Diagnosis) -> str:
    of_the_plan = "" if diagnosis.plan_confidence is None else f"; plan {diagnosis.plan_confidence:.0%}"
    return f"{diagnosis.confidence:.0%}{of_the_plan}"
