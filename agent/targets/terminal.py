"""Standing between a step and its terminal, so that the step cannot tell that it is watched."""

import fcntl
import os
import select
import termios
import time
from contextlib import suppress
from typing import Any, Literal, Self

_INPUT_FLAGS, _OUTPUT_FLAGS, _LOCAL_FLAGS, _SPECIAL_KEYS = 0, 1, 3, 6
_CTRL_C = b"\x03"
_INTERRUPT_WINDOW_SECONDS = 15


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        try:
            data = data[os.write(descriptor, data) :]
        except BlockingIOError:
            select.select([], [descriptor], [])


def has_writer(pipe: int) -> bool:
    poll = select.poll()
    poll.register(pipe, select.POLLIN)
    return not any(events & select.POLLHUP for _, events in poll.poll(0))


def in_foreground(terminal: int) -> bool:
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # not our controlling terminal, so job control does not apply
        return True


class PseudoTerminal:
    """A terminal for the child, with the modes and size of the real one."""

    def __init__(self, screen: int, keyboard: int | None, owns_screen: bool) -> None:
        self.screen, self.keyboard, self._owns_screen = screen, keyboard, owns_screen
        self.own_end, self.child_end = os.openpty()
        os.set_blocking(self.own_end, False)
        self._modes: list[Any] = termios.tcgetattr(screen)
        self._size: tuple[int, int] | None = None
        self._interrupted_at: float | None = None
        termios.tcsetattr(self.child_end, termios.TCSANOW, self._modes)
        self.follow_size()

    @classmethod
    def open_for(cls, stdin: int, outputs: list[int]) -> Self | None:
        terminals = [descriptor for descriptor in (*outputs, stdin) if descriptor >= 0 and os.isatty(descriptor)]
        if not terminals:
            return None
        keyboard = stdin if stdin in terminals and in_foreground(stdin) else None
        return cls(terminals[0], keyboard, owns_screen=set(outputs) <= set(terminals))

    def __enter__(self) -> Self:
        if self.keyboard is not None:
            raw = termios.tcgetattr(self.keyboard)
            raw[_INPUT_FLAGS] &= ~(termios.ICRNL | termios.IXON)
            raw[_LOCAL_FLAGS] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            raw[_SPECIAL_KEYS][termios.VMIN], raw[_SPECIAL_KEYS][termios.VTIME] = 1, 0
            if self._owns_screen:  # else a program further down the pipeline writes to it too
                raw[_OUTPUT_FLAGS] &= ~termios.OPOST
            termios.tcsetattr(self.keyboard, termios.TCSANOW, raw)
        return self

    def __exit__(self, *_: object) -> None:
        if self.keyboard is not None:
            with suppress(termios.error):
                termios.tcsetattr(self.keyboard, termios.TCSANOW, self._modes)
        os.close(self.own_end)
        os.close(self.child_end)

    def adopt(self) -> None:
        """Runs in the child: makes this its controlling terminal, for Ctrl-C and password prompts."""
        fcntl.ioctl(self.child_end, termios.TIOCSCTTY, 0)

    def follow_size(self) -> None:
        with suppress(termios.error):
            if (size := termios.tcgetwinsize(self.screen)) != self._size:
                termios.tcsetwinsize(self.child_end, size)
                self._size = size

    def type(self, keys: bytes) -> None:
        if _CTRL_C in keys:
            self._interrupted_at = time.monotonic()
        write_all(self.own_end, keys)

    @property
    def just_interrupted(self) -> bool:
        """Whether a failure now is the answer to Ctrl-C, whatever exit code the program chose for that."""
        at = self._interrupted_at
        return at is not None and time.monotonic() - at < _INTERRUPT_WINDOW_SECONDS


class Echo(dict[Literal["stdout", "stderr"], int]):
    """The descriptors to which a child's streams are passed on."""

    def write(self, descriptor: int, data: bytes) -> None:
        write_all(descriptor, data)
