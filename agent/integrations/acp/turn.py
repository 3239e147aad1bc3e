"""What one prompt does. It runs in the job's thread."""

from collections.abc import Sequence
from pathlib import Path

from agent.actions import Execute
from agent.diagnosis.place import failure_place
from agent.host.aiming import Failed
from agent.host.invocation import lacks_root_for
from agent.integrations.acp.markdown import code, prose
from agent.integrations.acp.requests import read_prompt
from agent.integrations.stdio.work import Work

_ENDINGS = {
    "passed": "It passes; there is nothing to repair.",
    "fixed": "**Fixed.** It passes now.",
    "workaround": "**Workaround:**",
    "not_fixed": "**Not fixed:**",
    "declined": "**Declined:**",
}
_PROVE = f"To have a fix proven by a re-run, send {code('/repair')} and the command that failed."


def take_turn(work: Work, blocks: Sequence[object]) -> str:
    """Gives the closing message, in Markdown."""
    request = read_prompt(blocks, work.host.workspace)
    if request.command is None:
        return "\n\n".join(dict.fromkeys(ending for log in request.logs if (ending := _treat_log(work, log))))
    report = work.repair(request.command)
    work.job.cancel.check()
    if report.outcome in ("fixed", "workaround"):
        for diagnosis in report.diagnoses:
            work.offer_patch(diagnosis)
    return f"{_ENDINGS[report.outcome]} {prose(report.reason)}".strip()


def _treat_log(work: Work, log: str | Path) -> str:
    diagnosis = work.examine(log)
    plan, ending = diagnosis.actions, ""
    if plan and failure_place(log).kind != "here":
        ending = "The failure happened in an image build or a compose service, so the fix belongs there and not here."
    elif any(isinstance(action, Execute) and action.replaces for action in plan):
        ending = f"This fix changes the step itself. {_PROVE}"
    elif plan:
        evidence = "\n".join(line.text for line in diagnosis.evidence)
        failed = Failed(log=log if isinstance(log, str) else evidence, evidence=evidence)
        results = work.host.perform_all(plan, failed=failed, summary=diagnosis.summary)
        problem = next((result for result in results if result.state not in ("done", "skipped")), None)
        if problem and (problem.state == "declined" or not lacks_root_for(plan, work.host.target)):
            return f"{_ENDINGS['declined' if problem.state == 'declined' else 'not_fixed']} {prose(problem.reason)}"
        ending = f"{_ENDINGS['not_fixed']} {prose(problem.reason)}" if problem else f"**Applied.** {_PROVE}"
    elif diagnosis.retry:
        ending = "This looks transient: run the step again."
    return f"{ending} The patch is applied.".strip() if work.offer_patch(diagnosis) else ending
