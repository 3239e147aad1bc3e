"""What the host tells its front ends. All of it is JSON, with camelCase names, and has its secrets masked."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from agent.actions import Action, Risk
from agent.types import Diagnosis

Outcome = Literal["passed", "fixed", "workaround", "not_fixed", "declined"]


class Message(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, serialize_by_alias=True, defer_build=True
    )


class Proposal(Message):
    """An action, with the verdict of the policy and of the host's look at the world."""

    action: Action
    text: str = Field(description="The action as one line.")
    allowed: bool
    risk: Risk | None = None
    reason: str = ""


class ChangedFile(Message):
    """A tracked file that a fix changed. `diff` is for reading: it is masked, and a long one is cut short."""

    path: str
    diff: str


class ActionResult(Message):
    """What came of one action. `ready` and `details` answer a status or connect action."""

    action: Action
    state: Literal["done", "failed", "blocked", "declined", "skipped"]
    reason: str = ""
    exit_code: int | None = None
    stdout: str | None = None
    stderr: str | None = None
    ready: bool | None = None
    details: dict[str, Any] = {}
    changed: list[ChangedFile] = []

    @property
    def ok(self) -> bool:
        return self.state == "done"


class Report(Message):
    """How a step ended. `exit_code` is what its caller should exit with."""

    version: Literal[1] = 1
    run: str
    command: str
    outcome: Outcome
    exit_code: int
    reason: str = ""
    cancelled: bool = False
    attempts: int = Field(default=1, description="How many times the step ran.")
    diagnoses: list[Diagnosis] = []
    results: list[ActionResult] = []
    workaround: str | None = Field(default=None, description="The command that passed in the step's place.")
    changed: list[ChangedFile] = []
    seconds: float = 0.0


class StepStarted(Message):
    event: Literal["step_started"] = "step_started"
    command: str
    attempt: int


class StepFinished(Message):
    event: Literal["step_finished"] = "step_finished"
    command: str
    attempt: int
    exit_code: int
    seconds: float


class Output(Message):
    """Whole lines from an action, or from a step whose output is captured."""

    event: Literal["output"] = "output"
    source: Literal["step", "action"]
    stream: Literal["stdout", "stderr"]
    text: str


class Diagnosing(Message):
    event: Literal["diagnosing"] = "diagnosing"
    command: str


class Diagnosed(Message):
    event: Literal["diagnosed"] = "diagnosed"
    diagnosis: Diagnosis


class Proposed(Message):
    event: Literal["proposed"] = "proposed"
    proposals: list[Proposal]


class Blocked(Message):
    event: Literal["blocked"] = "blocked"
    command: str
    reason: str

    @property
    def message(self) -> str:
        return f"[AHP] Blocked dangerous command {self.command}: {self.reason}"


class ApprovalRequest(Message):
    """A whole plan, at the highest risk of its actions. It is both an event and an approver's argument."""

    event: Literal["approval_requested"] = "approval_requested"
    id: str
    run: str
    caller: str
    target: str
    summary: str
    risk: Risk
    proposals: list[Proposal]


class Approval(Message):
    """An approver's answer. `by` says who decided, for the journal."""

    approved: bool
    by: str
    reason: str = ""


class ApprovalDecided(Message):
    event: Literal["approval_decided"] = "approval_decided"
    id: str
    approval: Approval


class ActionStarted(Message):
    """`argv` is exactly what runs, where the action is a command."""

    event: Literal["action_started"] = "action_started"
    action: Action
    text: str
    argv: list[str] = []


class ActionFinished(Message):
    event: Literal["action_finished"] = "action_finished"
    text: str
    result: ActionResult


class Notice(Message):
    event: Literal["notice"] = "notice"
    text: str


class Finished(Message):
    """The last event of a repair."""

    event: Literal["finished"] = "finished"
    report: Report


Event = Annotated[
    StepStarted
    | StepFinished
    | Output
    | Diagnosing
    | Diagnosed
    | Proposed
    | Blocked
    | ApprovalRequest
    | ApprovalDecided
    | ActionStarted
    | ActionFinished
    | Notice
    | Finished,
    Field(discriminator="event"),
]
Listener = Callable[[Event], None]
