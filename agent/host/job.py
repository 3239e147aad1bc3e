"""One run as its front end sees it: a numbered stream of events, a waiting question, and a way to cancel."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import suppress
from typing import Any, TypeVar

from agent.core.cancel import TICK, Cancel
from agent.core.events import Approval, ApprovalRequest, Event, Listener, Output, new_id
from agent.core.masking import Mask

KEPT_OUTPUT_CHARACTERS = 4 << 20
AnyEvent = TypeVar("AnyEvent", bound=Event)
Approver = Callable[[ApprovalRequest], Approval]


def nobody(request: ApprovalRequest) -> Approval:
    """With nobody to ask, the answer is no."""
    way = {"low": "--yes", "elevated": "--yes --max-risk elevated", "manual": "a person at a terminal"}[request.risk]
    return Approval(approved=False, by="nobody", reason=f"a plan of {request.risk} risk needs approval: {way}")


class Job:
    """`publish` and `ask` are for the thread that does the work. The rest is for any thread.

    caller: who asked, for the journal: `cli`, `http:ADDRESS`, `mcp:NAME`.
    listener: is called with each event, in the working thread.
    approver: answers each request in the working thread. With None, a follower of the events calls `answer`.
    patience: the seconds for which it waits for that.
    """

    def __init__(
        self,
        caller: str = "cli",
        *,
        listener: Listener | None = None,
        approver: Approver | None = nobody,
        cancel: Cancel | None = None,
        patience: float = float("inf"),
        id: str | None = None,
    ) -> None:
        self.id, self.cancel, self.mask = id or new_id(), cancel or Cancel(), Mask()
        self.caller, self.listeners = caller, [listener] if listener else []
        self.last_number = 0
        self.ended = False  # This and the next two are set by whoever runs it in the background.
        self.result: Any = None
        self.error: Exception | None = None
        self._approver, self._patience = approver, patience
        self._question: tuple[ApprovalRequest, Future[Approval]] | None = None
        self._events: dict[int, Event] = {}
        self._outputs: deque[tuple[int, int]] = deque()
        self._output_characters = 0

    def publish(self, event: AnyEvent) -> AnyEvent:
        """Gives the event as the listeners got it, with its secrets masked."""
        event = self.mask.model(event)
        self._keep(event)
        for listener in self.listeners:
            listener(event)
        return event

    def events_after(self, number: int) -> list[tuple[int, Event]]:
        """Only the oldest output is ever dropped."""
        numbers = range(number + 1, self.last_number + 1)
        return [(each, event) for each in numbers if (event := self._events.get(each))]

    def ask(self, request: ApprovalRequest) -> Approval:
        if self._approver:
            return self._approver(self.publish(request))
        answer, deadline = Future[Approval](), time.monotonic() + self._patience
        self._question = self.mask.model(request), answer  # First, so that whoever hears of it can answer at once.
        try:
            self.publish(request)
            while not wait([answer], TICK).done:
                self.cancel.check()
                if time.monotonic() > deadline:
                    self.answer(request.id, Approval(approved=False, by="nobody", reason="nobody answered in time"))
        finally:
            self._question = None
        return answer.result()

    @property
    def waiting(self) -> ApprovalRequest | None:
        question = self._question
        return question[0] if question and not question[1].done() else None

    def answer(self, request_id: str, approval: Approval) -> bool:
        """False if that request is not waiting. Of two answers, the first counts."""
        with suppress(InvalidStateError):
            if (question := self._question) and question[0].id == request_id:
                question[1].set_result(approval)
                return True
        return False

    def _keep(self, event: Event) -> None:
        self._events[self.last_number + 1] = event
        self.last_number += 1
        if isinstance(event, Output):
            size = len(event.text) + 100  # What an event costs beside its text.
            self._outputs.append((self.last_number, size))
            self._output_characters += size
            while self._output_characters > KEPT_OUTPUT_CHARACTERS and len(self._outputs) > 1:
                number, size = self._outputs.popleft()
                self._output_characters -= size
                del self._events[number]
