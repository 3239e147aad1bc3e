"""When a diagnosis's patch may be written. Every front end goes through this."""

from agent.diagnosis.place import Place
from agent.errors import AgentError
from agent.host.consent import ask
from agent.host.events import Approval, Report
from agent.host.host import Host
from agent.host.patching import apply_patch
from agent.host.trust import policy_for
from agent.policy import paths
from agent.policy.patches import files_of, patch_risk
from agent.policy.words import Refused
from agent.types import Diagnosis


class PatchedReport(Report):
    """`patched` names the files that were changed. A diagnosis keeps its patch only if that is still to be applied."""

    patched: list[str] = []  # noqa: RUF012 (pydantic copies defaults)


class Patcher:
    """Writes patches into the local workspace, whatever the host's target, as a part of the host's run."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._offered: set[str] = set()
        self._applied: set[str] = set()
        self._patched: list[str] = []

    def claim(self, patch: str) -> bool:
        """Whether this is the first time that the patch comes up."""
        is_new = patch not in self._offered
        self._offered.add(patch)
        return is_new

    def check(self, diagnosis: Diagnosis) -> bool:
        """Whether the patch needs a person. Raises AgentError if the policy refuses it."""
        try:
            return patch_risk(diagnosis, self._host.read_facts(), policy_for(self._host.workspace)) == "manual"
        except Refused as refused:
            raise AgentError(f"the policy refuses this patch: {refused}") from None

    def ask(self, diagnosis: Diagnosis, *, manual: bool, also: str = "", warning: str = "") -> Approval:
        """Show the patch, and get it approved. `also` names what will follow from it."""
        patch = diagnosis.patch or ""
        for line in patch.splitlines():
            self._host.notice(f"  {line}")
        return ask(
            self._host,
            "git apply",
            text=f"patch {', '.join(files_of(patch))}{also}",
            risk="manual" if manual else "low",
            reason=diagnosis.advice + warning,
            summary=f"{diagnosis.summary}\n{patch}",
        )

    def apply(self, patch: str) -> list[str]:
        """Gives the names of the changed files. Raises AgentError, with every file as it was."""
        self._host.journal.target = "local"
        changed = apply_patch(patch, self._host.workspace, self._host.journal)
        if changed:
            self._host.notice(f"Patched {', '.join(changed)}; `devcontainer-agent undo` takes that back")
        self._applied.add(patch)
        self._patched += changed
        return changed

    def write(self, diagnosis: Diagnosis, *, approved: bool = False) -> list[str]:
        """For a user who has ordered patches. Unless its plan was `approved` before, a manual one needs a person."""
        if self.check(diagnosis) and not approved and not (approval := self.ask(diagnosis, manual=True)).approved:
            raise AgentError(f"the patch was not applied: {approval.reason}")
        return self.apply(diagnosis.patch or "")

    def mend(self, diagnosis: Diagnosis, place: Place) -> bool:
        """The loop's `mend`."""
        return self._try(diagnosis, approved=False)

    def keep(self, diagnosis: Diagnosis) -> None:
        """The loop's `keep`."""
        self._try(diagnosis, approved=not any(map(paths.is_agent_settings, files_of(diagnosis.patch))))

    def _try(self, diagnosis: Diagnosis, *, approved: bool) -> bool:
        if not diagnosis.patch or not self.claim(diagnosis.patch):
            return False
        try:
            return bool(self.write(diagnosis, approved=approved))
        except (AgentError, OSError) as error:
            self._host.notice(f"A patch was not applied: {str(error).removeprefix('the patch was not applied: ')}")
            return False

    def added_to(self, report: Report) -> PatchedReport:
        diagnoses = [
            each.model_copy(update={"patch": None}) if each.patch in self._applied else each
            for each in report.diagnoses
        ]
        patched = self._host.mask.value(list(dict.fromkeys(self._patched)))
        return PatchedReport(**dict(report) | {"diagnoses": diagnoses}, patched=patched)


def with_allowed_patch(diagnosis: Diagnosis, host: Host) -> Diagnosis:
    """A patch that the policy refuses is not even offered."""
    try:
        if diagnosis.patch:
            Patcher(host).check(diagnosis)
    except AgentError as error:
        host.notice(f"A patch was not offered: {error}")
        return diagnosis.model_copy(update={"patch": None})
    return diagnosis
