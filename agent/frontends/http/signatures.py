"""The two signatures of an execute request: the agent proposed exactly this, and the host approved it."""

import hmac
import json
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import Literal

from agent.core.actions import RISKS, Action, Risk
from agent.core.errors import AgentError
from agent.frontends.http.access import same_secret

Header = Literal["x-ai-signature", "x-host-signature"]
LIFETIME_SECONDS = 900
_SOURCES = {"x-ai-signature": "POST /v1/proposals", "x-host-signature": "POST /v1/approvals"}


class Signer:
    """A signature is EXPIRY.NONCE.MAC. The key is never stored, so none outlives the record of those already used."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._key, self._clock = secrets.token_bytes(32), clock
        self._used: dict[str, int] = {}
        self._spending = threading.Lock()

    def propose(self, plan: Sequence[Action], target: str) -> str:
        return self._sign(_proposal(plan, target))

    def approve(self, proposal: str, risk: Risk) -> str:
        return self._sign(["approved", proposal, risk])

    def check_proposal(self, plan: Sequence[Action], target: str, proposal: str | None) -> str:
        self._check("x-ai-signature", proposal, [_proposal(plan, target)])
        assert proposal
        return proposal

    def spend(self, plan: Sequence[Action], target: str, proposal: str | None, approval: str | None) -> Risk:
        """Use both up, and give the risk at which the plan was approved. A refusal uses up neither."""
        with self._spending:
            proposal = self.check_proposal(plan, target, proposal)
            risk = RISKS[self._check("x-host-signature", approval, [["approved", proposal, risk] for risk in RISKS])]
            self._used = {used: expiry for used, expiry in self._used.items() if expiry >= self._clock()}
            # An approval is bound to its proposal, so this ends every approval of it as well.
            self._used[proposal] = int(proposal.partition(".")[0])
            return risk

    def _sign(self, subject: object) -> str:
        return self._sealed(f"{int(self._clock()) + LIFETIME_SECONDS}.{secrets.token_hex(8)}", subject)

    def _sealed(self, stamp: str, subject: object) -> str:
        message = json.dumps([stamp, subject], sort_keys=True).encode()
        return f"{stamp}.{hmac.digest(self._key, message, 'sha256').hex()}"

    def _check(self, header: Header, signature: str | None, subjects: Sequence[object]) -> int:
        """Which of the subjects was signed."""
        if not signature:
            raise AgentError(f"{header} is missing; {_SOURCES[header]} gives it")
        stamp = signature.rpartition(".")[0]
        signed = [same_secret(signature, self._sealed(stamp, subject)) for subject in subjects]
        if not any(signed):
            raise AgentError(f"{header} is wrong: this service did not give it for exactly these actions and target")
        if int(stamp.partition(".")[0]) < self._clock():
            raise AgentError(f"{header} has expired; {_SOURCES[header]} gives a new one")
        if signature in self._used:
            raise AgentError(f"{header} was used before; {_SOURCES[header]} gives a new one")
        return signed.index(True)


def _proposal(plan: Sequence[Action], target: str) -> object:
    return ["proposed", target, [action.model_dump(mode="json", exclude={"risk"}) for action in plan]]
