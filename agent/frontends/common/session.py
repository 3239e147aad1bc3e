"""One MCP or ACP request's use of the host. The caller is a program, so nothing that it names is the user's step."""

from pathlib import Path

from agent.core.errors import InputError
from agent.core.events import ApprovalRequest, Report
from agent.core.text import printable
from agent.core.types import DiagnoseRequest, Diagnosis
from agent.frontends.common.jobs import LoopDiagnoser
from agent.frontends.common.stdio import Server
from agent.host.approval import Permissions
from agent.host.drivers import CallerDriver
from agent.host.executor import Executor
from agent.host.host import Host
from agent.host.job import Job
from agent.host.patcher import Patcher
from agent.host.repair import examine, repair

MAX_COMMAND_CHARACTERS = 4000  # More than this, a person cannot be expected to read before they approve it.
STEP_SECONDS = 1800.0


class Session:
    """Make it in the job's thread."""

    def __init__(self, job: Job, server: Server, workspace: str) -> None:
        self.host = Host(workspace, job, Permissions(server.yes, server.max_risk))
        self.executor, self.patcher = Executor(self.host), Patcher(self.host)
        self.diagnoser = LoopDiagnoser(server.diagnose, job.cancel)

    def examine(self, log: str | Path, command: str | None = None, exit_code: int | None = None) -> Diagnosis:
        """Diagnose a log that did not come from the repair loop. The answer is masked."""
        if isinstance(log, str) and not log.strip():
            raise InputError("the log is empty")
        return self.host.mask.model(
            examine(self.host, self.diagnoser.diagnose, DiagnoseRequest(log, command, exit_code))
        )

    def repair(self, command: str, timeout: float = STEP_SECONDS) -> Report:
        if not (command := command.strip()) or len(command) > MAX_COMMAND_CHARACTERS:
            raise InputError(f"a command has from 1 to {MAX_COMMAND_CHARACTERS} characters")
        self.patcher.to_retry = "confirm" if self.host.target.is_local else "show"
        return repair(CallerDriver(self.host, command, timeout), self.diagnoser, patcher=self.patcher)


def question_title(request: ApprovalRequest) -> str:
    return request.summary if request.summary.endswith("?") else f"{request.summary} Run on {request.target}?".strip()


def question_text(request: ApprovalRequest) -> str:
    lines = [question_title(request)]
    for operation in request.proposals:
        *first, last = (operation.unmasked.get_secret_value() if operation.unmasked else operation.text).split("\n")
        lines += (f"    {line}" for line in (*first, f"{last}  [{operation.risk}] {operation.reason}".rstrip()))
        lines += operation.details
    return "\n".join(map(printable, (*lines, f"Risk: {request.risk}.")))
