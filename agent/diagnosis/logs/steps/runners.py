"""What each CI runner's marks mean. A rule is a pattern for the start of a line, and what to do on meeting it."""

import re
from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar

from agent.diagnosis.logs.sieve import Output
from agent.diagnosis.logs.steps.job import LoggedJob, LoggedStep, StepKind
from agent.diagnosis.logs.steps.markers import END, Finder, Marker, unstamped

Found = re.Match[str]
Handler = Callable[[Any, Found], object]
CODE = r"(?P<code>-?\d{1,10})"
_ANNOTATED_BYTES = 1 << 18
_ERROR = r"##\[error\]"


def on(pattern: str, *, tells: bool = True) -> Callable[[Handler], Handler]:
    """`tells` is false for a line that says nothing of which runner this is, as any program may print it."""

    def register(handler: Handler) -> Handler:
        handler.__dict__.setdefault("rules", []).insert(0, (pattern, tells))  # Decorators apply from the last up.
        return handler

    return register


class CiRunner:
    """Follows one job. Before a handler is called, the output holds every line before the marker's."""

    rules: ClassVar[list[tuple[re.Pattern[str], bool, Handler]]] = []

    def __init_subclass__(cls) -> None:
        handlers = [handler for handler in vars(cls).values() if hasattr(handler, "rules")]
        cls.rules = [(re.compile(pattern), tells, each) for each in handlers for pattern, tells in each.rules]

    def __init__(self, job: LoggedJob) -> None:
        self.job = job
        self.line = job.current.line
        self._whole = False  # Whether the log has the job's start, so that no failure can have been cut off.
        self.shown = False  # Whether the marker is part of the step's output.

    def read(self, marker: Marker, line: int) -> None:
        self.marker, self.line, self.shown = marker, line, True
        for pattern, tells, handler in self.rules:
            if found := pattern.match(marker.text):
                self.job.marks += tells
                handler(self, found)
                break
        self.job.current.output.add(marker.raw if self.shown else b"\n" * marker.raw.endswith(b"\n"))

    def finish(self, end: int) -> None:
        """`end` is the number of the job's last line."""
        self.job.finish_step()

    def end_job(self) -> None:
        self.clean_up("end")
        self.job.ended = True

    def begin(self, name: str | None, command: str | None = None) -> None:
        self.job.begin(LoggedStep(self.line, Output(self.line), name, command))
        self.job.passed, self.job.ended, self.shown = None, False, False
        self._whole |= self.line == 1 and not self.job.current.reports

    def clean_up(self, name: str) -> None:
        self.job.begin(LoggedStep(self.line, Output(self.line), name, kind="clean-up"))
        self.shown = False

    def fail(self, step: LoggedStep, found: Found) -> None:
        """The runner's reason joins the step's output, unless it gives only the exit code."""
        code = found.groupdict().get("code")
        step.failed, step.exit_code = True, int(code) if code else step.exit_code
        if code:
            step.closing, self.shown = (self.line, self.marker.raw.decode(errors="replace")), False
        elif step is not self.job.current:
            step.remarks.append(self.job.current.output)
        if step is not self.job.current:
            self.job.add_failure(step)

    def header(self) -> list[str]:
        """Take the lines so far, which say how the step is run, out of its output."""
        step, self.shown = self.job.current, False
        window, step.output = step.output.window, Output(self.line)
        return [unstamped(line) for line in window.split(b"\n")[:400]]


class GitHub(CiRunner):
    """It gives no verdict, says nothing when an action fails, and nothing when a step was allowed to."""

    _ACTION = re.compile(r"[\w.-]+/[\w./-]+@\S+|\./\S*|docker://\S+")
    _SET_UP = "Set up job"
    _ANNOTATION = Finder([_ERROR])
    _HEADER_END = re.compile(r"\s*(?:shell: |with:$|env:$)")

    def __init__(self, job: LoggedJob) -> None:
        super().__init__(job)
        self._marked = self._in_header = self._succeeded = False
        self._container: LoggedStep | None = None  # A container action, if no work has followed it.

    @on(r"Current runner version: '")
    def _start(self, found: Found) -> None:
        self._whole = True
        self.begin(self._SET_UP)
        self.job.current.kind = "action"

    @on(r"##\[section\]Starting: (?:Prepare job|Request a runner) ")
    def _queue(self, found: Found) -> None:
        """The service, unlike its runner, marks its lines as Azure does."""
        self.shown = False

    @on(r"Complete job name: (?P<name>.+)")
    def _name(self, found: Found) -> None:
        self._whole, self.job.name = True, found["name"]

    @on(r"##\[group\]Run (?P<first>.+)")
    def _step(self, found: Found) -> None:
        first, following = found["first"].strip(), self.marker.following.strip()
        action = self._ACTION.fullmatch(first) and following in ("with:", "env:", "##[endgroup]")
        # A step may open a group of its own that is named "Run …". The runner's goes on with the script or the inputs.
        if action or following in (first, "") or following.startswith("shell: "):
            self._begin(first, "action" if action else "step")
            self._marked = self._in_header = True

    @on(r"##\[endgroup\]", tells=False)
    def _end_header(self, found: Found) -> None:
        if self._in_header:
            self._in_header = False
            self._describe(self.header())

    @on(rf"Run (?P<action>[\w.-]+/[\w./-]+@\S+){END}")
    @on(rf" *shell: \S.*\{{0\}}\S*{END}")
    def _copied_step(self, found: Found) -> None:
        """Text that was copied from the site has no marks."""
        if self._marked:
            return
        if action := found.groupdict().get("action"):
            self._begin(action, "action")
            return
        lines = [unstamped(line) for line in self.job.current.output.window[-8192:].split(b"\n")[:-1]]
        if starts := [at for at, line in enumerate(lines) if line.startswith("Run ")]:
            self._begin(lines[starts[-1]].removeprefix("Run "), "step")
            self._describe([line.strip() for line in lines[starts[-1] + 1 :]])
            self.job.current.line -= len(lines) - starts[-1]

    def _begin(self, first: str, kind: StepKind) -> None:
        self._end_step()
        self.begin(self._own_name() or f"Run {first}", first)
        self.job.current.kind = kind
        if not self.job.current.reports:
            self._container = None

    def _describe(self, header: list[str]) -> None:
        step, ends = self.job.current, (at for at, line in enumerate(header) if self._HEADER_END.match(line))
        step.settings = "\n".join([step.command or "", *header])
        step.command = "\n".join(header[: next(ends, len(header))]).strip() or step.command

    @on(r"##\[command\]\S*docker run --name ", tells=False)
    def _container_action(self, found: Found) -> None:
        if self.job.current.kind == "action":
            self._container, self.shown = self.job.current, False

    @on(rf"(?:{_ERROR}|Error: )?Process completed with exit code {CODE}\.?{END}")
    @on(rf"##\[debug\](?:Node|Docker) Action run completed with exit code (?!0){CODE}", tells=False)
    def _exit(self, found: Found) -> None:
        if self.job.current.name == self._SET_UP:  # It runs no process, so the steps' own marks were lost.
            self.job.current.name = None
        self.fail(self.job.current, found)

    @on(rf"{_ERROR}The (?:operation was canceled|runner has received a shutdown signal)")
    @on(rf"{_ERROR}The (?:action|background step) (?:'.*' )?has timed out")
    @on(rf"{_ERROR}(?:Docker \w+ failed|Failed to initialize container|One or more containers failed)")
    def _stop(self, found: Found) -> None:
        step = self.job.current
        step.cancelled = "canceled" in found[0] and not step.failed
        self.fail(step, found)

    @on(r"##\[end-action .*outcome=failure;conclusion=success", tells=False)
    def _allowed(self, found: Found) -> None:
        self.job.current.failed, self.job.current.kind = False, "step"

    @on(r"##\[(?:start|end)-action |Terminate orphan process: ", tells=False)
    def _bookkeeping(self, found: Found) -> None:
        self.shown = False

    @on(rf"Post job cleanup\.{END}")
    @on(r"Print service container logs: |Stop and remove container: ", tells=False)
    def _clean_up(self, found: Found) -> None:
        self._end_step()
        self.clean_up(self._own_name() or "Post job cleanup")

    @on(rf"Cleaning up orphan processes{END}")
    def _end(self, found: Found) -> None:
        self._end_step()
        self.end_job()

    @on(r"Cache (?:hit occurred on the primary key|saved with (?:the )?key)", tells=False)
    def _cache_saved(self, found: Found) -> None:
        """These actions save their caches only in a job that has succeeded."""
        self._succeeded |= self.job.current.kind == "clean-up"

    def _own_name(self) -> str | None:
        columns = self.marker.columns
        return columns[1] if columns and columns[1] != "UNKNOWN STEP" else None

    def _end_step(self) -> None:
        step = self.job.current
        if step.kind != "step" and not step.failed:
            window = b"\n" + step.output.window
            if last := deque(self._ANNOTATION.all(window, max(len(window) - _ANNOTATED_BYTES, 1)), maxlen=1):
                # An action that fails says so last, but it may also annotate what it got past.
                step.failed, step.doubted = True, window.count(b"\n", last[0].end) > 20
        elif step.closing and step.kind == "step" and self._marked and self.line - step.closing[0] > 3:
            # The runner's last word ends a step. If the step goes on, it printed that line itself.
            after = step.output.window.split(b"\n")[step.closing[0] - self.line :]
            if sum(not unstamped(line).startswith("##[") for line in after[:50] if unstamped(line)) > 3:
                step.failed, step.doubted = False, True

    def finish(self, end: int) -> None:
        self.line = end + 1
        self._end_step()
        job = self.job
        job.finish_step()
        if job.working.doubted:
            job.add_failure(job.working)
        if not self._marked and job.working.name == self._SET_UP and not job.working.failed:
            job.working.name = None
        if not (self._marked and job.ended):
            return
        if self._succeeded and all(step.followed for step in job.failures):
            job.failures.clear()
        if self._container and not self._succeeded:
            job.last = self._container  # If it failed, that left no mark.
        elif not job.failures and (self._whole or self._succeeded):
            job.passed = True


class Azure(CiRunner):
    _BANNER = re.compile(r"={20,}$|(?:Task|Description|Version|Author|Help) +: |Generating script\.|\[command\]")
    _CLEAN_UP = re.compile(r"Post-job: |Finalize Job|Stop Containers|Report build status")

    def __init__(self, job: LoggedJob) -> None:
        super().__init__(job)
        self._checkouts: set[str] = set()

    @on(r"##\[section\]Starting: (?P<name>.+)")
    def _task(self, found: Found) -> None:
        name = found["name"]
        if self.marker.following.startswith("##[section]Starting: "):
            self.job.name, self._whole, self.shown = name, True, False
        elif self._CLEAN_UP.match(name) or name in self._checkouts:
            self.clean_up(name)
        else:
            self._checkouts = {name} if name.startswith("Checkout ") else self._checkouts
            self.begin(name)
        if name == "Finalize Job" and self._whole and not self.job.failures:
            self.job.passed = True

    @on(r"Help +: https?://", tells=False)
    def _banner(self, found: Found) -> None:
        if self.line - self.job.current.line < 12:
            self.header()

    @on(r"=+ Starting Command Output =+", tells=False)
    def _script(self, found: Found) -> None:
        lines = [line for line in self.header() if line and not self._BANNER.match(line)]
        self.job.current.command = "\n".join(lines[1:]) if lines[:1] == ["Script contents:"] else None

    @on(rf"{_ERROR}\S+ exited with code '{CODE}'")
    @on(rf"{_ERROR}(?:Script|Process '.*'|Error: .*) (?:failed|exited) with (?:\w+ )?code:? '?{CODE}", tells=False)
    @on(_ERROR, tells=False)
    def _error(self, found: Found) -> None:
        self.fail(self.job.current, found)

    @on(r"##\[warning\]RetryHelper encountered task failure, will retry", tells=False)
    def _retry(self, found: Found) -> None:
        step = self.job.current
        step.failed, step.exit_code, step.closing = False, None, None
        self.header()

    @on(r"##\[section\]Finishing: (?P<name>.+)")
    def _end(self, found: Found) -> None:
        self.shown = False
        if found["name"] == "Finalize Job":
            self.end_job()


class GitLab(CiRunner):
    """The verdict comes after the clean-up, and is about the last command before it."""

    _AFTER = re.compile(r"after_script|archive_cache|upload_artifacts|cleanup_file_variables")

    def __init__(self, job: LoggedJob) -> None:
        super().__init__(job)
        self._section, self._in_script, self._coloured = "step_script", False, False
        self._upload: LoggedStep | None = None

    @on(r"Running with gitlab-runner ")
    def _start(self, found: Found) -> None:
        self.begin("prepare_executor")

    @on(r"section_start:\d+:(?P<name>[\w.-]+)")
    @on(r'Executing "(?P<name>\w+)" stage of the job script')
    def _begin_section(self, found: Found) -> None:
        name = found["name"]
        if self._AFTER.match(name):
            self._after(name)
        elif self.job.current.kind != "clean-up":
            if not self._in_script:  # A script's own sections only name its parts.
                self.begin(name)
            self._section = self.job.current.name = name
            self._in_script |= name.endswith("_script") and name != "prepare_script"
            self.shown = found[0].startswith("section") and "stage of the job script" not in self.marker.text

    @on(r"Running after[_ ]script|(?:Saving cache|Uploading artifacts) for (?:successful|failed) job")
    @on(r"Cleaning up (?:project directory and )?file based variables")
    def _begin_clean_up(self, found: Found) -> None:
        self._after("upload_artifacts_on_success" if "artifacts for successful" in found[0] else "after_script")

    def _after(self, name: str) -> None:
        self.clean_up(name)
        if name == "upload_artifacts_on_success":  # So the script passed.
            self._upload = self.job.current

    @on(r"\$ (?P<command>.+)", tells=False)
    def _command(self, found: Found) -> None:
        # Yarn and Bun echo commands alike, but not in the runner's green.
        coloured = b"[32;1m$" in self.marker.raw
        if self.job.current.kind != "clean-up" and (coloured or not self._coloured):
            self._coloured = coloured
            self.begin(self._section, found["command"].removesuffix(" # collapsed multi-line command"))

    @on(rf"ERROR: Job failed: (?:command terminated with )?exit (?:code|status) {CODE}")
    @on(r"ERROR: Job failed")
    def _failed(self, found: Found) -> None:
        step = self._upload or self.job.working
        self.clean_up("verdict")
        self.shown = True
        self.fail(step, found)

    @on(rf"Job succeeded{END}", tells=False)
    def _succeeded(self, found: Found) -> None:
        self.end_job()
        self.job.passed = True


class Jenkins(CiRunner):
    """A pipeline says nothing where a step fails. It skips the stages that are left, and gives the reason last."""

    _TRACE = Finder([r"\+ \S"])

    def __init__(self, job: LoggedJob) -> None:
        super().__init__(job)
        self._stage: str | None = None
        self._stopped = self._ended = False

    @on(r"\[Pipeline\] \{ \((?P<name>.+)\)")
    def _begin_stage(self, found: Found) -> None:
        self._stage = found["name"].removeprefix("Branch: ")
        self._stopped |= self._stage == "Declarative: Post Actions"
        self.clean_up(self._stage)

    @on(rf"\[Pipeline\] (?:sh|bat|powershell|pwsh|checkout|git){END}")
    @on(r"\[[^\]\n]{1,200}\] \$ (?:\S*sh -xe?|cmd /c call) \S*(?:jenkins|hudson)\d+\.")
    def _step(self, found: Found) -> None:
        if self._stopped or self.job.current.name == "Post stage":
            self.clean_up("Post stage")
        else:
            self.begin(self._stage or "Execute shell")

    @on(rf"Post stage{END}", tells=False)
    def _post_stage(self, found: Found) -> None:
        self.clean_up("Post stage")

    @on(r'Stage ".+" skipped due to earlier failure')
    def _skipped(self, found: Found) -> None:
        self._stopped, self.shown = True, False

    @on(r"\[Pipeline\] End of Pipeline")
    def _end(self, found: Found) -> None:
        self._ended = True
        self.clean_up("End of Pipeline")

    @on(r"\[Pipeline\] ")
    def _bookkeeping(self, found: Found) -> None:
        self.shown = False

    @on(r"Failed in branch (?P<name>.+)", tells=False)
    def _branch_failed(self, found: Found) -> None:
        step, self.shown = self.job.working, False
        step.name = step.name if step.failed else found["name"]
        self.job.add_failure(step)

    @on(rf"ERROR: script returned exit code {CODE}")
    def _exit(self, found: Found) -> None:
        """Before the pipeline's end, it is of a step whose failure was caught."""
        stopped = [step for step in self.job.failures if not step.closing]
        for step in self.job.failures if self._ended else []:
            step.passed_over = bool(step.closing)
        self.fail(stopped[0] if stopped and self._ended else self.job.working, found)

    @on(rf"Retrying{END}", tells=False)
    def _retry(self, found: Found) -> None:
        step = self.job.working
        step.failed, step.exit_code, step.closing = False, None, None
        self.job.failures = [other for other in self.job.failures if other is not step]

    @on(r"Build step '(?P<name>.+)' (?:marked build as failure|changed build result to (?:FAILURE|UNSTABLE))")
    def _build_step_failed(self, found: Found) -> None:
        if not self._stopped:
            self.job.current.name, self.job.current.failed, self._stopped = found["name"], True, True
        self.clean_up("Post-build actions")

    @on(rf"Finished: (?P<result>SUCCESS|FAILURE|UNSTABLE|ABORTED){END}")
    def _finished(self, found: Found) -> None:
        job, self.shown = self.job, False
        job.passed = found["result"] == "SUCCESS"
        if job.passed:
            job.failures.clear()
            job.current.failed = False
        elif not (job.failures or job.current.failed):
            job.working.remarks += [job.current.output] if self._ended else []
            job.add_failure(job.working)
        self.end_job()

    def finish(self, end: int) -> None:
        super().finish(end)
        if (step := self.job.culprit) and (traced := list(self._TRACE.all(b"\n" + step.output.window))):
            step.command = traced[-1].text[2:] if self._stage else None


class CircleCI(CiRunner):
    """Its command line names the steps and gives a verdict. The output that its site offers has neither."""

    @on(r"====>> (?P<name>.+)")
    def _step(self, found: Found) -> None:
        self.begin(found["name"])

    @on(rf" {{0,2}}#!/bin/(?:ba)?sh (?:--login )?-eo pipefail{END}")
    def _script(self, found: Found) -> None:
        if self.line > self.job.current.line + 1 or not self.job.current.name:
            self.begin(None)
        self.job.current.command, self.shown = self.marker.following.strip(), False

    @on(rf"(?:Error: )?Exited with code (?:exit status )?{CODE}{END}")
    @on(rf"CircleCI received exit code (?!0){CODE}")
    @on(r"Too long with no output \(exceeded ")
    def _exit(self, found: Found) -> None:
        self.fail(self.job.current, found)

    @on(rf"CircleCI received exit code 0|Success!{END}", tells=False)
    def _passed(self, found: Found) -> None:
        self.end_job()
        self.job.passed = not self.job.failures

    @on(rf"(?:Step|Task) failed{END}|Error: runner failed", tells=False)
    def _failed(self, found: Found) -> None:
        self.job.current.failed |= not self.job.failures
        self.clean_up("verdict")


RUNNERS: tuple[type[CiRunner], ...] = (GitHub, Azure, GitLab, Jenkins, CircleCI)
