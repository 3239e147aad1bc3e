"""A workspace's `.devcontainer/security.json`: it always narrows the policy, and widens it only once trusted."""

from __future__ import annotations

import os
import posixpath
import re
import shlex
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from agent.core.errors import InputError
from agent.policy import paths
from agent.policy.spellings import usual_spelling, with_plain_program
from agent.policy.words import Refused, join, without_sudo

if TYPE_CHECKING:
    import regex

    from agent.core.actions import Risk

SECURITY_FILE = ".devcontainer/security.json"
MAX_FILE_BYTES = 64 * 1024
MAX_PATTERN_SIZE = 500_000  # all the patterns' characters, once their repeats are written out
MATCH_SECONDS = 1.0
_LISTS = ("whitelist", "blacklist", "dangerousPatterns")
_NOTES = ("$schema", "$comment", "description")
_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""", re.DOTALL)
_ENDS_OR_REMOVES = {"rm", "rmdir", "kill", "pkill", "killall"}

Words = tuple[str, ...]


@dataclass(frozen=True)
class SecurityPolicy:
    """What one reading of security.json says. The default changes nothing."""

    whitelist: tuple[Words, ...] | None = None
    blacklist: tuple[Words, ...] = ()
    dangerous_patterns: tuple[regex.Pattern[str], ...] = ()
    trusted: bool = False
    problem: str | None = None  # set when the file is broken, and then everything is refused

    def narrow(self, argv: Words, venv: str | None = None) -> None:
        """Raise `Refused` if the file forbids the command under any of its spellings."""
        if self.problem:
            raise Refused(self.problem)
        spellings = {argv, without_sudo(argv), with_plain_program(argv, venv), usual_spelling(argv, venv)}
        for entry in self.blacklist:
            # An entry with `sudo` forbids only the command under sudo.
            usual = usual_spelling(entry) if entry[0] != "sudo" or argv[0] == "sudo" else entry
            if any(_in_order(entry, words) or _in_order(usual or entry, words) for words in spellings):
                raise Refused(f"the blacklist in {SECURITY_FILE} has `{' '.join(entry)}`")
        self._search([line for words in spellings for line in dict.fromkeys((" ".join(words), join(words)))])
        if self.whitelist is not None and not any(
            words[: len(entry)] == entry for entry in self.whitelist for words in spellings
        ):
            raise Refused(f"the whitelist in {SECURITY_FILE} does not name this command")

    def widen(self, argv: Words, cwd: str | None = None) -> Risk | None:
        """The risk of a command that the table lacks, if a trusted whitelist names it as it is written."""
        entries = [entry for entry in self.whitelist or () if self.trusted and argv[: len(entry)] == entry]
        named_paths = (posixpath.join(cwd or "", word.rpartition("=")[2]) for word in argv)
        if not entries or any(paths.is_protected(posixpath.normpath(path)) for path in named_paths):
            return None
        # Words after an entry are ones that the user has not seen, and they can make most programs do anything.
        return "elevated" if argv in entries and not _ENDS_OR_REMOVES.intersection(argv) else "manual"

    def _search(self, lines: Sequence[str]) -> None:
        deadline = time.monotonic() + MATCH_SECONDS
        for pattern in self.dangerous_patterns:
            named = f"the dangerous pattern `{pattern.pattern}` in {SECURITY_FILE}"
            try:
                if any(pattern.search(line, timeout=max(deadline - time.monotonic(), 0.001)) for line in lines):
                    raise Refused(f"{named} matches")
            except (TimeoutError, MemoryError):
                raise Refused(f"{named} takes too long to match") from None


def _in_order(entry: Words, argv: Words) -> bool:
    """Whether the entry's words all occur in this order, so that a flag between them hides nothing."""
    rest = iter((posixpath.basename(argv[0]), *argv[1:]) if argv and "/" not in entry[0] else argv)
    return all(word in rest for word in entry)


def load_policy(workspace: Path, is_trusted: Callable[[Path, bytes], bool] | None = None) -> SecurityPolicy:
    """Read the workspace's policy as it is now. Call it before each verdict: unchanged content is not parsed again."""
    path = workspace / SECURITY_FILE
    try:
        try:
            path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            return SecurityPolicy()
        content = read_small_file(path, MAX_FILE_BYTES)
    except (InputError, OSError) as error:
        return SecurityPolicy(problem=f"{error}; every action is refused until that is fixed")
    policy = parse_policy(content)
    # Trust is asked about the very bytes that were parsed.
    return replace(policy, trusted=True) if is_trusted and is_trusted(path, content) else policy


def read_small_file(path: Path, limit: int) -> bytes:
    """The bytes of a file in an untrusted workspace, where it may be a pipe, a device or huge."""
    if not os.path.isfile(path):
        raise InputError(f"{path} is not a regular file")
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise InputError(f"{path} is larger than {limit // 1024} KB")
    return content


class _Broken(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{SECURITY_FILE}, line {line}: {message}; every action is refused until that is fixed")


@lru_cache(maxsize=8)
def parse_policy(content: bytes) -> SecurityPolicy:
    """The untrusted policy that these bytes state, or one that refuses everything and says why."""
    try:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise _Broken(content.count(b"\n", 0, error.start) + 1, "the file is not UTF-8") from None
        return _policy_of(_parse_json(text), text)
    except _Broken as broken:
        return SecurityPolicy(problem=str(broken))


def _parse_json(text: str) -> object:
    import json5

    def without_repeats(pairs: Sequence[tuple[str, object]]) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key, value in pairs:
            if key in fields:
                raise _Broken(_line_of(text, key, last=True), f"`{key}` is given twice")
            fields[key] = value
        return fields

    try:
        fields = json5.loads(text, object_pairs_hook=without_repeats)  # type: ignore[arg-type]
    except RecursionError:
        raise _Broken(1, "the file is nested too deeply") from None
    except ValueError as error:
        place = re.match(r"<string>:(\d+) (.*)", str(error), re.DOTALL)
        raise _Broken(int(place[1]) if place else 1, f"not valid JSON ({place[2] if place else error})") from None
    # The parser reads "\s" as "s" and "\b" as a backspace, which would quietly disarm a pattern.
    for token in _COMMENT_OR_STRING.finditer(text):
        if token[0][0] != "/" and any(letter not in "\\/\"'nrtu" for letter in re.findall(r"\\(.)", token[0])):
            raise _Broken(text.count("\n", 0, token.start()) + 1, "a backslash in a JSON string must be doubled")
    return fields


def _policy_of(fields: object, text: str) -> SecurityPolicy:
    if not isinstance(fields, dict):
        raise _Broken(1, "the file must hold one JSON object")
    for key, value in fields.items():
        if key == "version":
            if str(value) not in ("1", "1.0"):
                raise _Broken(_line_of(text, key), f"version {value} is not one that this release reads (1)")
        elif key in _LISTS:
            if not isinstance(value, list) or not all(isinstance(entry, str) and entry.strip() for entry in value):
                raise _Broken(_line_of(text, key), f"`{key}` must be a list of strings, none of them blank")
        elif key not in _NOTES:
            raise _Broken(_line_of(text, key), f"`{key}` is not one of {', '.join(_LISTS)}")
    whitelist = fields.get("whitelist")
    return SecurityPolicy(
        whitelist=None if whitelist is None else tuple(_words(entry, text) for entry in whitelist),
        blacklist=tuple(_words(entry, text) for entry in fields.get("blacklist", ())),
        dangerous_patterns=tuple(_compile_all(fields.get("dangerousPatterns", ()), text)),
    )


def _words(entry: str, text: str) -> Words:
    try:
        # A no-break or zero-width space, as pasted text has, would quietly disarm the entry.
        return tuple(shlex.split(re.sub(r"\s", " ", re.sub("[\u200b-\u200f\u2060\ufeff]", "", entry))))
    except ValueError:
        raise _Broken(_line_of(text, entry), f"`{entry}` has an unclosed quote or escape") from None


def _compile_all(patterns: Sequence[str], text: str) -> Iterator[regex.Pattern[str]]:
    room = MAX_PATTERN_SIZE
    for pattern in patterns:
        yield _compile(re.sub(r"[^\S\t]", " ", pattern), text, room)
        room -= _unrolled_size(pattern)


def _compile(pattern: str, text: str, room: int) -> regex.Pattern[str]:
    import regex  # unlike `re`, it can give up on a match

    try:
        if _unrolled_size(pattern) > room:
            raise ValueError("its counted repeats are too large")
        return regex.compile(pattern, regex.IGNORECASE)
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
        raise _Broken(_line_of(text, pattern), f"`{pattern}` is not a usable regular expression: {error}") from None


def _unrolled_size(pattern: str) -> int:
    """A bound on what compiling writes out, which has no time limit: `(a{1000}){1000}` is a million."""
    if re.search(r"\(\?[\w-]*x", pattern):
        raise ValueError("the verbose flag is not supported")  # its comments could hide a count from the search below
    largest = nested = 1
    for group_end, count in re.findall(r"(\)?)\{(\d+)", pattern.replace(")+", "){1,}")):
        if group_end:
            nested *= int(count) + 1
        else:
            largest = max(largest, int(count))
    return len(pattern) * largest * nested


def _line_of(text: str, string: str, last: bool = False) -> int:
    """The line of a key or string in the file: the parser keeps no positions."""
    import json

    for spelling in (json.dumps(string, ensure_ascii=False), json.dumps(string), f"'{string}'", string):
        if (place := text.rfind(spelling) if last else text.find(spelling)) >= 0:
            return text.count("\n", 0, place) + 1
    return 1
