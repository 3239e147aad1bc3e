"""Whole CI jobs, as each runner writes them, from steps whose output is known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from training.sources import MARK

_TIME = "2025-03-04T10:11:12.1234567Z "


@dataclass(frozen=True)
class Step:
    name: str
    command: str
    lines: Sequence[str]
    exit_code: int = 0


def prefixed(lines: Sequence[str], prefix: Callable[[], str]) -> list[str]:
    return [MARK * line.startswith(MARK) + prefix() + line.removeprefix(MARK) for line in lines]


def github(steps: Sequence[Step]) -> list[str]:
    return prefixed([line for _, lines in _github_steps(steps) for line in lines], lambda: _TIME)


def gh(steps: Sequence[Step]) -> list[str]:
    """`gh run view --log`"""
    named = ((f"build\t{name}\t{_TIME}", lines) for name, lines in _github_steps(steps))
    return [line for start, lines in named for line in prefixed(lines, start.__str__)]


def _github_steps(steps: Sequence[Step]) -> list[tuple[str, list[str]]]:
    parts = [("Set up job", ["Current runner version: '2.323.0'", "Complete job name: build"])]
    for step in steps:
        script = step.command.strip().split("\n")
        action = "@" in script[0] and " " not in script[0]
        echo = [*(f"\x1b[36;1m{line}\x1b[0m" for line in script), "shell: /usr/bin/bash -e {0}"]
        lines = [f"##[group]Run {script[0]}", *(["with:", "  token: ***"] if action else echo), "##[endgroup]"]
        lines += step.lines
        if step.exit_code and not (action and any("##[error]" in line for line in step.lines)):
            lines.append(f"##[error]Process completed with exit code {step.exit_code}.")
        parts.append((step.name, lines))
    post = ["Post job cleanup.", "[command]/usr/bin/git version", "##[warning]Failed to save: Cache service responded"]
    return [*parts, ("Post Checkout", post), ("Complete job", ["Cleaning up orphan processes"])]


def gitlab(steps: Sequence[Step]) -> list[str]:
    def section(name: str, title: str) -> str:
        return f"section_start:1741083072:{name}\r\x1b[0K\x1b[0K\x1b[36;1m{title}\x1b[0;m"

    lines = ["\x1b[0KRunning with gitlab-runner 17.9.0\x1b[0;m", section("get_sources", "Getting source from Git")]
    lines.append(section("step_script", 'Executing "step_script" stage of the job script'))
    for step in steps:
        lines += [f"\x1b[32;1m$ {step.command.strip().splitlines()[0]}\x1b[0;m", *step.lines]
    lines.append("section_end:1741083099:step_script\r\x1b[0K" + section("after_script", "Running after_script"))
    lines += ["\x1b[32;1m$ cat server.log\x1b[0;m", "cat: server.log: No such file or directory"]
    lines.append(section("cleanup_file_variables", "Cleaning up project directory and file based variables"))
    code = steps[-1].exit_code
    return [*lines, f"\x1b[31;1mERROR: Job failed: exit code {code}" if code else "\x1b[32;1mJob succeeded"]


def jenkins(steps: Sequence[Step]) -> list[str]:
    def stage(name: str, *lines: str) -> list[str]:
        return ["[Pipeline] stage", f"[Pipeline] {{ ({name})", *lines, "[Pipeline] }", "[Pipeline] // stage"]

    lines, code = ["Started by timer", "[Pipeline] Start of Pipeline"], steps[-1].exit_code
    for step in steps:
        lines += stage(step.name, "[Pipeline] sh", f"+ {step.command.strip().splitlines()[0]}", *step.lines)
    lines += stage("Deploy", 'Stage "Deploy" skipped due to earlier failure(s)') if code else []
    lines += stage("Declarative: Post Actions", "[Pipeline] sh", "+ rm tmp", "rm: cannot remove 'tmp': Is a directory")
    ending = [f"ERROR: script returned exit code {code}", "Finished: FAILURE"] if code else ["Finished: SUCCESS"]
    return [*lines, "[Pipeline] End of Pipeline", *ending]


def azure(steps: Sequence[Step]) -> list[str]:
    def task(name: str, *lines: str) -> list[str]:
        return [f"##[section]Starting: {name}", *lines, f"##[section]Finishing: {name}"]

    rule = "=" * 78
    banner = [
        rule,
        "Task         : Command line",
        "Help         : https://example.org/tasks",
        rule,
        "Generating script.",
    ]
    lines = task("Initialize job", "Agent name: 'Hosted Agent'")
    for step in steps:
        script = ["Script contents:", *step.command.split("\n"), f"{'=' * 26} Starting Command Output {'=' * 27}"]
        ending = [f"##[error]Bash exited with code '{step.exit_code}'."] if step.exit_code else []
        lines += task(step.name, *banner, *script, *step.lines, *ending)
    return prefixed(task("Job", *lines, *task("Finalize Job", "Start cleaning up orphan processes.")), lambda: _TIME)


def circleci(steps: Sequence[Step]) -> list[str]:
    lines = []
    for step in steps:
        lines += [f"====>> {step.name}", "  #!/bin/bash -eo pipefail", *step.command.split("\n"), *step.lines]
        lines += [f"Exited with code exit status {step.exit_code}", "Step failed"] if step.exit_code else []
    return [*lines, "Task failed" if steps[-1].exit_code else "Success!"]


def piped(steps: Sequence[Step]) -> list[str]:
    """With no runner, nothing says where a step starts or how it ended."""
    return [line for step in steps for line in step.lines]


RUNNERS = (github, gh, gitlab, jenkins, azure, circleci)
