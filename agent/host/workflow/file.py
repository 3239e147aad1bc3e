"""`.devcontainer/workflow.json`: its format, and the checks made before any step runs."""

import graphlib
import json
import re
import shlex
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from agent.core.actions import Action, Connect, Execute, Seconds, Status, first_problem, parse_action
from agent.core.errors import AgentError, InputError
from agent.policy.trust import is_trusted

DEFAULT_PATH = Path(".devcontainer/workflow.json")
MAX_BYTES = 256 << 10
MAX_STEPS = 500
_WAIT_FOR = r"^(port:([A-Za-z0-9_.-]+:)?[0-9]{1,5}|file:.+)$"
_SHELL_OPERATORS = {"&&", "||", "|", ";", "&", ">", ">>", "<", "2>&1"}


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", alias_generator=to_camel, defer_build=True)


class OnSuccess(_Part):
    next: str | None = Field(default=None, description="The id of the step to go on with.")
    notify: str | None = Field(default=None, description="A message to print.")


class OnFailure(_Part):
    action: Literal["retry", "fallback", "continue", "abort", "repair"]
    max_attempts: Annotated[int, Field(ge=1, le=100)] = Field(default=3, description="For retry: attempts in all.")
    delay: Annotated[float, Field(ge=0, le=3600)] = Field(default=1, description="For retry: seconds between them.")
    to_step: str | None = Field(default=None, description="For fallback: the id of the step to jump to.")
    notify: str | None = Field(default=None, description="A message to print.")

    @model_validator(mode="after")
    def _jumps_only_as_a_fallback(self) -> Self:
        if (self.action == "fallback") != (self.to_step is not None):
            raise ValueError('`toStep` and "action": "fallback" go together')
        return self


class WorkflowStep(_Part):
    id: Annotated[str, Field(min_length=1, max_length=100)]
    description: str | None = None
    type: Literal["ahp://connect", "ahp://execute", "ahp://status", "connect", "execute", "status"]
    params: dict[str, Any] = Field(default={}, description="The action's fields.")
    wait_for: Annotated[str, Field(pattern=_WAIT_FOR)] | None = Field(
        default=None, description="port:PORT, port:HOST:PORT or file:PATH. The step succeeds only once this is ready."
    )
    server: bool | None = Field(
        default=None,
        description="Whether it is left running once it listens. By default, only if it is waited for or last.",
    )
    wait_timeout: Seconds = Field(default=60, description="Seconds that `waitFor` waits after the command has ended.")
    on_success: OnSuccess = Field(default_factory=OnSuccess)
    on_failure: OnFailure | None = Field(default=None, description="By default, the step goes to the repair loop.")

    @cached_property
    def action(self) -> Action:
        return parse_action({**self.params, "type": self.type})

    @cached_property
    def awaited(self) -> Status | None:
        if self.wait_for is None:
            return None
        kind, _, subject = self.wait_for.partition(":")
        host, _, port = subject.rpartition(":")
        fields = {"path": subject} if kind == "file" else {"host": host or None, "port": port}
        status = parse_action({"type": "status", "resource": kind, **fields})
        assert isinstance(status, Status)
        return status


class Workflow(_Part):
    """Steps that set a project up, run by `devcontainer-agent workflow`."""

    schema_: str | None = Field(default=None, alias="$schema")
    version: Literal["1.0"]
    metadata: dict[str, Any] = {}
    steps: Annotated[list[WorkflowStep], Field(min_length=1, max_length=MAX_STEPS)]

    @cached_property
    def by_id(self) -> dict[str, WorkflowStep]:
        return {step.id: step for step in self.steps}

    @cached_property
    def fallbacks(self) -> set[str]:
        return {step.on_failure.to_step for step in self.steps if step.on_failure and step.on_failure.to_step}

    def in_order_after(self, step: WorkflowStep | None) -> str | None:
        """The next step in the file that is not a fallback; with None, the first."""
        later = self.steps[list(self.by_id).index(step.id) + 1 :] if step else self.steps
        return next((each.id for each in later if each.id not in self.fallbacks), None)

    def ports_that_make_a_server(self, step: WorkflowStep) -> set[int] | None:
        """A command that listens on one of these is left running. None stands for any port."""
        if step.server is not None:
            return None if step.server else set()
        if step.wait_for or self.after_success(step) is None:
            return None
        later = self.steps[self.steps.index(step) + 1 :]
        waits = [each for other in later for each in (other.action, other.awaited) if isinstance(each, Status)]
        return {wait.port for wait in waits if wait.port}

    def after_success(self, step: WorkflowStep) -> str | None:
        return step.on_success.next or self.in_order_after(step)

    def after_failure(self, step: WorkflowStep) -> str | None:
        if step.on_failure and step.on_failure.action == "continue":
            return self.in_order_after(step)
        return step.on_failure.to_step if step.on_failure else None


def load_workflow(path: Path, *, require_trust: bool = False) -> Workflow:
    """Read and check a workflow. A remote caller passes `require_trust`: its steps run under no policy."""
    if not path.is_file():
        raise InputError(f"there is no workflow at {path}")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES >> 10} KiB")
    content = path.read_bytes()
    if require_trust and not is_trusted(path, content):
        raise AgentError(f"{path} is not trusted: read it, then run `devcontainer-agent trust`")
    try:
        workflow = Workflow.model_validate(_parse(content.decode("utf-8-sig")))
        _check(workflow)
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, InputError) as error:
        raise InputError(f"{path}: {error}") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply") from None
    return workflow


def _parse(text: str) -> object:
    if not text.strip():
        raise ValueError("the file is empty")
    try:
        return json.loads(text)
    except ValueError:
        import json5  # comments and trailing commas, as in devcontainer.json; much slower

        try:
            return json5.loads(text)
        except ValueError as error:
            raise ValueError(re.sub(r"^<string>:(\d+)", r"line \1:", str(error))) from None


def _check(workflow: Workflow) -> None:
    jumps: dict[str, list[str]] = {}
    for step in workflow.steps:
        if step.id in jumps:
            raise InputError(f"two steps have the id {step.id!r}")
        try:
            _ = step.awaited
            if isinstance(step.action, Execute):
                _check_command(step.action, step.params["cmd"])
        except (ValueError, InputError) as error:
            raise InputError(f"step {step.id!r}: {error}") from None
        jumps[step.id] = []
    for step in workflow.steps:
        jumps[step.id] = [each for each in (workflow.after_success(step), workflow.after_failure(step)) if each]
        if unknown := next((each for each in jumps[step.id] if each not in jumps), None):
            raise InputError(f"step {step.id!r} jumps to {unknown!r}, and no step has that id")
    try:
        graphlib.TopologicalSorter(jumps).prepare()
    except graphlib.CycleError as error:
        raise InputError(f"the steps can go round for ever: {' -> '.join(reversed(error.args[1]))}") from None


def _check_command(action: Execute, written: str) -> None:
    if not any(shlex.split(action.cmd)[:1]):
        raise InputError("`cmd` is empty")
    if "\0" in "".join([action.cmd, action.cwd or "", *(action.env or {}).values()]):
        raise InputError("a command cannot hold a NUL character")
    if any(not name or "=" in name or "\0" in name for name in action.env or {}):
        raise InputError("`env` has a name that no variable can have")
    unquoted = re.sub(r"""'[^']*'|"[^"]*"|\\.""", "_", written)
    if operator := next((word for word in unquoted.split() if word in _SHELL_OPERATORS), None):
        raise InputError(f'no shell runs `cmd`, so `{operator}` has no meaning: use "cmd": "sh", "args": ["-c", "…"]')


def json_schema() -> dict[str, Any]:
    """The published schema, in which each type of step has the `params` of its action."""
    schema = Workflow.model_json_schema()
    cases = []
    for name, action in (("connect", Connect), ("execute", Execute), ("status", Status)):
        params = action.model_json_schema()
        for field in ("type", "risk", "replaces"):
            params["properties"].pop(field, None)
        then: dict[str, Any] = {"properties": {"params": params}}
        if action is Execute:
            params["properties"]["args"] = {"type": "array", "items": {"type": "string"}}
            then["required"] = ["params"]
        cases.append({"if": {"properties": {"type": {"enum": [name, f"ahp://{name}"]}}}, "then": then})
    schema["$defs"]["WorkflowStep"]["allOf"] = cases
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
