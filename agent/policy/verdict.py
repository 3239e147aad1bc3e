"""The validator's answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from agent.core.text import printable
from agent.policy.slots import Slot

if TYPE_CHECKING:
    from agent.core.actions import Risk

MAX_REASON_LENGTH = 400


@dataclass(frozen=True)
class Verdict:
    """Whether an action has an allowed form, and what the host must know to run it."""

    allowed: bool
    risk: Risk | None = None
    reason: str = ""
    rule: str | None = None
    argv: tuple[str, ...] = ()  # as written, with any `sudo`, and with $USER, $HOME and $PATH unexpanded
    slots: tuple[tuple[Slot, str], ...] = ()
    root: bool = False  # it works only as root, whether or not it was written with `sudo`
    database: bool = False  # its risk is `manual` unless the host shows the database to be on loopback or declared
    secrets: tuple[str, ...] = ()  # fnmatch patterns for the secret variables that the command may see

    @property
    def needs_root(self) -> bool:
        return self.root or self.argv[:1] == ("sudo",)

    def values(self, *slots: Slot) -> list[str]:
        """The words that filled slots of these kinds, in order."""
        return [value for slot, value in self.slots if slot in slots]


def refusal(reason: str, argv: tuple[str, ...] = ()) -> Verdict:
    if len(reason) > MAX_REASON_LENGTH:
        # The middle is the untrusted text that the reason quotes.
        reason = f"{reason[: MAX_REASON_LENGTH // 2]}…{reason[-MAX_REASON_LENGTH // 2 :]}"
    return Verdict(allowed=False, reason=printable(reason), argv=argv)


def highest(*risks: Risk) -> Risk:
    return "manual" if "manual" in risks else "elevated" if "elevated" in risks else "low"
