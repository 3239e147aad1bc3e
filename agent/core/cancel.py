"""Stopping a run from another thread or from a signal handler."""

import time

TICK = 0.05


class Cancelled(Exception):
    """The run was cancelled. Its child processes have ended by the time this is raised."""


class Cancel:
    """A one-way flag. It takes no lock, so `cancel` is safe in any thread and in a signal handler."""

    def __init__(self) -> None:
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def sleep(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not self.cancelled and (left := deadline - time.monotonic()) > 0:
            time.sleep(min(left, TICK))
        self.check()
