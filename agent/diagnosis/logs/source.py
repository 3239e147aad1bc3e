"""A log, from wherever it comes, as blocks of UTF-8."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import IO, TYPE_CHECKING, BinaryIO

import webencodings

from agent.core.errors import InputError
from agent.core.types import LogSource

if TYPE_CHECKING:
    from agent.diagnosis.logs.archive import Archive

MAX_LOG_BYTES = 1 << 30
BLOCK_BYTES = 1 << 18
ZIP_MAGIC = b"PK\x03\x04"
_TOO_LARGE = "the log is larger than 1 GB; give its last part, as with `tail -c 100M`"
_BINARY = "the log is not text: it is binary data, compressed, or UTF-16 with no byte order mark"
_NOT_UTF_8 = "the log is not text in UTF-8; convert it, as with `iconv -f CP1251 -t UTF-8`"
_MIXED = "the log is not text in one encoding: it starts in UTF-16 and goes on in UTF-8; give each part on its own"
_PLAIN_WORDS = re.compile(rb" [A-Za-z:]{2,20} [A-Za-z:]{2,20} [A-Za-z]{2}")  # In UTF-16 there would be NULs in between.


class Log:
    def __init__(self, source: LogSource) -> None:
        self._source = source
        self._archive: Archive | None = None

    def blocks(self) -> Iterator[bytes]:
        log = self._source
        raw: Iterator[bytes]
        with ExitStack() as stack:
            if isinstance(log, str):
                raw = (log[at : at + BLOCK_BYTES].encode(errors="replace") for at in range(0, len(log), BLOCK_BYTES))
            else:
                raw = _blocks_of(
                    io.BytesIO(log) if isinstance(log, bytes) else _open(log, stack) if isinstance(log, Path) else log
                )
            whole = _within_limit(chain([first := next(raw, b"")], raw))
            yield from self._unpacked(whole) if first.startswith(ZIP_MAGIC) else _decoded(whole)

    def locate(self, line: int) -> tuple[str | None, int]:
        """The file of an archive that holds a line, and the line's number there."""
        return self._archive.locate(line) if self._archive else (None, line)

    def _unpacked(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        from tempfile import TemporaryFile

        from agent.diagnosis.logs.archive import Archive

        with TemporaryFile() as copy:  # A zip's index is at its end, and a pipe cannot seek.
            copy.writelines(blocks)
            self._archive = Archive(copy)
            yield from _within_limit(self._archive.blocks(lambda member: _decoded(_blocks_of(member))))


def _blocks_of(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: stream.read(BLOCK_BYTES), b"")


def _decoded(blocks: Iterator[bytes]) -> Iterator[bytes]:
    texts, encoding = webencodings.iter_decode(blocks, webencodings.UTF8, errors="replace")
    for number, text in enumerate(texts):
        if number == 0 and text.count("\0") + text.count("\ufffd") > max(len(text) // 8, 4):
            raise InputError(_BINARY if "\0" in text else _NOT_UTF_8)
        if encoding.name.startswith("utf-16") and _PLAIN_WORDS.search(text.encode(encoding.name)):
            raise InputError(_MIXED)
        yield text.encode()


def _open(path: Path, stack: ExitStack) -> BinaryIO:
    try:
        if path.stat().st_size > MAX_LOG_BYTES:
            raise InputError(_TOO_LARGE)
        return stack.enter_context(path.open("rb"))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def _within_limit(blocks: Iterator[bytes]) -> Iterator[bytes]:
    total = 0
    for block in blocks:
        total += len(block)
        if total > MAX_LOG_BYTES:
            raise InputError(_TOO_LARGE)
        yield block
