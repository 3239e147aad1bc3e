"""Repairing the wrapped step or diagnosing a log, and telling the runner what came of it."""

import os
from pathlib import Path

from agent.cli.console import Console, LazyDiagnoser
from agent.cli.diagnoser import open_diagnoser
from agent.cli.signals import SignalCancel
from agent.diagnosis.redact import declared_secrets
from agent.diagnosis.step_text import describe_step
from agent.host import events
from agent.host.host import Host
from agent.host.masking import Mask
from agent.host.patcher import with_allowed_patch
from agent.host.process import Capture, Completed
from agent.host.repair import Options, repair
from agent.host.step import Step, TerminalRunner
from agent.integrations.ci import github
from agent.integrations.ci.findings import Findings, changed_lines, with_compatible_patches
from agent.integrations.ci.summary import description, job_summary

_BLOCK_BYTES = 1 << 20


def examine(inputs: github.Inputs) -> int:
    folder = Path(inputs.folder)
    findings = _repair(inputs, folder) if inputs.run else _diagnose(inputs, Path(inputs.log or folder / "log"))
    _write_outputs(findings, folder)
    github.add_summary(job_summary(findings))
    _annotate(findings)
    return findings.report.exit_code if findings.report else 0


def _diagnose(inputs: github.Inputs, log: Path) -> Findings:
    diagnosis = open_diagnoser(inputs.model or None).diagnose(log, command=inputs.command or None, workspace=Path.cwd())
    host = Host(os.getcwd(), caller="github-action")
    Console()(events.Diagnosed(diagnosis=(diagnosis := host.mask.model(with_allowed_patch(diagnosis, host)))))
    return Findings([diagnosis], with_compatible_patches([diagnosis]))


def _repair(inputs: github.Inputs, folder: Path) -> Findings:
    cancel = SignalCancel()
    host = Host(
        os.getcwd(),
        caller="github-action",
        on_event=Console(),
        yes=True,
        max_risk="elevated" if inputs.max_risk == "elevated" else "low",
        dry_run=inputs.max_risk == "none",
        cancel=cancel,
    )
    # The step's own outputs must not be taken for ours.
    step = Step.shell(inputs.run, bash=True)._replace(env={"GITHUB_OUTPUT": str(folder / "step-output")})
    report = repair(
        step,
        host,
        LazyDiagnoser(inputs.model or None, cancel),
        Options(accept_workaround=inputs.accept_workaround == "true"),
        runner=TerminalRunner(host.target, cancel, is_log=True),
        first=Completed(int(inputs.exit_code), _both_ends(folder / "log", host.mask)),
    )
    return Findings(report.diagnoses, with_compatible_patches(report.diagnoses), report)


def _both_ends(log: Path, mask: Mask) -> bytes:
    """The runner hides the secrets that a log declares in what it shows, but not in our files."""
    kept = Capture()
    with log.open("rb") as stream:
        while block := stream.read(_BLOCK_BYTES) + stream.readline(_BLOCK_BYTES):
            mask.learn(declared_secrets(block.decode(errors="replace")))
            kept.add(block)
    return kept.value()


def _write_outputs(findings: Findings, folder: Path) -> None:
    github.set_output("outcome", findings.outcome)
    if findings.report:
        github.set_output("exit-code", findings.report.exit_code)
    if findings.diagnoses:
        github.set_output("cause", findings.diagnoses[-1].cause)
    (folder / "report.json").write_text((findings.report or findings.diagnoses[0]).model_dump_json(), "utf-8")
    github.set_output("report", folder / "report.json")
    if findings.patch:
        (folder / "fix.patch").write_bytes(findings.patch.encode())
        (folder / "description.md").write_text(description(findings), "utf-8")
        github.set_output("patch", folder / "fix.patch")


def _annotate(findings: Findings) -> None:
    report = findings.report
    for diagnosis in findings.diagnoses:
        stands = diagnosis is findings.diagnoses[-1] and (report is None or report.exit_code != 0)
        message = diagnosis.summary if diagnosis.patch else f"{diagnosis.summary} {diagnosis.advice}"
        level: github.Level = "notice" if diagnosis.cause == "none" else "error" if stands else "warning"
        github.annotate(
            level,
            " ".join([message.strip(), *(f"{line}." for line in describe_step(diagnosis))]),
            title=f"{github.TITLE} ({diagnosis.cause})",
        )
    if report and not findings.diagnoses:
        github.annotate("error", f"The step failed and was not diagnosed: {report.reason}")
    prefix = github.folder_in_repository()
    for diagnosis in findings.lasting:
        for name, line in changed_lines(diagnosis.patch or "").items():
            github.annotate("warning", diagnosis.advice, file=(prefix / name).as_posix(), line=line)
